#include "gpu/runtime/transfers.hpp"

#include <cstring>

namespace gridlens {

Transfers::Transfers(DeviceContext& device, TimedQueue& queue, const Transfers* sibling)
    : device_(device), queue_(queue),
      pinnedSource_(sibling != nullptr ? sibling->pinnedSource_ : std::make_shared<PinnedAllocator>(device)),
      pinned_(*pinnedSource_), pageable_(heapAllocator()) {}

HostAllocator& Transfers::allocator(TransferMode mode) {
    return mode == TransferMode::Pinned ? pinned_ : pageable_;
}

HostImage Transfers::makeTarget(const ImageShape& shape, TransferMode mode) {
    HostImage target(shape, allocator(mode));
    std::byte* bytes = target.writableRow(0);
    for (std::size_t offset = 0; offset < shape.storageBytes(); offset += 4096) {
        bytes[offset] = {};
    }
    return target;
}

HostImage Transfers::unreadTarget(const ImageShape& shape) {
    if (unread_.isNull() || unread_.shape() != shape) {
        unread_ = {};
        unread_ = makeTarget(shape, TransferMode::HostPointer);
    }
    return unread_;
}

DeviceImage Transfers::wrap(const HostImage& image, cl_mem_flags access, Pairing& pairing) {
    // The device may cache an input, so a changed one needs a new buffer.
    if (!pairing.image.sharesStorage(image) ||
        (access == CL_MEM_READ_ONLY && pairing.revision != image.revision())) {
        const std::size_t bytes = image.shape().storageBytes();
        cl::Buffer buffer = device_.calls.create(
            {"clCreateBuffer", "CL_MEM_USE_HOST_PTR, " + bytesArgument(bytes)}, [&](cl_int* status) {
                return cl::Buffer(device_.context, access | CL_MEM_USE_HOST_PTR, bytes,
                                  const_cast<std::byte*>(image.row(0)), status);
            });
        pairing.buffer = std::move(buffer); // release the old buffer before the image that it wraps
        pairing.image = image;
        pairing.revision = image.revision();
    }
    return {pairing.buffer, image.shape()};
}

bool Transfers::wasUploaded(const HostImage& image, TransferMode mode) const {
    return resident_.image.sharesStorage(image) && resident_.revision == image.revision() &&
           residentMode_ == mode;
}

bool Transfers::isResident(const HostImage& image, const DeviceImage& on, TransferMode mode) const {
    return wasUploaded(image, mode) && resident_.buffer() == on.buffer();
}

void Transfers::upload(const HostImage& image, const DeviceImage& to, TransferMode mode) {
    const bool again = isResident(image, to, mode);
    if (!again) {
        resident_ = {};
        staged_ = image;
        if (mode != TransferMode::HostPointer &&
            (mode == TransferMode::Pinned) != pinnedSource_->owns(image.row(0))) {
            staged_ = crop(image, image.shape().bounds(), allocator(mode));
        }
    }
    CallLog& calls = device_.calls;
    const cl::CommandQueue& queue = queue_.queue();
    const std::size_t bytes = to.shape.storageBytes();
    if (again && mode == TransferMode::HostPointer) {
        // Move the buffer back to the host, or the device would keep its copy and the upload look free.
        calls.check({"clEnqueueMigrateMemObjects", "CL_MIGRATE_MEM_OBJECT_HOST"},
                    [&] { return queue.enqueueMigrateMemObjects({to.buffer}, CL_MIGRATE_MEM_OBJECT_HOST); });
    }
    queue_.record(
        {.kind = Command::Kind::Upload, .name = "upload"},
        [&](TimedQueue::Events& events) {
            if (mode == TransferMode::Mapped) {
                mapAndUnmap(to, CL_MAP_WRITE_INVALIDATE_REGION, events,
                            [&](void* mapped) { std::memcpy(mapped, staged_.row(0), bytes); });
            } else if (mode == TransferMode::HostPointer) {
                calls.check({"clEnqueueMigrateMemObjects", bytesArgument(bytes)}, [&] {
                    return queue.enqueueMigrateMemObjects({to.buffer}, 0, nullptr, &events.first);
                });
            } else {
                calls.check({"clEnqueueWriteBuffer", "non-blocking, " + bytesArgument(bytes)}, [&] {
                    return queue.enqueueWriteBuffer(to.buffer, CL_FALSE, 0, bytes, staged_.row(0), nullptr,
                                                    &events.first);
                });
            }
        },
        isByMapping(mode));
    resident_ = {image, image.revision(), to.buffer};
    residentMode_ = mode;
}

void Transfers::download(const DeviceImage& from, HostImage& image, TransferMode mode) {
    const std::size_t bytes = from.shape.storageBytes();
    std::byte* target = image.writableRow(0);
    queue_.record(
        {.kind = Command::Kind::Download, .name = "download"},
        [&](TimedQueue::Events& events) {
            if (isByMapping(mode)) {
                mapAndUnmap(from, CL_MAP_READ, events, [&](void* mapped) {
                    if (mapped != target) {
                        std::memcpy(target, mapped, bytes);
                    }
                });
            } else {
                device_.calls.check({"clEnqueueReadBuffer", "non-blocking, " + bytesArgument(bytes)}, [&] {
                    return queue_.queue().enqueueReadBuffer(from.buffer, CL_FALSE, 0, bytes, target, nullptr,
                                                            &events.first);
                });
            }
        },
        isByMapping(mode));
}

void Transfers::mapAndUnmap(const DeviceImage& image, cl_map_flags access, TimedQueue::Events& events,
                            const std::function<void(void*)>& use) {
    const cl::CommandQueue& queue = queue_.queue();
    const std::size_t bytes = image.shape.storageBytes();
    const char* flag = access == CL_MAP_READ ? "CL_MAP_READ, " : "CL_MAP_WRITE_INVALIDATE_REGION, ";
    void* mapped =
        device_.calls.create({"clEnqueueMapBuffer", flag + bytesArgument(bytes)}, [&](cl_int* status) {
            return queue.enqueueMapBuffer(image.buffer, CL_TRUE, access, 0, bytes, nullptr, &events.first,
                                          status);
        });
    use(mapped);
    device_.calls.check({"clEnqueueUnmapMemObject"}, [&] {
        return queue.enqueueUnmapMemObject(image.buffer, mapped, nullptr, &events.last);
    });
}

void Transfers::forget() {
    for (Pairing* pairing : {&resident_, &wrappedInput_, &wrappedOutput_}) {
        pairing->buffer = {};
        pairing->image = {};
    }
    staged_ = {};
}

} // namespace gridlens
