#pragma once

#include "gpu/core/memory_layout.hpp"
#include "gpu/core/plan.hpp"
#include "gpu/runtime/timed_queue.hpp"

namespace gridlens {

/// Pixels in the device's memory.
struct DeviceImage {
    cl::Buffer buffer;
    ImageShape shape;
};

/// Where a buffer or an image object starts. PoCL 3 crashes if a copy is given a sub-buffer instead.
struct MemoryPlace {
    cl::Memory memory;
    std::size_t start = 0;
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
    void fill(const cl::Buffer& buffer, std::size_t bytes, std::uint32_t word, cl::Event* event = nullptr,
              std::size_t offset = 0);
    /// Enqueues a copy of any way but Channels.
    void perform(const BufferCopy& copy, const MemoryPlace& from, const MemoryPlace& to,
                 cl::Event* event = nullptr);
    /// The part of `whole` from `start`, which is a multiple of 4096.
    cl::Buffer partOf(cl::Buffer whole, std::size_t start, std::size_t bytes);
    /// A buffer or an image object that is the host's own memory.
    cl::Memory wrap(const Buffer& buffer, std::byte* host);
    /// write() and read() wait until the transfer is done.
    void write(const HostImage& image, const cl::Buffer& to);
    HostImage read(const cl::Buffer& from, const ImageShape& shape);
    void write(const void* bytes, const cl::Buffer& to, std::size_t start, std::size_t count);
    void read(const cl::Buffer& from, std::size_t start, std::size_t count, void* bytes);
    void copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes, cl::Event* event = nullptr);
    /// Pushes the images out of the caches by enqueueing a copy between two spare buffers of up to `bytes`.
    void evictCaches(std::size_t bytes);

    /// A small buffer that is filled with zeros again at each call.
    const cl::Buffer& zeroedCounter();
    /// Null for a slot that has not been reserved.
    const cl::Buffer& slot(const std::string& name) { return slots_[name].buffer; }
    const cl::Memory& imageObject(const Buffer& buffer) const { return imageObjects_.at(keyOf(buffer)); }

private:
    static std::string keyOf(const Buffer& object) {
        return object.name + ' ' + object.shape.sizeText() + ' ' + object.shape.format.name() +
               (object.normalised ? " normalised" : "");
    }

    void requireImageFormat(const cl::ImageFormat& format, cl_mem_object_type type);
    cl::Memory makeImageObject(const Buffer& object, std::byte* host = nullptr);

    DeviceContext& device_;
    TimedQueue& queue_;
    bool onlyGrow_;
    std::map<std::string, Slot> slots_;
    std::array<Slot, 2> eviction_;
    Slot counter_;
    std::map<std::string, cl::Memory> imageObjects_;
};

} // namespace gridlens
