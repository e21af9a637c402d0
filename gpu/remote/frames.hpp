#pragma once

#include "gpu/helper/wire.hpp"

// What crosses the link to another computer. docs/architecture.md has the order of the frames.
namespace gridlens::remote {

/// The caller writes a byte between the frames this often. A server that misses twelve ends, since its sshd
/// may take hours to notice a laptop that has gone to sleep.
inline constexpr std::chrono::seconds heartbeatTime(5);

enum class Topic : char {
    // To the server.
    Open,   ///< a runner's number, its device, its use and the transfer mode
    Forget, ///< the numbers of runners, and those of images
    Sample, ///< an image's number, a sample's name and its fingerprint. Done says whether that matched
    Call,
    Idle,
    Stop,
    // Both ways: a PixelPiece.
    Pixels,
    // From the server.
    Hello,   ///< its devices, and its advice on drivers
    Tick,    ///< the share of the call that is done
    Partial, ///< a RunnerReply
    Done,
    Failed,
    Bye, ///< it has been idle for too long, and ends
    Last = Bye,
};

struct Frame {
    Topic topic = Topic::Stop;
    std::uint64_t call = 0; ///< a reply has the number of what it answers
    std::string bytes;

    template <typename... Items>
    static Frame of(Topic topic, std::uint64_t call, const Items&... items) {
        return {topic, call, helper::pack(helper::Topic::Done, items...).bytes};
    }

    /// Throws if the bytes are damaged.
    template <typename... Items>
    void read(Items&... items) const {
        const helper::Packet packet{.bytes = bytes};
        helper::Reader(packet, helper::Reader::Numbers::Times)(items...);
    }
};

/// Frames in a stream of bytes. Each starts with a mark that is new for each link, so that whatever else is
/// printed between them does no harm. Each is compressed, and has a checksum.
class FrameStream {
public:
    explicit FrameStream(const std::string& nonce) : mark_("\2" + nonce) {}

    std::string encode(const Frame& frame) const;
    /// Takes the next whole frame, and all before it, from `received`. Throws if that is damaged.
    std::optional<Frame> take(std::string& received) const;

private:
    std::string mark_;
};

/// The error for a far answer that helper::requireSound() has refused; any other error as it is.
Error blamingLink(const Error& error, const std::string& host);

} // namespace gridlens::remote
