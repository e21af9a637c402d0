#pragma once

#include "gpu/core/memory_layout.hpp"
#include "gpu/runtime/timed_queue.hpp"

namespace gridlens {

/// Pixels in the device's memory.
struct DeviceImage {
    cl::Buffer buffer;
    ImageShape shape;
};

/// The device's buffers, kept from run to run while their sizes stay about the same.
class Buffers {
public:
    struct Slot {
        cl::Buffer buffer;
        std::size_t bytes = 0;
    };

    /// With `onlyGrow`, a buffer serves any smaller size for as long as there is room.
    Buffers(DeviceContext& device, TimedQueue& queue, bool onlyGrow)
        : device_(device), queue_(queue), onlyGrow_(onlyGrow) {}

    /// Makes a poisoned buffer that the caller owns, outside the slots.
    Slot allocate(std::size_t bytes);
    /// Provides the layout's slots and image objects. Slots that it does not name are kept if there is room.
    void reserve(const MemoryLayout& layout);
    void fill(const cl::Buffer& buffer, std::size_t bytes, std::uint32_t word, cl::Event* event = nullptr);
    /// Copies an image's pixels, and leaves the padding of the rows in `to` as it is.
    void copyPixels(const cl::Buffer& from, const cl::Buffer& to, const ImageShape& shape, cl::Event* event);
    /// write() and read() wait until the transfer is done.
    void write(const HostImage& image, const cl::Buffer& to);
    HostImage read(const cl::Buffer& from, const ImageShape& shape);
    void copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes, cl::Event* event = nullptr);
    /// Pushes the images out of the caches by enqueueing a copy between two spare buffers of up to `bytes`.
    void evictCaches(std::size_t bytes);

    /// Null for a slot that has not been reserved.
    const cl::Buffer& slot(const std::string& name) { return slots_[name].buffer; }
    const cl::Image2DArray& imageObject(const Buffer& buffer) const {
        return imageObjects_.at(keyOf(buffer));
    }

private:
    static std::string keyOf(const Buffer& object) {
        return object.name + ' ' + object.shape.sizeText() + ' ' + object.shape.format.name();
    }

    void requireImageFormat(const cl::ImageFormat& format);
    cl::Image2DArray makeImageObject(const ImageShape& shape);

    DeviceContext& device_;
    TimedQueue& queue_;
    bool onlyGrow_;
    std::map<std::string, Slot> slots_;
    std::array<Slot, 2> eviction_;
    std::map<std::string, cl::Image2DArray> imageObjects_;
};

} // namespace gridlens
