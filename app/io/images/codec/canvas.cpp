#include "app/io/images/codec/canvas.hpp"

#include <cstring>

namespace gridlens::io {
namespace {

/// Copies pixels to places `stride` bytes apart. Their size is a constant, so that each copy needs no call.
template <std::size_t PixelBytes>
void scatter(const std::byte* source, std::byte* target, std::ptrdiff_t count, std::ptrdiff_t stride) {
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        std::memcpy(target + i * stride, source + i * PixelBytes, PixelBytes);
    }
}

auto scatterFor(PixelFormat format) {
    return withSampleType(format.type, [&]<typename Sample>(Sample) {
        if (format.channels == 1) {
            return &scatter<sizeof(Sample)>;
        }
        return format.hasAlpha() ? &scatter<4 * sizeof(Sample)> : &scatter<3 * sizeof(Sample)>;
    });
}

} // namespace

Canvas::Canvas(const ImageShape& stored, Orientation orientation, HostAllocator& allocator,
               const Progress& progress)
    : image_(orientation.upright(stored), allocator), orientation_(orientation), counter_(stored, progress) {}

void Canvas::startSlice(int z, Orientation orientation) {
    slice_ = z;
    orientation_ = orientation;
}

void Canvas::put(const void* pixels, std::size_t x, std::size_t y, std::size_t count, std::size_t step) {
    const ImageShape& shape = image_.shape();
    const auto [transposed, mirroredX, mirroredY] = orientation_;
    if (transposed) {
        std::swap(x, y);
    }
    const std::ptrdiff_t pixelBytes = shape.format.pixelBytes();
    std::byte* target = image_.writableRow(static_cast<int>(mirroredY ? shape.height - 1 - y : y), slice_) +
                        (mirroredX ? shape.width - 1 - x : x) * pixelBytes;
    const std::ptrdiff_t forward = transposed ? static_cast<std::ptrdiff_t>(shape.pitchBytes()) : pixelBytes;
    const bool backwards = transposed ? mirroredY : mirroredX;
    const std::ptrdiff_t stride = (backwards ? -forward : forward) * static_cast<std::ptrdiff_t>(step);

    if (stride == pixelBytes) {
        std::memcpy(target, pixels, count * pixelBytes);
    } else {
        scatterFor(shape.format)(static_cast<const std::byte*>(pixels), target,
                                 static_cast<std::ptrdiff_t>(count), stride);
    }
    counter_.add(count);
}

void Canvas::putRow(const void* pixels, std::size_t y) {
    put(pixels, 0, y, orientation_.transposed ? image_.shape().height : image_.shape().width);
}

} // namespace gridlens::io
