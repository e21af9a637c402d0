#include "gpu/operations/catalog.hpp"
#include "gpu/operations/launches.hpp"
#include "gpu/operations/moves.hpp"

namespace gridlens {
namespace {

Plan withShapes(Launch launch, const PlanContext& context) {
    launch.arguments.push_back(shapeArgument(context.input));
    launch.arguments.push_back(shapeArgument(context.output));
    return {.launches = {launch}};
}

Plan planNaive(const PlanContext& context) {
    return withShapes(gridLaunch(context, kernelOf("transpose", "naive", moveDefines(context.input.format)),
                                 onePixel(context), {.gpu = {8, 32, 1}, .cpu = {16, 16, 1}}),
                      context);
}

Plan planVector(const PlanContext& context) {
    const PixelFormat format = context.input.format;
    const std::size_t run = runPixels(format);
    KernelSource kernel = kernelOf("transpose", "vector", moveDefines(format));
    kernel.defines.push_back(define("RUN", run));
    return withShapes(
        gridLaunch(context, kernel, {run * format.pixelBytes(), 4}, {.gpu = {8, 16, 1}, .cpu = {8, 32, 1}}),
        context);
}

Region transposed(const Task& /*task*/, const Region& region) {
    return {region.y, region.x, region.z, region.height, region.width, region.depth};
}

} // namespace

Operation transposeOperation() {
    return {
        .name = "transpose",
        .title = Message(GRIDLENS_TEXT("Transpose")),
        .summary = Message(GRIDLENS_TEXT("Rows become columns.")),
        .variants = {{"naive", naiveTitle(), planNaive}, {"vector", vectorTitle(), planVector}},
        .outputShape =
            [](const Task& task) { return task.input.sizedAs(transposed(task, task.input.bounds())); },
        .sourceRegion = transposed,
        .resultRegion = transposed,
        .reference =
            [](const Task&, const HostImage& input, HostImage& output, const Progress& progress) {
                movePixels(input, output, progress, [](int x, int y) { return std::pair(y, x); });
            },
    };
}

} // namespace gridlens
