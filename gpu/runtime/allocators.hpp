#pragma once

#include "gpu/platform/host_allocator.hpp"
#include "gpu/runtime/device_context.hpp"

#include <mutex>
#include <set>

namespace gridlens {

/// Host memory that the device can copy from and to directly. Its storage keeps the context alive.
class PinnedAllocator : public HostAllocator, public std::enable_shared_from_this<PinnedAllocator> {
public:
    explicit PinnedAllocator(DeviceContext& device);

    /// An image too large to run whole gets ordinary memory: only its bands are ever transferred.
    std::shared_ptr<std::byte> allocate(std::size_t bytes) override;
    bool owns(const std::byte* start) const;

private:
    cl::Context context_;
    cl::CommandQueue queue_; ///< not the engine's queue, because storage is freed on any thread
    std::mutex queueMutex_;  ///< PoCL's basic device deadlocks if two threads use one queue at once
    std::uint64_t largest_;
    bool pinsGivenMemory_; ///< whether the driver is known to pin what CL_MEM_USE_HOST_PTR gives it
    mutable std::mutex mutex_;
    std::set<const std::byte*> blocks_;
};

/// Hands freed blocks out again while the size stays the same, as it does while a slider is dragged.
class RecyclingAllocator : public HostAllocator {
public:
    /// `source` must outlive this allocator, but need not outlive the blocks handed out.
    explicit RecyclingAllocator(HostAllocator& source) : source_(source) {}

    std::shared_ptr<std::byte> allocate(std::size_t bytes) override;

private:
    struct Spare {
        std::mutex mutex;
        std::size_t blockBytes = 0;
        std::vector<std::shared_ptr<std::byte>> blocks;
    };

    HostAllocator& source_;
    std::shared_ptr<Spare> spare_ = std::make_shared<Spare>();
};

} // namespace gridlens
