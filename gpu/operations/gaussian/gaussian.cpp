#include "gpu/operations/gaussian/gaussian.hpp"

#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridlens::gaussian {
namespace {

constexpr int largestSigma = 20;
constexpr std::size_t largestRadius = std::size_t{3} * largestSigma;

// The sizes of kernels/gaussian/passes.cl.
constexpr std::size_t packSamples = 4;
constexpr std::size_t quadPixels = 4;
constexpr std::size_t passRows = 8;
constexpr std::size_t tilePacks = 256;
constexpr std::size_t tileSumBytes = tilePacks * passRows * packSamples * sizeof(float);
/// The index of the middle weight in the table. A pass reads weights up to 12 beyond the radius.
constexpr std::size_t peakIndex = largestRadius + 12;

int radiusOf(double sigma) {
    return static_cast<int>(std::ceil(3 * sigma));
}

int radiusOf(const Task& task) {
    return radiusOf(task.number("sigma"));
}

std::size_t sideOf(const Task& task) {
    return 2 * radiusOf(task) + 1;
}

/// The call of kernels/gaussian/FILE.cl, with the shape, the weights and the radius that every kernel takes,
/// and then `more`.
KernelCall gaussianCall(const Task& task, const std::string& file, ItemBlock item = {},
                        std::vector<std::string> defines = {}, const std::vector<Argument>& more = {}) {
    std::vector<float> weights(2 * peakIndex + 1);
    std::ranges::transform(gaussianWeights(task.number("sigma")), &weights[peakIndex - radiusOf(task)],
                           [](double weight) { return static_cast<float>(weight); });
    defines.insert(defines.end(), {define("WEIGHTED", isWeighted(task)), define("PEAK", peakIndex)});
    KernelCall call{.kernel = kernelOf("gaussian", file, formatDefines(task.input.format), defines),
                    .item = item,
                    .arguments = {shapeArgument("shape", task.input),
                                  {"weights", floatTable(weights)},
                                  intArgument("radius", radiusOf(task))},
                    .reads = 2.0 * static_cast<double>(sideOf(task))};
    std::ranges::copy(more, std::back_inserter(call.arguments));
    return call;
}

KernelCall passCall(const Task& task, const std::string& file, ItemBlock item, std::size_t quads) {
    return gaussianCall(task, file, item, {define("ROWS", passRows)}, {intArgument("quads", quads)});
}

Radii radiiOf(const Task& task) {
    return {radiusOf(task), radiusOf(task)};
}

Plan planNaiveGaussian(const PlanContext& context) {
    return planWholeWindows(context, gaussianCall(context, "naive"), radiiOf(context));
}

Plan planVectorGaussian(const PlanContext& context) {
    const ImageShape& shape = context.input;
    // Rounded so that each part of a row of sums (Layout in passes.cl) starts on a 32-byte memory sector.
    const std::size_t quads = roundUp(divideUp<std::size_t>(shape.width, quadPixels), 2);
    KernelCall down =
        passCall(context, "vector-down", {packSamples * shape.format.sampleBytes(), passRows}, quads);
    KernelCall across = passCall(context, "vector-across", {quadPixels * shape.format.pixelBytes()}, quads);
    down.target =
        across.source = {"sums", scratchBuffer("scratch", quads * quadPixels * shape.format.channels *
                                                              sizeof(float) * shape.height * shape.depth)};
    down.reads = across.reads = static_cast<double>(sideOf(context));
    Plan plan{.launches = {gridLaunch(context, down), gridLaunch(context, across)}};
    for (Launch& launch : plan.launches) {
        launch.bytes = shape.imageBytes() + shape.imageBytes() / shape.format.sampleBytes() * sizeof(float);
    }
    return plan;
}

/// The quads on both sides of a tile that only supply column sums.
std::size_t marginQuads(const Task& task) {
    return 2 * divideUp<std::size_t>(radiusOf(task), quadPixels);
}

Plan planLocalGaussian(const PlanContext& context) {
    const PixelFormat format = context.input.format;
    const std::size_t quads = (tilePacks / format.channels - marginQuads(context)) / 4 * 4;
    KernelCall call = passCall(context, "local", {quads * quadPixels * format.pixelBytes(), passRows}, quads);
    return {.launches = {tileLaunch(context, call, "sums", tileSumBytes)}};
}

Plan planRowsGaussian(const PlanContext& context) {
    constexpr std::size_t rows = 64;
    const ImageShape& shape = context.input;
    // The scratch rows fit the largest radius, so that the buffer is kept while the slider moves, and have
    // room for a last 32 sums beyond the stretch.
    const std::size_t columns = std::min<std::size_t>(shape.width, stretchPixels) + 2 * largestRadius;
    const std::size_t room = roundUp(columns * shape.format.channels, 32) + 32;
    KernelCall call =
        gaussianCall(context, "rows", {stretchPixels * shape.format.pixelBytes(), rows},
                     {define("STRETCH", stretchPixels), define("ROWS", rows)}, {intArgument("room", room)});
    call.group = {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}};
    Launch launch = gridLaunch(context, call);
    launch.arguments.push_back(
        {"scratch", scratchBuffer("scratch", product(launch.needed) * 2 * room * sizeof(float))});
    return {.launches = {launch}};
}

std::string defaultVariant(const PlanContext& context) {
    // Neighbouring tiles both sum their margins, and wide margins cost more than a second launch does.
    const bool narrow = marginQuads(context) * context.input.format.channels <= tilePacks / 8;
    return context.device.type != DeviceType::Cpu && narrow && canTile(context, tileSumBytes)
               ? "local"
               : rowsOnCpuElseVector(context);
}

void gaussianReference(const Task& task, const HostImage& input, HostImage& output,
                       const Progress& progress) {
    const std::vector<double> weights = gaussianWeights(task.number("sigma"));
    const int radius = radiusOf(task);
    const bool weighted = isWeighted(task);
    const std::size_t channels = input.shape().format.channels;
    DoubleRows rows(input, radius, radius, weighted);
    DoubleRow columns;
    fillRows(output, progress, [&](int y, int z, DoubleRow& sums) {
        columns.assign(rows.row(y, z).size(), 0);
        for (int dy = -radius; dy <= radius; ++dy) {
            addWeighed(columns, weights[radius + dy], rows.row(y + dy, z));
        }
        for (std::size_t tap = 0; tap < weights.size(); ++tap) {
            addWeighed(sums, weights[tap], columns, tap * channels);
        }
        for (std::size_t i = 0; weighted && i < sums.size(); ++i) {
            if (i % 4 != 3) {
                sums[i] = sums[i | 3] == 0 ? 0 : sums[i] / sums[i | 3];
            }
        }
    });
}

/// Further cases to verify. With the default radius of 6, their radii leave every remainder modulo 4.
std::vector<Values> otherSigmas(const PixelFormat& format) {
    std::vector<Values> cases{{{"sigma", format.channels == 3 ? 3.6 : 0.3}}};
    if (format.hasAlpha()) {
        cases.push_back({{"alpha", "separate"}, {"sigma", 1.3}});
    }
    return cases;
}

} // namespace

std::vector<double> gaussianWeights(double sigma) {
    std::vector<double> weights;
    for (int distance = -radiusOf(sigma); distance <= radiusOf(sigma); ++distance) {
        weights.push_back(std::exp(-distance * distance / (2 * sigma * sigma)));
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight /= sum;
    }
    return weights;
}

Operation operation() {
    const Operation described{
        .name = "gaussian",
        .title = Message(GRIDLENS_TEXT("Gaussian blur")),
        .summary = Message(GRIDLENS_TEXT("A mean around each pixel, in which nearer pixels weigh more.")),
        .parameters = {{.name = "sigma",
                        .title = Message(GRIDLENS_TEXT("Sigma")),
                        .defaultValue = 2.0,
                        .allowed = {0.3, largestSigma},
                        .usual = {0.3, largestSigma},
                        .setsWork = true},
                       alphaParameter()},
        .variants = {{"naive", naiveTitle(), planNaiveGaussian},
                     {"vector", vectorTitle(), planVectorGaussian},
                     {"local", localTitle(), planLocalGaussian},
                     {"rows", rowsTitle(), planRowsGaussian}},
        .defaultVariant = defaultVariant,
        .reference = gaussianReference,
        .integerTolerance = [](const Task&) { return 1; },
        .furtherCases = otherSigmas,
    };
    return windowOperation(described, radiiOf);
}

} // namespace gridlens::gaussian
