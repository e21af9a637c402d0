#pragma once

#include "gpu/core/plan.hpp"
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

    /// A buffer for the caller to keep.
    Slot allocate(std::size_t bytes);
    /// A size of 0 means that the buffer is not needed; it is kept if there is room.
    void reserve(const BufferSizes& sizes);
    void fill(const cl::Buffer& buffer, std::size_t bytes, std::uint32_t word, cl::Event* event = nullptr);
    /// Copies an image's pixels, and leaves the padding of the rows in `to` as it is.
    void copyPixels(const cl::Buffer& from, const cl::Buffer& to, const ImageShape& shape, cl::Event* event);
    /// Both wait until they are done.
    void write(const HostImage& image, const cl::Buffer& to);
    HostImage read(const cl::Buffer& from, const ImageShape& shape);
    void copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes, cl::Event* event = nullptr);
    /// Enqueues a copy of other memory, of `bytes` or what a small device can spare.
    void evictCaches(std::size_t bytes);

    const cl::Buffer& input() const { return slots_[0].buffer; }
    const cl::Buffer& result(std::size_t which) const { return slots_.at(1 + which).buffer; }
    const cl::Buffer& scratch() const { return slots_[3].buffer; }
    /// Null for a plan that needs none.
    cl::Image2DArray imageObject(const Plan& plan) const;

private:
    struct ImageObject {
        ImageShape shape;
        cl::Image2DArray image;
    };

    void requireImageFormat(const cl::ImageFormat& format);
    void reserveImageObjects(const std::vector<ImageShape>& shapes);

    DeviceContext& device_;
    TimedQueue& queue_;
    bool onlyGrow_;
    std::array<Slot, 4> slots_;
    std::array<Slot, 2> eviction_;
    std::vector<ImageObject> imageObjects_;
};

} // namespace gridlens
