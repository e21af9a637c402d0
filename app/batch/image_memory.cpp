#include "app/batch/image_memory.hpp"

#include "gpu/base/error.hpp"
#include "gpu/core/image.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridlens {
namespace {

/// Rounds up by at most an eighth, so that images of nearly equal size can reuse each other's blocks.
std::size_t blockSizeFor(std::size_t bytes) {
    return roundUp(bytes, std::max<std::size_t>(std::bit_floor(bytes) / 8, 4096));
}

} // namespace

std::shared_ptr<std::byte> ImageMemory::Allocator::allocate(std::size_t bytes) {
    Block claimed = memory_.claim(bytes, use_, source_, std::exchange(first_, false));
    const std::shared_ptr<Block> block(new Block(std::move(claimed)),
                                       [&memory = memory_, use = use_](Block* done) {
                                           memory.release(std::move(*std::unique_ptr<Block>(done)), use);
                                       });
    if (!block->storage) {
        try {
            block->storage = source_ ? source_->allocate(block->bytes) : nullptr;
        } catch (const Error&) {
            block->source = nullptr; // a failing device is not the file's fault: its run will tell
        }
    }
    if (!block->storage) {
        block->storage = heapAllocator().allocate(block->bytes);
    }
    return {block, block->storage.get()};
}

ImageMemory::Block ImageMemory::claim(std::size_t bytes, Use use,
                                      const std::shared_ptr<HostAllocator>& source, bool mayWait) {
    // Large images are not rounded up, or one that only just fits would be refused.
    constexpr std::size_t large = 256 << 20;
    Block block{source, bytes < large ? blockSizeFor(bytes) : bytes};
    std::unique_lock lock(mutex_);
    // An output waits only while other outputs hold memory: every input may be waiting for its own output.
    released_.wait(lock, [&] {
        return !mayWait || used() + block.bytes <= limit_ || (use == Use::Input ? used() : usedFor(use)) == 0;
    });
    const auto fitting = std::ranges::find_if(spare_, [&](const Block& spare) {
        return spare.source == source && spare.bytes >= bytes && spare.bytes <= 4 * block.bytes &&
               used() + spare.bytes <= std::max(limit_, used() + block.bytes);
    });
    if (fitting != spare_.end()) {
        block = std::move(*fitting);
        spare_.erase(fitting);
    } else if (!spare_.empty()) {
        spare_.pop_front(); // so there are never more blocks than were once in use together
    }
    usedFor(use) += block.bytes;
    while (!spare_.empty() && held() > limit_) {
        spare_.pop_front();
    }
    peak_ = std::max(peak_, held());
    return block;
}

void ImageMemory::release(Block block, Use use) {
    const std::scoped_lock lock(mutex_);
    usedFor(use) -= block.bytes;
    if (block.storage) {
        spare_.push_back(std::move(block));
    }
    released_.notify_all();
}

std::uint64_t ImageMemory::held() const {
    std::uint64_t bytes = used();
    for (const Block& block : spare_) {
        bytes += block.bytes;
    }
    return bytes;
}

std::uint64_t ImageMemory::peakBytes() const {
    const std::scoped_lock lock(mutex_);
    return peak_;
}

} // namespace gridlens
