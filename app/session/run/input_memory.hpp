#pragma once

#include "gpu/platform/host_allocator.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace gridlens {

/// The memory that images are decoded into: the device's pinned memory if uploads start from there, otherwise
/// the heap. The device's thread sets which, and a decoder's thread allocates.
class InputMemory {
public:
    /// One decoder's allocator. It waits up to `patience` for a device being opened, then uses the heap.
    class Allocator : public HostAllocator {
    public:
        Allocator(InputMemory& memory, std::stop_token stop,
                  std::chrono::milliseconds patience = std::chrono::seconds(2))
            : memory_(memory), stop_(std::move(stop)), patience_(patience) {}

        std::shared_ptr<std::byte> allocate(std::size_t bytes) override;

    private:
        InputMemory& memory_;
        std::stop_token stop_;
        std::chrono::milliseconds patience_;
    };

    /// Makes allocators wait for offer(), because a device is being opened. This is the initial state.
    void expect();
    /// Sets the memory to allocate from, and ends the wait. Null stands for the heap.
    void offer(std::shared_ptr<HostAllocator> pinned);

private:
    std::mutex mutex_;
    std::condition_variable_any offered_;
    bool expected_ = true;
    std::shared_ptr<HostAllocator> pinned_;
};

} // namespace gridlens
