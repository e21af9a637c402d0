// A CPU's fast path.
#include "gpu/operations/linear/accesses.hpp"
#include "gpu/operations/linear/plans.hpp"

#include <algorithm>

namespace gridlens::linear {
namespace {

Plan planDirectRows(const PlanContext& context) {
    Launch launch =
        linearLaunch(context, "rows-direct", {longStretchPixels * context.input.format.pixelBytes()},
                     {define("STRETCH", longStretchPixels)}, stretchGroup);
    declareAccesses(launch, context, [](WorkItem& item) { item.filterStretches(1, 1); });
    return {.launches = {launch}};
}

Plan planSlidingRows(const PlanContext& context) {
    const ImageShape& shape = context.input;
    // Tall tiles seldom sum a whole window, but each core should get several.
    const std::size_t stretches =
        divideUp<std::size_t>(shape.width, longStretchPixels) * shape.height * shape.depth;
    const std::size_t rows = std::clamp<std::size_t>(stretches / context.device.computeUnits / 8, 16, 256);
    // Sized for the largest radius, so that the buffer is kept while the slider moves, and for a last vector
    // of 16 sums.
    const std::size_t columns =
        std::min<std::size_t>(shape.width, longStretchPixels) + std::size_t{2} * largestRadius + 1;
    const std::size_t room = roundUp(columns * shape.format.channels, 16) + 16;
    const KernelSource kernel = linearKernel(
        context, "rows", {define("STRETCH", longStretchPixels), "COLUMN_SUM=" + columnSumType(context).name});
    Launch launch =
        withArguments(gridLaunch(context, kernel, {longStretchPixels * shape.format.pixelBytes(), rows},
                                 {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}}),
                      context, {room, rows});
    launch.arguments.emplace_back(BufferRole::Scratch);
    launch.readsPerItem *= shape.format.isFloat() ? sideOf(context) : 4;
    declareAccesses(launch, context, slidingRowsAccesses(context, static_cast<int>(rows), room));
    return {.launches = {launch},
            .scratchBytes = product(launch.needed) * 2 * room * windowSumType(context).bytes};
}

} // namespace

Plan planRows(const PlanContext& context) {
    return radiusOf(context) == 1 && !isWeighted(context) ? planDirectRows(context)
                                                          : planSlidingRows(context);
}

} // namespace gridlens::linear
