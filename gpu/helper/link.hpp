#pragma once

#include "gpu/core/image.hpp"
#include "gpu/platform/child_process.hpp"

#include <atomic>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gridlens::runner {

enum class Topic : char {
    // To the helper. One Call or Simulate is under way at a time.
    Call,
    Simulate,
    Stop,
    // From the helper. Each call ends with Done or Failed.
    Partial,
    Done,
    Failed,
};

/// Values as bytes, and the images that those refer to.
struct Packet {
    Topic topic = Topic::Stop;
    std::string bytes;
    std::vector<HostImage> images;
};

/// Sends packets between a program and its helper process: values through the socket, and pixels through the
/// shared memory.
class Link {
public:
    /// What the helper tells without a system call, so that no measurement is disturbed.
    struct Status {
        std::atomic<std::uint64_t> kernelRun; ///< another number for each run of a user's kernel; else 0
        std::atomic<double> share;            ///< of the call
    };

    explicit Link(Channel& channel) : channel_(channel) {}

    Status& status() { return *static_cast<Status*>(channel_.sharedPage()); }

    /// The images of one call are not sent again with the next. Nothing happens if the other end has gone.
    void send(const Packet& packet);

    // One thread may use these two while another uses the rest.
    /// Waits for some bytes. False if the other end has gone.
    bool receive() { return channel_.receive(received_); }
    /// A packet that has been received whole, still packed.
    std::optional<std::string> takeFrame();

    static Topic topicOf(const std::string& frame) { return static_cast<Topic>(frame.at(0)); }
    Packet unpack(const std::string& frame, HostAllocator& allocator);

private:
    Channel& channel_;
    std::string received_;
    std::set<std::string> heldThere_;
    std::map<std::string, HostImage> heldHere_;
};

} // namespace gridlens::runner
