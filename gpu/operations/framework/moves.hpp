#pragma once

#include "gpu/operations/framework/operation.hpp"

// What the operations that only move pixels have in common.
namespace gridlens {

template <std::size_t pixelBytes, typename Source>
void movePixelsOfSize(const HostImage& input, HostImage& output, const Progress& progress,
                      const Source source) {
    const ImageShape shape = output.shape();
    const std::size_t pitch = input.shape().pitchBytes();
    for (int z = 0; z < shape.depth; ++z) {
        const std::byte* slice = input.row(0, z);
        for (int y = 0; y < shape.height; ++y) {
            progress.advance(z * shape.height + y, shape.depth * shape.height);
            std::byte* row = output.writableRow(y, z);
            for (int x = 0; x < shape.width; ++x) {
                const auto [fromX, fromY] = source(x, y);
                std::memcpy(row + x * pixelBytes, slice + fromY * pitch + fromX * pixelBytes, pixelBytes);
            }
        }
    }
}

/// Fills `output` with the input's pixels; `source` maps a pixel's (x, y) to where it comes from. This is
/// also timed as plain C++, so the pixel's size is a constant, as it would be in anybody's loop.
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

struct Mirror {
    bool leftToRight = false;
    bool topToBottom = false;
};

/// A flip with its reference, its regions, and the variants that all flips share.
Operation flipOperation(const std::string& name, Message title, Message summary, Mirror mirror);

Launch naiveFlipLaunch(const std::string& operation, Mirror mirror, const PlanContext& context);
Variant flatFlipVariant(const std::string& operation, Mirror mirror);

} // namespace gridlens
