#pragma once

#include "gpu/core/pixel_format.hpp"
#include "gpu/platform/host_allocator.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace gridlens {

template <std::integral Number>
constexpr Number divideUp(Number value, std::type_identity_t<Number> divisor) {
    return (value + divisor - 1) / divisor;
}

template <std::integral Number>
constexpr Number roundUp(Number value, std::type_identity_t<Number> multiple) {
    return divideUp(value, multiple) * multiple;
}

/// A box of pixels.
struct Region {
    int x = 0;
    int y = 0;
    int z = 0;
    int width = 1;
    int height = 1;
    int depth = 1;

    bool operator==(const Region&) const = default;
};

/// The directions in which the slices of a stack can run.
enum class Axis { Channel, Depth, Time };

/// How one axis runs through the slices of a stack.
struct AxisSpan {
    int size = 1;
    int stride = 1; ///< slices from one plane of the axis to the next

    int planeOf(int slice) const { return slice / stride % size; }
    /// The slice of the stack that holds a plane, for a slice of the stack without this axis.
    int sliceOf(int plane, int reducedSlice) const {
        return (reducedSlice / stride * size + plane) * stride + reducedSlice % stride;
    }
};

/// The axes of a hyperstack.
struct StackLayout {
    int slices = 0; ///< the depth that the axes hold for
    std::array<AxisSpan, 3> axes{};
};

/// An image's size and format, which fix its layout on the host and on the device alike.
struct ImageShape {
    int width = 0;
    int height = 0;
    int depth = 1; ///< slices of a stack
    PixelFormat format;
    StackLayout stack; ///< set from a file's description; shapes are equal whatever it holds

    /// A stack without named axes runs along z.
    AxisSpan along(Axis axis) const {
        return stack.slices == depth ? stack.axes.at(static_cast<std::size_t>(axis))
                                     : AxisSpan{axis == Axis::Depth ? depth : 1};
    }
    /// The shape of one plane along an axis.
    ImageShape without(Axis axis) const;

    std::size_t rowBytes() const { return static_cast<std::size_t>(width) * format.pixelBytes(); }
    /// Bytes from one row to the next: a multiple of 16, or of 128 for rows of 1 KiB and more.
    std::size_t pitchBytes() const { return roundUp(rowBytes(), rowBytes() < 1024 ? 16 : 128); }
    std::size_t sliceBytes() const { return pitchBytes() * height; }
    /// The bytes of all pixels, without the rows' padding.
    std::size_t imageBytes() const { return rowBytes() * height * depth; }
    /// The bytes of all rows, padding included.
    std::size_t storageBytes() const { return sliceBytes() * depth; }

    Region bounds() const { return {0, 0, 0, width, height, depth}; }
    ImageShape sizedAs(const Region& region) const {
        return {region.width, region.height, region.depth, format, stack};
    }
    /// "7918 × 5376", or "64 × 64 × 12" for a stack.
    std::string sizeText() const;
    bool operator==(const ImageShape& other) const {
        return bounds() == other.bounds() && format == other.format;
    }
};

inline constexpr std::int64_t maxImagePixels = 2'000'000'000; ///< all slices together
inline constexpr std::int64_t maxImageSide = 100'000'000;

/// A shape from untrusted sizes, such as a file's. Throws a memory error if it is empty or above the limits.
ImageShape checkedShape(std::int64_t width, std::int64_t height, std::int64_t depth, PixelFormat format);

/// Pixels in the host's memory. Copies share the storage.
class HostImage {
public:
    HostImage() = default;
    /// The pixels are not initialised.
    explicit HostImage(const ImageShape& shape, HostAllocator& allocator = heapAllocator());

    bool isNull() const { return !storage_; }
    const ImageShape& shape() const { return shape_; }
    void setStack(const StackLayout& stack) { shape_.stack = stack; }

    template <typename Sample = std::byte>
    const Sample* row(int y, int z = 0) const {
        return reinterpret_cast<const Sample*>(storage_->bytes.get() + offset(y, z));
    }

    /// Each call raises revision(), so call it again for a later change instead of keeping the pointer.
    template <typename Sample = std::byte>
    Sample* writableRow(int y, int z = 0) {
        storage_->revision.fetch_add(1, std::memory_order_relaxed);
        return reinterpret_cast<Sample*>(storage_->bytes.get() + offset(y, z));
    }

    /// One stored value; slow, for single pixels.
    double sample(int x, int y, int z, int channel) const;

    /// Rises with each writableRow(). An image is unchanged while its storage and its revision are the same.
    std::uint64_t revision() const { return storage_->revision.load(std::memory_order_relaxed); }
    bool sharesStorage(const HostImage& other) const { return storage_ == other.storage_; }
    /// A key for this storage at this revision, never reused while the program runs.
    std::string contentKey() const;
    /// The name of the sample image that this is; empty for any other image, and after a change.
    std::string sampleName() const {
        return storage_->namedRevision == revision() ? storage_->sampleName : "";
    }
    void setSampleName(std::string_view name) {
        storage_->sampleName = name;
        storage_->namedRevision = revision();
    }

private:
    struct Storage {
        std::shared_ptr<std::byte> bytes;
        std::atomic<std::uint64_t> revision = 0;
        std::uint64_t serial = 0;
        std::string sampleName;
        std::uint64_t namedRevision = 0;
    };

    std::size_t offset(int y, int z) const {
        return (static_cast<std::size_t>(z) * shape_.height + y) * shape_.pitchBytes();
    }

    ImageShape shape_;
    std::shared_ptr<Storage> storage_;
};

/// Copies `from` of `source` to the equally large `to` of `target`, which has the same format.
void copyRegion(const HostImage& source, const Region& from, HostImage& target, const Region& to);

HostImage crop(const HostImage& source, const Region& region, HostAllocator& allocator = heapAllocator());

/// True if shapes and pixels are the same bit for bit, whatever the padding holds.
bool identical(const HostImage& first, const HostImage& second);

} // namespace gridlens
