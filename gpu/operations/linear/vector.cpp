// The plans of linear's vector variant, the fast one on a GPU.
#include "gpu/operations/linear/plans.hpp"

#include <algorithm>

namespace gridlens::linear {
namespace {

/// How far a group slides down its strip. Short strips find the rows that leave the filter window still in
/// the cache, but each starts by summing a whole window. The groups should also fill the device a whole
/// number of times, or its last turn would leave most of it idle.
std::size_t stripRows(const PlanContext& context, std::size_t items, std::size_t strips) {
    constexpr std::size_t itemsPerUnit = 1024; // what a GPU's compute unit holds at 64 registers each
    const std::size_t wanted = radiusOf(context) <= 8 ? 8 : sideOf(context);
    const std::size_t height = context.input.height;
    const std::size_t groupsAtOnce =
        context.device.computeUnits * std::max<std::size_t>(itemsPerUnit / items, 1);
    const std::size_t columns = strips * context.input.depth;
    const std::size_t turns = divideUp(columns * divideUp(height, wanted), groupsAtOnce);
    // Without a minimum, a small image's strips would spend nearly all their time on the first row's sums.
    const std::size_t fewest = std::max<std::size_t>(4, divideUp(sideOf(context), 11));
    return std::max(divideUp(height, turns * groupsAtOnce / columns), fewest);
}

/// The plan of vector-strip.cl; nothing if it cannot work on these samples or with this work-group.
std::optional<Plan> planStrip(const PlanContext& context) {
    const PixelFormat format = context.input.format;
    const std::size_t lanes = chunkBytes / format.sampleBytes();
    // The chunks that a filter window reaches on each side. Even, so that strips start on a memory sector.
    const std::size_t halo = roundUp(divideUp(reachOf(context) / 2 + format.channels, lanes), 2);
    const auto localBytesOf = [&](std::size_t items) {
        const std::size_t totalsSums = 2 * (lanes + format.channels) - 1;
        return (3 * lanes + (items + 1) * totalsSums) * windowSumType(context).bytes;
    };
    // Small groups wait less at barriers, but a wide halo would leave them little to make.
    const bool large = halo > 14 && localBytesOf(256) <= context.device.localMemoryBytes;
    const PreferredGroup preferred{.gpu = {large ? 256U : 128U, 1, 1}, .cpu = {128, 1, 1}};
    const std::size_t items = product(tileGroup(context, preferred));
    const std::size_t localBytes = localBytesOf(items);
    if (format.isFloat() || items < 3 * halo || !canTile(context, localBytes)) {
        return std::nullopt;
    }
    const std::size_t stripBytes = (items - 2 * halo) * chunkBytes;
    const std::size_t rows = stripRows(context, items, divideUp(context.input.rowBytes(), stripBytes));
    KernelCall call = linearCall(context, "vector-strip", {stripBytes, rows}, {},
                                 {intArgument("rows", rows), intArgument("halo", halo)});
    call.group = preferred;
    call.reads = 8 + static_cast<double>(sideOf(context)) / static_cast<double>(rows);
    return Plan{.launches = {tileLaunch(context, call, "edges", localBytes)}};
}

Plan planRadiusOne(const PlanContext& context) {
    constexpr std::size_t rows = 4;
    KernelCall call = linearCall(context, "vector", {chunkBytes, rows}, {define("ROWS", rows)});
    call.group = {.gpu = {128, 1, 1}};
    return {.launches = {gridLaunch(context, call)}};
}

Plan planSeparable(const PlanContext& context) {
    constexpr std::size_t rows = 32;
    const ImageShape& shape = context.input;
    const std::size_t pixelBytes = shape.format.pixelBytes();
    const std::size_t run =
        std::max<std::size_t>(runPixels(shape.format), 4); // vector-down makes whole quads
    const SumType sum = columnSumType(context);
    const std::vector<std::string> defines{"COLUMN_SUM=" + sum.name, define("RUN", run),
                                           define("ROWS", rows)};
    // Rounded so that each part of a row of column sums starts on a 32-byte memory sector.
    const std::size_t runs = roundUp(divideUp<std::size_t>(shape.width, run), 4);
    const std::size_t allRows = static_cast<std::size_t>(shape.height) * shape.depth;

    KernelCall down =
        linearCall(context, "vector-down", {4 * pixelBytes, rows}, defines, {intArgument("runs", runs)});
    KernelCall across =
        linearCall(context, "vector-across", {run * pixelBytes}, defines, {intArgument("runs", runs)});
    down.target =
        across.source = {"columns", scratchBuffer("scratch", allRows * runs * run * sum.bytes *
                                                                 (shape.format.channels == 1 ? 1 : 4))};
    Plan plan{.launches = {gridLaunch(context, down), gridLaunch(context, across)}};
    for (Launch& launch : plan.launches) {
        launch.bytes = shape.imageBytes() + allRows * shape.width * shape.format.channels * sum.bytes;
        launch.readsPerItem *= shape.format.isFloat() ? sideOf(context) : 2 + sideOf(context) / 8.0;
    }
    return plan;
}

} // namespace

Plan planVector(const PlanContext& context) {
    if (radiusOf(context) == 1) {
        return planRadiusOne(context);
    }
    const std::optional<Plan> strip = planStrip(context);
    return strip ? *strip : planSeparable(context);
}

} // namespace gridlens::linear
