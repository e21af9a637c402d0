// erode and dilate.
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/rank/selection_network.hpp"

#include <span>

namespace gridlens::extreme {
namespace {

constexpr int largestRadius = 64;

struct Extreme {
    const char* operation;
    bool dilates;

    std::vector<std::string> defines() const {
        return {define("DILATES", dilates), dilates ? "EXTREME=max" : "EXTREME=min"};
    }
    double of(double a, double b) const { return isLesser(a, b) == dilates ? b : a; }

    KernelCall call(const PlanContext& context, const std::string& file, ItemBlock item) const {
        return {.kernel = kernelOf("extreme", file, formatDefines(context.input.format), defines()),
                .item = item,
                .arguments = {shapeArgument("shape", context.input),
                              intArgument("radius", context.integer("radius"))},
                .reads = 16};
    }

    std::optional<Plan> network(const PlanContext& context, bool forCpu) const {
        const int radius = context.integer("radius");
        const int greatest = static_cast<int>(squareOfRadius(context).taps()) - 1;
        return radius <= (forCpu ? 1 : 2) ? std::optional(planSelectionNetwork(
                                                context, operation, radius, dilates ? greatest : 0, forCpu))
                                          : std::nullopt;
    }
};

Plan planNaive(Extreme extreme, const PlanContext& context) {
    return planNaiveWindows(context, "extreme", context.integer("radius"), extreme.defines());
}

Plan planLocal(Extreme extreme, const PlanContext& context) {
    if (const std::optional<Plan> plan = extreme.network(context, false)) {
        return *plan;
    }
    requireShortRows(context);
    constexpr int blockRows = 8;
    const ImageShape& shape = context.input;
    const std::size_t radius = context.integer("radius");
    const bool isWide = radius >= 20;
    const std::size_t longest = isWide ? 1504 : 1024; // a longer tile has less halo for each result
    const std::size_t staged = context.device.localMemoryBytes >= 48 << 10 ? longest : 768;
    const std::size_t halo = roundUp(radius * shape.format.channels, 32);
    const bool hasBlocks = isWide && shape.height >= blockRows;
    PlanContext coarse = context;
    coarse.output.height /= blockRows;
    const Buffer blocks = scratchBuffer("blocks", hasBlocks ? coarse.output.storageBytes() : chunkBytes);

    KernelCall call =
        extreme.call(context, "local",
                     {(staged - 2 * halo) * shape.format.sampleBytes(), shape.format.isFloat() ? 4U : 8U});
    call.kernel.defines.push_back(define("STAGED", staged));
    call.arguments.insert(
        call.arguments.end(),
        {intArgument("halo", halo), {"blocks", blocks}, intArgument("has_blocks", hasBlocks)});
    Plan plan{.launches = {tileLaunch(context, call, "cells", 2 * (staged + 8) * chunkBytes)}};
    if (hasBlocks) {
        KernelCall first = extreme.call(context, "blocks", {chunkBytes});
        first.target = {"blocks", blocks};
        first.arguments.pop_back();
        plan.launches.insert(plan.launches.begin(), gridLaunch(coarse, first))->liesOnResult = false;
    }
    return plan;
}

Plan planRows(Extreme extreme, const PlanContext& context) {
    if (context.integer("radius") == 1 && tileVariantOrNaive(context) != "naive") {
        return *extreme.network(context, true);
    }
    constexpr std::size_t rows = 128;
    constexpr std::size_t sharing = 16;
    const PixelFormat format = context.input.format;
    // The scratch rows fit the largest radius, so that the buffer is kept while the slider moves.
    const std::size_t room =
        roundUp((std::min<std::size_t>(context.input.width, stretchPixels) + std::size_t{2} * largestRadius) *
                    format.channels,
                64);
    KernelCall call = extreme.call(context, "rows", {stretchPixels * format.pixelBytes(), rows});
    call.kernel.defines.insert(call.kernel.defines.end(), {define("STRETCH", stretchPixels),
                                                           define("ROWS", rows), define("SHARING", sharing)});
    call.group = {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}};
    Launch launch = gridLaunch(context, call);
    launch.arguments.insert(launch.arguments.end(),
                            {intArgument("room", room),
                             {"scratch", scratchBuffer("scratch", product(launch.needed) * (sharing + 3) *
                                                                      room * format.sampleBytes())}});
    return {.launches = {launch}};
}

void reference(Extreme extreme, const Task& task, const HostImage& input, HostImage& output,
               const Progress& progress) {
    const int radius = task.integer("radius");
    const std::size_t channels = input.shape().format.channels;
    DoubleRows rows(input, radius, radius);
    DoubleRow columns;
    const auto ofBoth = [extreme](double a, double b) { return extreme.of(a, b); };
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        columns = rows.row(y, z);
        for (int dy = -radius; dy <= radius; ++dy) {
            std::ranges::transform(columns, rows.row(y + dy, z), columns.begin(), ofBoth);
        }
        std::copy_n(columns.begin(), row.size(), row.begin());
        for (int dx = 1; dx <= 2 * radius; ++dx) {
            std::ranges::transform(row, std::span(columns).subspan(dx * channels), row.begin(), ofBoth);
        }
        std::ranges::transform(row, row.begin(), withPlainNan);
    });
}

Operation operationOf(Extreme extreme, const Message& title, const Message& summary) {
    const Operation described{
        .name = extreme.operation,
        .title = title,
        .summary = summary,
        .parameters = {radiusParameter(largestRadius)},
        .variants = {{"naive", naiveTitle(), std::bind_front(planNaive, extreme)},
                     {"local", localTitle(), std::bind_front(planLocal, extreme)},
                     {"rows", rowsTitle(), std::bind_front(planRows, extreme)}},
        .defaultVariant =
            [](const PlanContext& context) {
                return isOnCpu(context) || !canWalkColumns(context) ? "rows" : tileVariantOrNaive(context);
            },
        .reference = std::bind_front(reference, extreme),
        .furtherCases =
            [extreme](const PixelFormat& format) {
                return std::vector<Values>{
                    {{"radius", (format.channels == 3) == extreme.dilates ? 2.0 : 9.0}}};
            },
        .planOnTile =
            [extreme](const PlanContext& context) { return extreme.network(context, isOnCpu(context)); },
    };
    Operation made = windowOperation(described, squareOfRadius);
    made.floatTolerance = always(0.0);
    return made;
}

} // namespace
} // namespace gridlens::extreme

namespace gridlens {

Operation erode::operation() {
    return extreme::operationOf(
        {"erode", false}, Message(GRIDLENS_TEXT("Erode")),
        Message(GRIDLENS_TEXT("The least value of the window around each pixel. Bright shapes shrink.")));
}

Operation dilate::operation() {
    return extreme::operationOf(
        {"dilate", true}, Message(GRIDLENS_TEXT("Dilate")),
        Message(GRIDLENS_TEXT("The greatest value of the window around each pixel. Bright shapes grow.")));
}

} // namespace gridlens
