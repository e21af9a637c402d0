#pragma once

#include "gpu/platform/host_allocator.hpp"

#include <array>
#include <condition_variable>
#include <list>
#include <mutex>

namespace gridlens {

/// The host memory of a batch's images. It uses blocks again for images of other sizes, and makes a file wait
/// while the limit is reached. A file goes ahead if waiting could free no memory, so the limit is passed by
/// at most one input and one output. It must outlive its images.
class ImageMemory {
public:
    enum class Use { Input, Output };

    /// Supplies one file's input or output, from `source` or else from the heap.
    class Allocator : public HostAllocator {
    public:
        Allocator(ImageMemory& memory, Use use, std::shared_ptr<HostAllocator> source)
            : memory_(memory), use_(use), source_(std::move(source)) {}

        std::shared_ptr<std::byte> allocate(std::size_t bytes) override;

    private:
        ImageMemory& memory_;
        Use use_;
        std::shared_ptr<HostAllocator> source_;
        bool first_ = true; ///< only the first allocation may wait; a later one would wait for itself
    };

    explicit ImageMemory(std::uint64_t limit) : limit_(limit) {}

    /// The most bytes that were held at once, spare blocks included.
    std::uint64_t peakBytes() const;

private:
    struct Block {
        std::shared_ptr<HostAllocator> source;
        std::size_t bytes = 0;
        std::shared_ptr<std::byte> storage; ///< null until it is allocated
    };

    Block claim(std::size_t bytes, Use use, const std::shared_ptr<HostAllocator>& source, bool mayWait);
    void release(Block block, Use use);
    std::uint64_t& usedFor(Use use) { return used_.at(static_cast<std::size_t>(use)); }
    std::uint64_t used() const { return used_[0] + used_[1]; }
    std::uint64_t held() const;

    std::uint64_t limit_;
    mutable std::mutex mutex_;
    std::condition_variable released_;
    std::array<std::uint64_t, 2> used_{};
    std::list<Block> spare_; ///< released blocks, kept for reuse; the longest unused first
    std::uint64_t peak_ = 0;
};

} // namespace gridlens
