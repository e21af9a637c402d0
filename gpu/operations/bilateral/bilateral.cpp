#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"

#include <numbers>

namespace gridlens::bilateral {
namespace {

int radiusOf(const Task& task) {
    return static_cast<int>(std::ceil(2 * task.number("sigma")));
}

Radii radiiOf(const Task& task) {
    return {radiusOf(task), radiusOf(task)};
}

/// A weight is 2 to the power of `place` × distance² + `colour` × colour distance².
struct Falloff {
    double place;
    double colour;

    explicit Falloff(const Task& task)
        : place(factorOf(task.number("sigma"))),
          colour(factorOf(task.number("range") * task.input.format.white())) {}
    static double factorOf(double sigma) { return -std::numbers::log2e / (2 * sigma * sigma); }
};

KernelCall callOf(const PlanContext& context, const std::string& file, ItemBlock item,
                  const std::vector<std::string>& defines = {}) {
    const Falloff falloff(context);
    return {.kernel = kernelOf("bilateral", file, formatDefines(context.input.format), defines),
            .item = item,
            .arguments = {shapeArgument("shape", context.input), intArgument("radius", radiusOf(context)),
                          floatArgument("place", falloff.place), floatArgument("colour", falloff.colour)},
            .reads = static_cast<double>(radiiOf(context).taps())};
}

Plan planNaive(const PlanContext& context) {
    return {.launches = {gridLaunch(context, callOf(context, "naive", onePixel(context)))}};
}

struct Tile {
    std::size_t width;
    std::size_t rows;

    Tile(const PlanContext& context, bool forCpu)
        : width(forCpu && context.device.localMemoryBytes >= 256 << 10 ? 128 : 32),
          rows(width == 32 ? 16 : 32) {}

    std::size_t localBytes(const Task& task) const {
        const std::size_t margin = std::size_t{2} * radiusOf(task);
        return (width + margin) * (rows + margin) * task.input.format.channels * sizeof(float);
    }
};

Plan planTile(bool forCpu, const PlanContext& context) {
    const Tile tile(context, forCpu);
    KernelCall call = callOf(
        context, "tile", {tile.width * context.input.format.pixelBytes(), tile.rows},
        {define("LANES", forCpu ? 8 : 1), define("TILE_WIDTH", tile.width), define("TILE_ROWS", tile.rows)});
    call.group = {.gpu = {64, 1, 1}, .cpu = {1, 1, 1}};
    return {.launches = {tileLaunch(context, call, "tile", tile.localBytes(context))}};
}

std::string defaultVariant(const PlanContext& context) {
    if (!canTile(context, Tile(context, isOnCpu(context)).localBytes(context))) {
        return "naive";
    }
    return isOnCpu(context) ? "rows" : "local";
}

/// Makes one pixel. `rows` point at the first pixel of each row of its filter window.
void filterPixel(const std::vector<const double*>& rows, int channels, const Falloff& falloff,
                 double* result) {
    const int radius = static_cast<int>(rows.size() / 2);
    const int colours = std::min(channels, 3);
    const double* own = rows[radius] + std::ptrdiff_t{radius} * channels;
    double shares = 0;
    double weights = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        const double* other = rows[dy + radius];
        for (int dx = -radius; dx <= radius; ++dx, other += channels) {
            double apart = 0;
            for (int c = 0; c < colours; ++c) {
                apart += (other[c] - own[c]) * (other[c] - own[c]);
            }
            const double weight = std::exp2(falloff.place * (dx * dx + dy * dy) + falloff.colour * apart);
            const double share = channels == 4 ? weight * other[3] : weight;
            for (int c = 0; c < colours; ++c) {
                result[c] += share * other[c];
            }
            shares += share;
            weights += weight;
        }
    }
    for (int c = 0; c < colours; ++c) {
        result[c] = shares == 0 ? 0 : result[c] / shares;
    }
    if (channels == 4) {
        result[3] = shares / weights;
    }
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const int radius = radiusOf(task);
    const int channels = input.shape().format.channels;
    const Falloff falloff(task);
    DoubleRows rows(input, radius, radius);
    std::vector<const double*> starts(2 * radius + 1);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        for (int dy = -radius; dy <= radius; ++dy) {
            starts[dy + radius] = rows.row(y + dy, z).data();
        }
        for (std::size_t i = 0; i < row.size(); i += channels) {
            filterPixel(starts, channels, falloff, &row[i]);
            std::ranges::for_each(starts, [&](const double*& start) { start += channels; });
        }
    });
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "bilateral",
        .title = Message(GRIDLENS_TEXT("Bilateral blur")),
        .summary = Message(
            GRIDLENS_TEXT("A blur that keeps edges, since neighbours of another colour weigh little.")),
        .parameters = {sigmaParameter(10),
                       {"range",
                        Message(GRIDLENS_TEXT("Range × white")),
                        Parameter::Kind::Number,
                        0.1,
                        {1e-6, 1e6},
                        {0.01, 0.5}}},
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"local", localTitle(), std::bind_front(planTile, false)},
                     {"rows", rowsTitle(), std::bind_front(planTile, true)}},
        .defaultVariant = defaultVariant,
        .reference = reference,
        .integerTolerance = always(1),
        .furtherCases = always(std::vector<Values>{{{"sigma", 0.5}, {"range", 0.6}}}),
        .weighsTolerance = true,
    };
    return windowOperation(described, radiiOf);
}

} // namespace gridlens::bilateral
