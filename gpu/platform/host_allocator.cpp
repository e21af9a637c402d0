#include "gpu/platform/host_allocator.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"
#include "gpu/platform/free_memory.hpp"

#include <sys/mman.h>

namespace gridlens {
namespace {

class HeapAllocator : public HostAllocator {
public:
    std::shared_ptr<std::byte> allocate(std::size_t bytes) override {
        requireHostMemory(bytes);
        void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED) {
            throw Error(
                ErrorKind::Memory,
                Message(GRIDLENS_TEXT("This computer could not spare %1 of memory."), formatBytes(bytes)));
        }
#ifdef MADV_HUGEPAGE
        // Large pages make a photograph several times cheaper to touch for the first time, and to free.
        madvise(pages, bytes, MADV_HUGEPAGE);
#endif
        return {static_cast<std::byte*>(pages), [bytes](std::byte* start) { munmap(start, bytes); }};
    }
};

} // namespace

HostAllocator& heapAllocator() {
    static HeapAllocator allocator;
    return allocator;
}

std::uint64_t availableHostMemory() {
    return freeMemoryBelow("");
}

void requireHostMemory(std::uint64_t bytes) {
    constexpr std::uint64_t worthChecking = 64 << 20;
    if (bytes < worthChecking) {
        return;
    }
    if (const std::uint64_t available = availableHostMemory(); bytes > available) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT("The image needs %1 of memory, and only %2 is free."),
                            formatBytes(bytes), formatBytes(available)));
    }
}

} // namespace gridlens
