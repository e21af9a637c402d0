#include "gpu/operations/built_in.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/move.hpp"
#include "gpu/operations/rotate/turn.hpp"

namespace gridlens::rotate {
namespace {

/// Multiples of 90° only move pixels, with the kernels of copy, flip-hv and transpose.
Plan planQuarters(int quarters, bool isFast, const PlanContext& context) {
    if (quarters % 2 == 0) {
        const Operation& same = findOperation(quarters == 0 ? "copy" : "flip-hv");
        return same.variant(isFast ? same.defaultVariant(context) : "naive").plan(context);
    }
    Plan plan = findOperation("transpose").variant(isFast ? "local" : "naive").plan(context);
    Launch& launch = plan.launches.front();
    launch.accesses = nullptr;
    if (isFast) {
        launch.kernel.templateFile = std::exchange(launch.kernel.file, "rotate/quarter.cl");
    } else {
        launch.kernel = kernelOf("rotate", "quarter-naive", launch.kernel.defines);
    }
    launch.kernel.defines.push_back(define("CLOCKWISE", quarters == 1));
    return plan;
}

Plan planRotation(bool isFast, const PlanContext& context) {
    const Turn turn(context);
    if (turn.quarters()) {
        return planQuarters(*turn.quarters(), isFast, context);
    }
    KernelCall call{.kernel =
                        kernelOf("rotate", isFast ? "local" : "naive", formatDefines(context.input.format)),
                    .item = onePixel(context),
                    .group = {.gpu = {32, 8, 1}, .cpu = {32, 8, 1}},
                    .arguments = {shapeArgument("from", context.input), shapeArgument("to", context.output),
                                  turn.argument(context.source(), context.resultIn(context.output))},
                    .reads = 4};
    if (!isFast) {
        return {.launches = {gridLaunch(context, call)}};
    }
    const std::size_t pixelBytes = context.input.format.pixelBytes();
    const std::size_t width = pixelBytes <= 4 ? 64 : 32;
    const std::size_t rows = pixelBytes <= 8 ? 32 : 16;
    const auto [boxWidth, boxRows] = turn.boxAround(width, rows);
    const std::size_t boxChunks = divideUp(boxWidth * pixelBytes + chunkBytes - 1, chunkBytes);
    call.item = {width * pixelBytes, rows};
    call.group = {.gpu = {128, 1, 1}, .cpu = {1, 1, 1}};
    call.kernel.defines.insert(
        call.kernel.defines.end(),
        {define("TILE_WIDTH", width), define("TILE_ROWS", rows),
         define("WHOLE_PIXELS", isOnCpu(context) && context.input.format.channels > 1)});
    call.arguments.insert(call.arguments.end(),
                          {intArgument("box_chunks", boxChunks), intArgument("box_rows", boxRows)});
    return {.launches = {tileLaunch(context, call, "box", (boxChunks * boxRows + 1) * chunkBytes)}};
}

/// Adds the four pixels around a place to `sums`. Alpha weighs the colour, and what lies outside counts as 0.
void addAround(const HostImage& input, const Region& source, const Turn::Place& place, int z, double* sums) {
    const auto weightOf = [](std::int64_t along, bool isFar) {
        const double fraction = static_cast<double>(along >> 8 & 0x7FFFFF) / 0x800000;
        return isFar ? fraction : 1 - fraction;
    };
    const int channels = input.shape().format.channels;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = static_cast<int>(place[0] >> 31) + corner % 2 - source.x;
        const int y = static_cast<int>(place[1] >> 31) + corner / 2 - source.y;
        if (x < 0 || y < 0 || x >= source.width || y >= source.height) {
            continue;
        }
        const double weight = weightOf(place[0], corner % 2 == 1) * weightOf(place[1], corner >= 2);
        for (int c = 0; c < channels; ++c) {
            sums[c] +=
                weight * input.sample(x, y, z, c) * (channels == 4 && c < 3 ? input.sample(x, y, z, 3) : 1);
        }
    }
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const Turn turn(task);
    const Region source = task.source();
    const Region result = task.resultIn(output.shape());
    if (turn.quarters()) {
        movePixels(input, output, progress, [&](const ImageShape&, int x, int y) {
            const Turn::Place place = turn.placeOf(result.x + x, result.y + y);
            return std::pair(static_cast<int>(place[0] >> 31) - source.x,
                             static_cast<int>(place[1] >> 31) - source.y);
        });
        return;
    }
    const PixelFormat format = input.shape().format;
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        for (int x = 0; x < result.width; ++x) {
            addAround(input, source, turn.placeOf(result.x + x, result.y + y), z,
                      &row[static_cast<std::size_t>(x) * format.channels]);
        }
        if (format.hasAlpha()) {
            unpremultiply(row);
        }
    });
}

Geometry geometryOf(const Task& task) {
    constexpr std::array ofQuarters{Geometry::Kept, Geometry::Transposed, Geometry::Moved,
                                    Geometry::Transposed};
    const std::optional<int> quarters = Turn(task).quarters();
    return quarters ? ofQuarters.at(*quarters) : Geometry::Turned;
}

std::vector<Values> otherAngles(const PixelFormat& format) {
    const std::size_t turn = format.channels + static_cast<std::size_t>(format.type);
    std::vector<Values> cases{{{"angle", std::array{10.0, -33.3, 170.0, 268.0}.at(turn % 4)}}};
    if (format.channels == 3) {
        cases.push_back({{"angle", std::array{-90.0, 180.0, 270.0}.at(turn % 3)}});
    }
    return cases;
}

} // namespace

Operation operation() {
    return {
        .name = "rotate",
        .title = Message(GRIDLENS_TEXT("Rotate")),
        .summary = Message(GRIDLENS_TEXT("Turned clockwise, on a canvas that holds all of it.")),
        .parameters = {{"angle",
                        Message(GRIDLENS_TEXT("Angle")),
                        Parameter::Kind::Number,
                        90.0,
                        {-3600, 3600},
                        {-180, 180}}},
        .variants = {{"naive", naiveTitle(), std::bind_front(planRotation, false)},
                     {"local", localTitle(), std::bind_front(planRotation, true)}},
        .defaultVariant =
            [](const PlanContext& context) { return canTile(context, 32 << 10) ? "local" : "naive"; },
        .outputShape = [](const Task& task) { return Turn(task).wholeResult(); },
        .sourceRegion = [](const Task& task, const Region& region) { return Turn(task).sourceOf(region); },
        .resultRegion =
            [](const Task& task, const Region& region) {
                const Turn turn(task);
                return turn.quarters() ? std::optional(turn.resultOf(region)) : std::nullopt;
            },
        .reference = reference,
        .floatTolerance = [](const Task& task) { return Turn(task).quarters() ? 0 : 1e-5; },
        .integerTolerance = [](const Task& task) { return Turn(task).quarters() ? 0 : 1; },
        .furtherCases = otherAngles,
        .geometry = geometryOf,
    };
}

} // namespace gridlens::rotate
