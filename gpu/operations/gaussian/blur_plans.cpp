#include "gpu/operations/gaussian/blur_plans.hpp"

#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/gaussian/gaussian.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens::gaussian {
namespace {

constexpr std::size_t largestRadius = std::size_t{3} * largestSigma;

// The sizes of kernels/gaussian/passes.cl.
constexpr std::size_t packSamples = 4;
constexpr std::size_t quadPixels = 4;
constexpr std::size_t passRows = 8;
constexpr std::size_t tilePacks = 256;
constexpr std::size_t tileSumBytes = tilePacks * passRows * packSamples * sizeof(float);
/// The index of the middle weight in the table. A pass reads weights up to 12 beyond the radius.
constexpr std::size_t peakIndex = largestRadius + 12;

int radiusOf(const Task& task) {
    return radiusOfSigma(task.number("sigma"));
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
    const bool sharpens = task.values.contains("amount");
    if (sharpens) {
        weights.push_back(static_cast<float>(task.number("amount")));
    }
    defines.insert(defines.end(), {define("WEIGHTED", isWeighted(task)), define("SHARPENS", sharpens),
                                   define("PEAK", peakIndex)});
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

Plan planNaiveGaussian(const PlanContext& context) {
    Plan plan = planWholeWindows(context, gaussianCall(context, "naive"), radiiOf(context));
    if (context.values.contains("amount")) {
        plan.launches.front().accesses = nullptr; // they would lack the read of the pixel itself
    }
    return plan;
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

/// unrolled is built for the next of these radii, so that a slider seldom needs a new kernel.
constexpr std::array unrolledRadii{6, 12, 18, 30};

std::size_t unrolledSamples(const PlanContext& context) {
    return context.device.localMemoryBytes >= 48 << 10 ? 1024 : 512;
}

std::size_t unrolledLocalBytes(const PlanContext& context) {
    return unrolledSamples(context) / 4 * 5 * passRows * sizeof(float);
}

Plan planUnrolledGaussian(const PlanContext& context) {
    const auto* radius = std::ranges::lower_bound(unrolledRadii, radiusOf(context));
    if (radius == unrolledRadii.end()) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("unrolled takes a sigma of up to %1."), unrolledRadii.back() / 3));
    }
    requireShortRows(context);
    const PixelFormat format = context.input.format;
    const std::size_t staged = unrolledSamples(context);
    const std::size_t made = staged - 2 * roundUp(static_cast<std::size_t>(*radius) * format.channels, 16);
    const std::vector<double> weights = gaussianWeights(context.number("sigma"));
    const double scale = tinyWeightScale(format);
    Struct taps{"Taps", {}};
    for (int i = 0; i <= unrolledRadii.back(); ++i) {
        taps.fields.push_back(floatArgument(
            "at_" + std::to_string(i), i <= radiusOf(context) ? scale * weights[radiusOf(context) + i] : 0));
    }
    KernelCall call = gaussianCall(
        context, "unrolled", {made * format.sampleBytes(), passRows},
        {define("RADIUS", *radius), define("ROWS", passRows), define("STAGED", staged)}, {{"taps", taps}});
    call.group.gpu = {*radius <= 12 ? 128U : 256U, 1, 1};
    return {.launches = {tileLaunch(context, call, "cells", unrolledLocalBytes(context))}};
}

} // namespace

Radii radiiOf(const Task& task) {
    return {radiusOf(task), radiusOf(task)};
}

std::vector<Variant> blurVariants(bool sharpens) {
    std::vector<Variant> variants{
        {"naive", naiveTitle(), planNaiveGaussian},
        {"vector", vectorTitle(), planVectorGaussian},
        {"local", localTitle(), planLocalGaussian},
        {"unrolled", Message(GRIDLENS_TEXT("Unrolled: a window in registers")), planUnrolledGaussian},
        {"rows", rowsTitle(), planRowsGaussian}};
    if (sharpens) { // vector's second launch does not read the input
        variants.erase(variants.begin() + 1);
    }
    return variants;
}

std::string defaultBlurVariant(const PlanContext& context) {
    if (isOnCpu(context)) {
        return "rows";
    }
    if (radiusOf(context) <= unrolledRadii.back() && canWalkColumns(context) &&
        canTile(context, unrolledLocalBytes(context))) {
        return "unrolled";
    }
    // Neighbouring tiles both sum their margins, and wide margins cost more than a second launch does.
    const bool narrow = marginQuads(context) * context.input.format.channels <= tilePacks / 8;
    if (context.values.contains("amount")) {
        return canTile(context, tileSumBytes) ? "local" : "rows";
    }
    return narrow && canTile(context, tileSumBytes) ? "local" : "vector";
}

} // namespace gridlens::gaussian
