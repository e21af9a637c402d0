#pragma once

#include "gpu/remote/frames.hpp"
#include "gpu/remote/pixels.hpp"

namespace gridlens::remote {

/// Makes the reply to one call of a server's frames, and trusts none of them.
class ArrivingReply {
public:
    /// The arguments must outlive this object.
    ArrivingReply(const RunnerCall& call, const CallContext& context, const DeviceInfo& device)
        : call_(call), context_(context), device_(device) {}

    /// Passes on progress and partial results, and gives the reply with the last frame. Throws what the
    /// server threw, or that a frame is damaged.
    std::optional<RunnerReply> take(const Frame& frame);
    /// How long the server worked on the call, by its own clock.
    double workNs() const { return workNs_; }

private:
    void takePixels(const Frame& frame);
    RunnerReply takeDone(const Frame& frame);
    /// The most bytes that the images of an honest reply have together.
    std::uint64_t mostImageBytes() const;
    HostAllocator& memory() const {
        return context_.resultMemory != nullptr ? *context_.resultMemory : heapAllocator();
    }

    const RunnerCall& call_;
    const CallContext& context_;
    const DeviceInfo& device_;
    std::vector<ArrivingImage> images_;
    std::uint64_t imageBytes_ = 0;
    double workNs_ = 0;
};

/// Throws the error of a Failed frame, and does nothing for any other.
void throwIfFailed(const Frame& frame);

} // namespace gridlens::remote
