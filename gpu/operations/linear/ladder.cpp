// The plans of linear's naive, block, image and local variants, which lead towards the fast kernels.
#include "gpu/base/text.hpp"
#include "gpu/operations/linear/plans.hpp"

#include <algorithm>
#include <utility>

namespace gridlens::linear {
namespace {

/// What the local variant keeps in local memory.
struct Staging {
    std::size_t samples; ///< of a tile's row, with those that its filter windows reach
    bool wide;           ///< whether local-wide.cl runs, which shares parts of the sums
    std::size_t bytes;
};

/// The largest Staging that the radius calls for and the device's local memory allows.
Staging stagingFor(const PlanContext& context) {
    const auto staging = [&](std::size_t samples, bool wide) {
        const std::size_t sums = 4 * samples + (wide ? 4 * (samples / 8 + 4) + samples : 0);
        return Staging{samples, wide, sums * windowSumType(context).bytes};
    };
    const bool wide = radiusOf(context) >= 28; // where local-wide starts to pay on an H100
    const Staging large = staging(reachOf(context) > 256 ? 2048 : 1024, wide);
    const Staging small = staging(1024, wide);
    if (large.bytes <= context.device.localMemoryBytes) {
        return large;
    }
    return small.bytes <= context.device.localMemoryBytes ? small : staging(1024, false);
}

} // namespace

Plan planNaive(const PlanContext& context) {
    return planWholeWindows(context, linearCall(context, "naive"), {radiusOf(context), radiusOf(context)});
}

Plan planBlock(const PlanContext& context) {
    constexpr std::size_t wide = 8;
    constexpr std::size_t high = 6;
    const PixelFormat format = context.input.format;
    KernelCall call = linearCall(context, "block", {wide * format.pixelBytes(), high});
    call.group = {.gpu = {32, 4, 1}, .cpu = {32, 1, 1}};
    Launch launch = gridLaunch(context, call);
    const std::size_t reach = sideOf(context) - 1;
    // For each sample that it reads, the kernel tests all `wide` filter windows of a row.
    launch.readsPerItem = static_cast<double>((wide + reach) * (high + reach) * format.channels * wide);
    return {.launches = {launch}};
}

Plan planImage(const PlanContext& context) {
    const Size3& most = context.device.maxImageObject;
    ImageShape object = context.input;
    if (product(most) == 0) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("This device has no image objects.")));
    }
    if (!std::ranges::equal(std::array{object.width, object.height, object.depth}, most,
                            std::cmp_less_equal<int, std::size_t>)) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("This device's image objects hold at most %1 × %2 pixels in %3 slices, "
                                  "and the image is %4."),
                    most[0], most[1], most[2], object.sizeText()));
    }
    object.format.channels = object.format.channels == 1 ? 1 : 4;

    constexpr PreferredGroup square{.gpu = {32, 8, 1}};
    const Argument image{"image", imageObject("image object", object)};
    PlanContext filling = context;
    PlanContext filtering = context;
    filling.output = filtering.input = object;
    const KernelCall fill{.kernel = kernelOf("linear", "image-fill", formatDefines(context.input.format)),
                          .item = onePixel(filling),
                          .group = square,
                          .target = image,
                          .arguments = {shapeArgument("shape", context.input)}};
    KernelCall filter = linearCall(context, "image", onePixel(context));
    filter.group = square;
    filter.source = image;
    filter.reads = 4 * sideOf(context) * sideOf(context); // a CPU imitates a sampler slowly
    Plan plan{.launches = {gridLaunch(filling, fill), gridLaunch(filtering, filter)}};
    plan.launches.front().item = onePixel(context); // the grid overlay counts in the result's pixels
    return plan;
}

Plan planLocal(const PlanContext& context) {
    const Staging staging = stagingFor(context);
    const std::size_t rows = staging.wide ? 16 : 4;
    const std::size_t width = (staging.samples - reachOf(context)) / 32 * 32; // whole memory sectors
    KernelCall call = linearCall(context, staging.wide ? "local-wide" : "local",
                                 {width * context.input.format.sampleBytes(), rows}, {define("ROWS", rows)},
                                 {intArgument("width", width)});
    call.group = {.gpu = {staging.samples / (staging.wide ? 4 : 8), 1, 1}, .cpu = {1, 1, 1}};
    call.reads = sideOf(context);
    return {.launches = {tileLaunch(context, call, "sums", staging.bytes)}};
}

bool canPlanLocal(const PlanContext& context) {
    return canTile(context, stagingFor(context).bytes);
}

} // namespace gridlens::linear
