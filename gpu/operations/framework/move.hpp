#pragma once

#include "gpu/operations/framework/launches.hpp"

#include <cstring>

// The template for an operation that only moves pixels. The operation states one function, `source(input, x,
// y)`, which gives the place in the input of the result's pixel (x, y).
namespace gridlens {

template <std::size_t pixelBytes, typename Source>
void movePixelsOfSize(const HostImage& input, HostImage& output, const Progress& progress,
                      const Source source) {
    const ImageShape shape = output.shape();
    const ImageShape from = input.shape();
    const std::size_t pitch = from.pitchBytes();
    for (int z = 0; z < shape.depth; ++z) {
        const std::byte* slice = input.row(0, z);
        for (int y = 0; y < shape.height; ++y) {
            progress.advance(z * shape.height + y, shape.depth * shape.height);
            std::byte* row = output.writableRow(y, z);
            for (int x = 0; x < shape.width; ++x) {
                const auto [fromX, fromY] = source(from, x, y);
                std::memcpy(row + x * pixelBytes, slice + fromY * pitch + fromX * pixelBytes, pixelBytes);
            }
        }
    }
}

/// The CPU reference. It is also timed as plain C++, so the pixel's size is a constant, to be fair to it.
template <typename Source>
void movePixels(const HostImage& input, HostImage& output, const Progress& progress, const Source& source) {
    const PixelFormat format = output.shape().format;
    withSampleType(format.type, [&](auto sample) {
        if (format.channels == 1) {
            movePixelsOfSize<sizeof sample>(input, output, progress, source);
        } else if (format.channels == 3) {
            movePixelsOfSize<3 * sizeof sample>(input, output, progress, source);
        } else {
            movePixelsOfSize<4 * sizeof sample>(input, output, progress, source);
        }
    });
}

/// Adds the reference, the result's shape and the regions to an operation. Applying `source` twice must lead
/// back to the same pixel, as with any mirror.
template <typename Source>
Operation moveOperation(Operation operation, const Source& source) {
    operation.resultRegion = operation.sourceRegion = [source](const Task& task, const Region& region) {
        const auto [x, y] = source(task.input, region.x, region.y);
        const auto [lastX, lastY] =
            source(task.input, region.x + region.width - 1, region.y + region.height - 1);
        return Region{std::min(x, lastX),      std::min(y, lastY),      region.z,
                      std::abs(lastX - x) + 1, std::abs(lastY - y) + 1, region.depth};
    };
    operation.outputShape = [regionOf = operation.sourceRegion](const Task& task) {
        return task.input.sizedAs(regionOf(task, task.input.bounds()));
    };
    operation.reference = [source](const Task&, const HostImage& input, HostImage& output,
                                   const Progress& progress) { movePixels(input, output, progress, source); };
    return operation;
}

/// The call of kernels/OPERATION/VARIANT.cl, where each work-item moves one pixel, a sample at a time.
template <typename Source>
KernelCall pixelMove(const PlanContext& context, const std::string& operation, const std::string& variant,
                     const Source& source) {
    return {.kernel = kernelOf(operation, variant, moveDefines(context.input.format)),
            .item = onePixel(context),
            .arguments = {shapeArgument("shape", context.input)},
            .accesses = [source](WorkItem& item) {
                const auto [x, y] = source(item.from(), item.x(), item.y());
                item.movePixel(x, y);
            }};
}

} // namespace gridlens
