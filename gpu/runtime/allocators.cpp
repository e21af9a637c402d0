#include "gpu/runtime/allocators.hpp"

#include <algorithm>

namespace gridlens {

PinnedAllocator::PinnedAllocator(DeviceContext& device)
    : context_(device.context),
      queue_(device.calls.create(
          {"clCreateCommandQueue"},
          [&](cl_int* status) { return cl::CommandQueue(device.context, device.device, 0, status); })),
      largest_(std::min(device.info.maxBufferBytes, device.info.usableBytes())),
      pinsGivenMemory_(std::ranges::count(device.info.extensions, "cl_nv_device_attribute_query") > 0) {}

std::shared_ptr<std::byte> PinnedAllocator::allocate(std::size_t bytes) {
    constexpr std::size_t page = 4096;
    std::size_t padded = bytes + page; // drivers align to less than a page
    if (padded > largest_) {
        return heapAllocator().allocate(bytes);
    }
    requireHostMemory(padded);
    const CallLog::Stage stage(CallStage::Memory);
    CallLog calls;
    // While NVIDIA's driver allocates pinned memory, no thread of the process can map memory: 0.3 s for
    // 500 MB, in which the window stands still. Pinning pages that are there already blocks nobody.
    constexpr std::size_t longToAllocate = 32 << 20;
    const std::shared_ptr<std::byte> given =
        pinsGivenMemory_ && bytes >= longToAllocate ? heapAllocator().allocate(padded) : nullptr;
    for (std::size_t at = 0; given && at < padded; at += page) {
        given.get()[at] = {};
    }
    const cl::Buffer buffer = calls.create(
        {"clCreateBuffer",
         (given ? "CL_MEM_USE_HOST_PTR, " : "CL_MEM_ALLOC_HOST_PTR, ") + bytesArgument(padded)},
        [&](cl_int* status) {
            return cl::Buffer(context_,
                              CL_MEM_READ_WRITE | (given ? CL_MEM_USE_HOST_PTR : CL_MEM_ALLOC_HOST_PTR),
                              padded, given.get(), status);
        });
    void* const mapped = calls.create(
        {"clEnqueueMapBuffer", "CL_MAP_READ | CL_MAP_WRITE, " + bytesArgument(padded)}, [&](cl_int* status) {
            const std::scoped_lock lock(queueMutex_);
            return queue_.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, padded, nullptr,
                                           nullptr, status);
        });
    void* aligned = mapped;
    auto* const start = static_cast<std::byte*>(std::align(page, bytes, aligned, padded));
    {
        const std::scoped_lock lock(mutex_);
        blocks_.insert(start);
    }
    // A pair releases its second, the buffer, before the memory that the buffer uses.
    return {start,
            [self = shared_from_this(), held = std::pair(given, buffer), mapped](const std::byte* block) {
                {
                    const std::scoped_lock lock(self->mutex_);
                    self->blocks_.erase(block);
                }
                const std::scoped_lock lock(self->queueMutex_);
                CallLog last;
                last.attempt({"clEnqueueUnmapMemObject"},
                             [&] { return self->queue_.enqueueUnmapMemObject(held.second, mapped); });
                last.attempt({"clFinish"}, [&] { return self->queue_.finish(); });
            }};
}

bool PinnedAllocator::owns(const std::byte* start) const {
    const std::scoped_lock lock(mutex_);
    return blocks_.contains(start);
}

std::shared_ptr<std::byte> RecyclingAllocator::allocate(std::size_t bytes) {
    std::shared_ptr<std::byte> block;
    {
        const std::scoped_lock lock(spare_->mutex);
        if (std::exchange(spare_->blockBytes, bytes) != bytes) {
            spare_->blocks.clear();
        } else if (!spare_->blocks.empty()) {
            block = std::move(spare_->blocks.back());
            spare_->blocks.pop_back();
        }
    }
    if (!block) {
        block = source_.allocate(bytes);
    }
    return {block.get(), [weakSpare = std::weak_ptr(spare_), block, bytes](const std::byte*) {
                // During a drag, several results are on their way to the screen at once.
                const std::size_t mostKept = bytes <= (64 << 20) ? 4 : 2;
                if (const auto spare = weakSpare.lock()) {
                    const std::scoped_lock lock(spare->mutex);
                    if (spare->blockBytes == bytes && spare->blocks.size() < mostKept) {
                        spare->blocks.push_back(block);
                    }
                }
            }};
}

} // namespace gridlens
