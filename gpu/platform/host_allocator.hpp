#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace gridlens {

/// Supplies the storage of host images. Safe to call from any thread.
class HostAllocator {
public:
    virtual ~HostAllocator() = default;

    /// Page-aligned and not initialised; it may outlive the allocator. Throws a memory error.
    virtual std::shared_ptr<std::byte> allocate(std::size_t bytes) = 0;
};

/// Ordinary pageable memory.
HostAllocator& heapAllocator();

/// The bytes that this process can still use without being killed for it.
std::uint64_t availableHostMemory();

/// Throws a memory error unless `bytes` are available. Linux would grant them, then kill the process.
void requireHostMemory(std::uint64_t bytes);

} // namespace gridlens
