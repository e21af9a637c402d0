#pragma once

#include "gpu/runtime/allocators.hpp"
#include "gpu/runtime/buffers.hpp"

namespace gridlens {

/// Whether a mode maps or migrates buffers, rather than reading and writing them.
constexpr bool isByMapping(TransferMode mode) {
    return mode == TransferMode::Mapped || mode == TransferMode::HostPointer;
}

/// Moves images between the host and the device, and knows which image the device holds. Callers resolve
/// TransferMode::Auto first.
class Transfers {
public:
    /// `sibling`, if any, has the same context, and shares its pinned memory.
    Transfers(DeviceContext& device, TimedQueue& queue, const Transfers* sibling);

    HostAllocator& allocator(TransferMode mode);
    std::shared_ptr<HostAllocator> pinnedMemory() const { return pinnedSource_; }
    /// An image to download into, with its pages already touched.
    HostImage makeTarget(const ImageShape& shape, TransferMode mode);
    /// For HostPointer: the image for a result that is not downloaded. It is reused, as a device buffer is.
    HostImage unreadTarget(const ImageShape& shape);

    /// For HostPointer: a device image that is the host image's own memory.
    DeviceImage wrapInput(const HostImage& image) { return wrap(image, CL_MEM_READ_ONLY, wrappedInput_); }
    DeviceImage wrapOutput(const HostImage& image) { return wrap(image, CL_MEM_READ_WRITE, wrappedOutput_); }

    /// Whether the latest upload was of this image, unchanged and in this mode, to whatever buffer.
    bool wasUploaded(const HostImage& image, TransferMode mode) const;
    bool isResident(const HostImage& image, const DeviceImage& on, TransferMode mode) const;
    void upload(const HostImage& image, const DeviceImage& to, TransferMode mode);
    void download(const DeviceImage& from, HostImage& image, TransferMode mode);
    /// Lets go of every host image and of the buffers tied to them. The queue must be idle.
    void forget();

private:
    /// A host image at one revision, and the buffer that stands for it.
    struct Pairing {
        HostImage image;
        std::uint64_t revision = 0;
        cl::Buffer buffer;
    };

    DeviceImage wrap(const HostImage& image, cl_mem_flags access, Pairing& pairing);
    void mapAndUnmap(const DeviceImage& image, cl_map_flags access, TimedQueue::Events& events,
                     const std::function<void(void*)>& use);

    DeviceContext& device_;
    TimedQueue& queue_;
    std::shared_ptr<PinnedAllocator> pinnedSource_;
    RecyclingAllocator pinned_;
    RecyclingAllocator pageable_;
    Pairing wrappedInput_;
    Pairing wrappedOutput_;
    Pairing resident_;
    TransferMode residentMode_ = TransferMode::Auto;
    HostImage unread_;
    HostImage staged_; ///< the uploaded image, in the kind of host memory that its mode needs
};

} // namespace gridlens
