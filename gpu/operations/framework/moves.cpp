#include "gpu/operations/framework/moves.hpp"

#include "gpu/operations/framework/launches.hpp"

namespace gridlens {
namespace {

int mirroredRow(const WorkItem& item, Mirror mirror) {
    return mirror.topToBottom ? item.from().height - 1 - item.y() : item.y();
}

void flipPixel(Mirror mirror, WorkItem& item) {
    item.movePixel(mirror.leftToRight ? item.from().width - 1 - item.x() : item.x(),
                   mirroredRow(item, mirror));
}

void flipChunk(Mirror mirror, WorkItem& item) {
    int first = item.x();
    int chunks = 1;
    if (mirror.leftToRight) { // load_span of kernels/common/mirror.cl
        const PixelFormat format = item.from().format;
        const int margin = format.channels == 3 ? 2 * format.sampleBytes() : 0;
        first = ((item.from().width * format.pixelBytes() - margin) >> 4) - 1 - item.x();
        chunks = format.channels == 3 ? 3 : 2;
    }
    for (int chunk = first; chunk < first + chunks; ++chunk) {
        item.readUnit(chunk, mirroredRow(item, mirror), chunkBytes);
    }
    item.writeUnit(item.x(), item.y(), chunkBytes);
}

void flipStretch(Mirror mirror, WorkItem& item) {
    const Region block = item.block();
    item.readStretches(
        {item.from().width - block.x - block.width, mirroredRow(item, mirror), block.z, block.width});
    item.writeStretches();
}

Plan planVectorFlip(const std::string& operation, Mirror mirror, const PlanContext& context) {
    Launch launch =
        gridLaunch(context, kernelOf(operation, "vector", moveDefines(context.input.format)), {chunkBytes});
    declareAccesses(launch, context, std::bind_front(flipChunk, mirror));
    launch.arguments.push_back(shapeArgument(context.input));
    return {.launches = {launch}};
}

Plan planRowsFlip(const std::string& operation, Mirror mirror, const PlanContext& context) {
    KernelSource kernel = kernelOf(operation, "rows", moveDefines(context.input.format));
    kernel.defines.push_back(define("STRETCH", stretchPixels));
    Launch launch = gridLaunch(context, kernel, {stretchPixels * context.input.format.pixelBytes()},
                               {.gpu = {1, 32, 1}, .cpu = {8, 4, 1}});
    declareAccesses(launch, context, std::bind_front(flipStretch, mirror));
    launch.arguments.push_back(shapeArgument(context.input));
    return {.launches = {launch}};
}

Plan planFlat(const std::string& operation, Mirror mirror, const PlanContext& context) {
    const ImageShape& shape = context.input;
    Launch launch =
        lineLaunch(context, kernelOf(operation, "flat", moveDefines(shape.format)), onePixel(context),
                   shape.width, static_cast<std::size_t>(shape.height) * shape.depth);
    declareAccesses(launch, context, std::bind_front(flipPixel, mirror));
    launch.arguments.push_back(shapeArgument(shape));
    launch.arguments.push_back(byValue(static_cast<std::uint32_t>(launch.grid[0])));
    return {.launches = {launch}};
}

} // namespace

Operation flipOperation(const std::string& name, Message title, Message summary, Mirror mirror) {
    Operation operation{.name = name, .title = std::move(title), .summary = std::move(summary)};
    operation.variants = {
        {"naive", naiveTitle(),
         [name, mirror](const PlanContext& context) {
             return Plan{.launches = {naiveFlipLaunch(name, mirror, context)}};
         }},
        {"vector", vectorTitle(), std::bind_front(planVectorFlip, name, mirror)},
    };
    if (mirror.leftToRight) { // otherwise rows move whole, and vector is as fast as a copy on a CPU too
        operation.variants.push_back({"rows", rowsTitle(), std::bind_front(planRowsFlip, name, mirror)});
        operation.fastest = rowsOnCpuElseVector;
    }
    operation.sourceRegion = [mirror](const Task& task, Region region) {
        region.x = mirror.leftToRight ? task.input.width - region.x - region.width : region.x;
        region.y = mirror.topToBottom ? task.input.height - region.y - region.height : region.y;
        return region;
    };
    operation.resultRegion = operation.sourceRegion;
    operation.geometry = Geometry::Mirrored;
    operation.reference = [mirror](const Task& task, const HostImage& input, HostImage& output,
                                   const Progress& progress) {
        movePixels(input, output, progress, [mirror, shape = task.input](int x, int y) {
            return std::pair(mirror.leftToRight ? shape.width - 1 - x : x,
                             mirror.topToBottom ? shape.height - 1 - y : y);
        });
    };
    return operation;
}

Launch naiveFlipLaunch(const std::string& operation, Mirror mirror, const PlanContext& context) {
    Launch launch = gridLaunch(context, kernelOf(operation, "naive", moveDefines(context.input.format)),
                               onePixel(context));
    declareAccesses(launch, context, std::bind_front(flipPixel, mirror));
    launch.arguments.push_back(shapeArgument(context.input));
    return launch;
}

Variant flatFlipVariant(const std::string& operation, Mirror mirror) {
    return {"flat", Message(GRIDLENS_TEXT("Flat: naive on a 1D grid")),
            std::bind_front(planFlat, operation, mirror)};
}

} // namespace gridlens
