#include "gpu/core/image.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cstring>

namespace gridlens {
namespace {

std::string describeSize(std::int64_t width, std::int64_t height, std::int64_t depth) {
    const std::string plane = std::to_string(width) + " × " + std::to_string(height);
    return depth == 1 ? plane : plane + " × " + std::to_string(depth);
}

} // namespace

std::string ImageShape::sizeText() const {
    return describeSize(width, height, depth);
}

ImageShape checkedShape(std::int64_t width, std::int64_t height, std::int64_t depth, PixelFormat format) {
    if (std::min({width, height, depth}) < 1) {
        throw Error(ErrorKind::Memory, Message(GRIDLENS_TEXT("An image of %1 has no pixels."),
                                               describeSize(width, height, depth)));
    }
    if (std::max({width, height, depth}) > maxImageSide || width * height > maxImagePixels / depth) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT(
                                "%1 pixels is too large: the limit is %2 gigapixels, and %3 pixels a side."),
                            describeSize(width, height, depth), maxImagePixels / 1'000'000'000,
                            formatCount(maxImageSide)));
    }
    return {static_cast<int>(width), static_cast<int>(height), static_cast<int>(depth), format};
}

ImageShape ImageShape::without(Axis axis) const {
    const AxisSpan gone = along(axis);
    ImageShape plane = *this;
    plane.stack.slices = plane.depth = depth / gone.size;
    for (const Axis other : {Axis::Channel, Axis::Depth, Axis::Time}) {
        AxisSpan span = other == axis ? AxisSpan() : along(other);
        span.stride /= span.stride > gone.stride ? gone.size : 1;
        plane.stack.axes.at(static_cast<std::size_t>(other)) = span;
    }
    return plane;
}

HostImage::HostImage(const ImageShape& shape, HostAllocator& allocator)
    : shape_(shape), storage_(std::make_shared<Storage>()) {
    static std::atomic<std::uint64_t> made = 0;
    storage_->serial = ++made;
    storage_->bytes = allocator.allocate(shape.storageBytes());
}

std::string HostImage::contentKey() const {
    return "image " + std::to_string(storage_->serial) + "." + std::to_string(revision());
}

double HostImage::sample(int x, int y, int z, int channel) const {
    const std::size_t index = static_cast<std::size_t>(x) * shape_.format.channels + channel;
    return withSampleType(shape_.format.type,
                          [&]<typename Sample>(Sample) -> double { return row<Sample>(y, z)[index]; });
}

void copyRegion(const HostImage& source, const Region& from, HostImage& target, const Region& to) {
    const std::size_t pixelBytes = source.shape().format.pixelBytes();
    for (int z = 0; z < from.depth; ++z) {
        for (int y = 0; y < from.height; ++y) {
            std::memcpy(target.writableRow(to.y + y, to.z + z) + to.x * pixelBytes,
                        source.row(from.y + y, from.z + z) + from.x * pixelBytes, from.width * pixelBytes);
        }
    }
}

HostImage crop(const HostImage& source, const Region& region, HostAllocator& allocator) {
    HostImage result(source.shape().sizedAs(region), allocator);
    copyRegion(source, region, result, result.shape().bounds());
    return result;
}

bool identical(const HostImage& first, const HostImage& second) {
    const ImageShape& shape = first.shape();
    if (shape != second.shape()) {
        return false;
    }
    for (int z = 0; z < shape.depth; ++z) {
        for (int y = 0; y < shape.height; ++y) {
            if (std::memcmp(first.row(y, z), second.row(y, z), shape.rowBytes()) != 0) {
                return false;
            }
        }
    }
    return true;
}

} // namespace gridlens
