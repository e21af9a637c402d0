// The plans of linear's rows variant, the fast one on a CPU.
#include "gpu/operations/linear/plans.hpp"

#include <algorithm>

namespace gridlens::linear {
namespace {

Plan planDirectRows(const PlanContext& context) {
    KernelCall call =
        linearCall(context, "rows-direct", {longStretchPixels * context.input.format.pixelBytes()},
                   {define("STRETCH", longStretchPixels)});
    call.group = stretchGroup;
    return {.launches = {gridLaunch(context, call)}};
}

Plan planSlidingRows(const PlanContext& context) {
    const ImageShape& shape = context.input;
    // Each tile starts by summing whole filter windows, so tall ones save work; but each core needs several.
    const std::size_t stretches =
        divideUp<std::size_t>(shape.width, longStretchPixels) * shape.height * shape.depth;
    const std::size_t rows = std::clamp<std::size_t>(stretches / context.device.computeUnits / 8, 16, 256);
    // The scratch rows fit the largest radius, so that the buffer is kept while the slider moves, and have
    // room for a last vector of 16 sums.
    const std::size_t columns =
        std::min<std::size_t>(shape.width, longStretchPixels) + std::size_t{2} * largestRadius + 1;
    const std::size_t room = roundUp(columns * shape.format.channels, 16) + 16;
    KernelCall call =
        linearCall(context, "rows", {longStretchPixels * shape.format.pixelBytes(), rows},
                   {define("STRETCH", longStretchPixels), "COLUMN_SUM=" + columnSumType(context).name},
                   {intArgument("room", room), intArgument("rows", rows)});
    call.group = {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}};
    call.reads = shape.format.isFloat() ? sideOf(context) : 4;
    Launch launch = gridLaunch(context, call);
    launch.arguments.push_back({"scratch", scratchBuffer("scratch", product(launch.needed) * 2 * room *
                                                                        windowSumType(context).bytes)});
    return {.launches = {launch}};
}

} // namespace

Plan planRows(const PlanContext& context) {
    return radiusOf(context) == 1 && !isWeighted(context) ? planDirectRows(context)
                                                          : planSlidingRows(context);
}

} // namespace gridlens::linear
