#include "app/session/run/input_memory.hpp"

#include "gpu/base/progress.hpp"

namespace gridlens {

std::shared_ptr<std::byte> InputMemory::Allocator::allocate(std::size_t bytes) {
    std::unique_lock lock(memory_.mutex_);
    memory_.offered_.wait_for(lock, stop_, patience_, [this] { return !memory_.expected_; });
    const std::shared_ptr<HostAllocator> pinned = memory_.expected_ ? nullptr : memory_.pinned_;
    lock.unlock();
    Progress{stop_}.throwIfStopped();
    try {
        return (pinned ? *pinned : heapAllocator()).allocate(bytes);
    } catch (const Error&) {
        return heapAllocator().allocate(bytes); // the run reports a device's failure, not the decoder
    }
}

void InputMemory::expect() {
    const std::scoped_lock lock(mutex_);
    expected_ = true;
}

void InputMemory::offer(std::shared_ptr<HostAllocator> pinned) {
    const std::scoped_lock lock(mutex_);
    pinned_.swap(pinned); // the old allocator may close a device, so it is freed after the unlock
    expected_ = false;
    offered_.notify_all();
}

} // namespace gridlens
