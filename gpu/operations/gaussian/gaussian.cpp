#include "gpu/operations/gaussian/gaussian.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/windows.hpp"
#include "gpu/operations/gaussian/accesses.hpp"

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
/// A pass reads weights up to 12 beyond the radius.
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

KernelSource gaussianKernel(const Task& task, const std::string& file,
                            std::vector<std::string> defines = {}) {
    std::ranges::copy(formatDefines(task.input.format), std::back_inserter(defines));
    defines.insert(defines.end(), {define("WEIGHTED", isWeighted(task)), define("PEAK", peakIndex)});
    return kernelOf("gaussian", file, defines);
}

KernelSource passKernel(const Task& task, const std::string& file) {
    return gaussianKernel(task, file, {define("ROWS", passRows)});
}

/// Adds the shape, the weights and the radius, which every kernel takes, and then `size`. Each sample that
/// the launch makes takes `reads`.
Launch withWeights(Launch launch, const Task& task, std::size_t reads, std::optional<std::size_t> size = {}) {
    std::vector<float> weights(2 * peakIndex + 1);
    std::ranges::transform(gaussianWeights(task.number("sigma")), &weights[peakIndex - radiusOf(task)],
                           [](double weight) { return static_cast<float>(weight); });
    launch.arguments.insert(launch.arguments.end(),
                            {shapeArgument(task.input), floatTable(weights), byValue(radiusOf(task))});
    if (size) {
        launch.arguments.push_back(byValue(static_cast<std::int32_t>(*size)));
    }
    launch.readsPerItem *= static_cast<double>(reads);
    return launch;
}

Plan planNaiveGaussian(const PlanContext& context) {
    Launch launch = gridLaunch(context, gaussianKernel(context, "naive"), onePixel(context));
    declareAccesses(launch, context, [radius = radiusOf(context)](WorkItem& item) {
        item.readWindow(radius, radius);
        item.writePixel();
    });
    return {.launches = {withWeights(launch, context, sideOf(context) * sideOf(context))}};
}

Plan planVectorGaussian(const PlanContext& context) {
    const ImageShape& shape = context.input;
    // Rounded so that each plane of a row of sums starts on a 32-byte memory sector.
    const std::size_t quads = roundUp(divideUp<std::size_t>(shape.width, quadPixels), 2);
    const auto pass = [&](const std::string& file, ItemBlock item) {
        Launch launch = withWeights(gridLaunch(context, passKernel(context, file), item), context,
                                    sideOf(context), quads);
        launch.bytes = shape.imageBytes() + shape.imageBytes() / shape.format.sampleBytes() * sizeof(float);
        return launch;
    };
    Plan plan{.launches = {pass("vector-down", {packSamples * shape.format.sampleBytes(), passRows}),
                           pass("vector-across", {quadPixels * shape.format.pixelBytes()})},
              .scratchBytes =
                  quads * quadPixels * shape.format.channels * sizeof(float) * shape.height * shape.depth};
    plan.launches[0].arguments[1] = BufferRole::Scratch;
    plan.launches[1].arguments[0] = BufferRole::Scratch;
    declareAccesses(plan.launches[0], context, downAccesses(radiusOf(context), quads));
    declareAccesses(plan.launches[1], context, acrossAccesses(radiusOf(context), quads));
    return plan;
}

/// The quads of a tile that only supply sums.
std::size_t marginQuads(const Task& task) {
    return 2 * divideUp<std::size_t>(radiusOf(task), quadPixels);
}

Plan planLocalGaussian(const PlanContext& context) {
    const PixelFormat format = context.input.format;
    const std::size_t quads = (tilePacks / format.channels - marginQuads(context)) / 4 * 4;
    Launch launch = tileLaunch(context, passKernel(context, "local"),
                               {quads * quadPixels * format.pixelBytes(), passRows}, tileSumBytes);
    declareAccesses(launch, context, localAccesses(radiusOf(context), quads));
    return {.launches = {withWeights(launch, context, 2 * sideOf(context), quads)}};
}

Plan planRowsGaussian(const PlanContext& context) {
    constexpr std::size_t rows = 64;
    const ImageShape& shape = context.input;
    // Sized for the largest radius, so that the buffer is kept while the slider moves, and for a last 32
    // sums.
    const std::size_t columns = std::min<std::size_t>(shape.width, stretchPixels) + 2 * largestRadius;
    const std::size_t room = roundUp(columns * shape.format.channels, 32) + 32;
    const KernelSource kernel =
        gaussianKernel(context, "rows", {define("STRETCH", stretchPixels), define("ROWS", rows)});
    Launch launch = withWeights(gridLaunch(context, kernel, {stretchPixels * shape.format.pixelBytes(), rows},
                                           {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}}),
                                context, 2 * sideOf(context), room);
    launch.arguments.emplace_back(BufferRole::Scratch);
    declareAccesses(launch, context, rowsAccesses(radiusOf(context), room));
    return {.launches = {launch}, .scratchBytes = product(launch.needed) * 2 * room * sizeof(float)};
}

std::string fastestGaussian(const PlanContext& context) {
    // Neighbouring tiles both sum their margins, and wide ones cost more than a second launch does.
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

/// With the default's 6, the radii leave every remainder by a quad.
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
    return {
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
        .fastest = fastestGaussian,
        .sourceRegion =
            [](const Task& task, const Region& region) {
                return withWindows(task, region, radiusOf(task), radiusOf(task));
            },
        .reference = gaussianReference,
        .floatTolerance = [](const Task& task) { return toleranceOfTaps(sideOf(task) * sideOf(task)); },
        .integerTolerance = [](const Task&) { return 1; },
        .furtherCases = otherSigmas,
    };
}

} // namespace gridlens::gaussian
