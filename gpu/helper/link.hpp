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

namespace gridlens::helper {

enum class Topic : char {
    // To the helper. One Call, Simulate or Trace is under way at a time.
    Call,
    Simulate,
    Trace,
    Stop,
    // From the helper. Each call ends with Done or Failed.
    Partial,
    Done,
    Failed,
    Last = Failed,
};

/// Serialised values, and the images that they refer to.
struct Packet {
    Topic topic = Topic::Stop;
    std::string bytes;
    std::vector<HostImage> images;
};

/// Sends packets between a program and its helper process: values through the socket, and pixels through the
/// shared memory.
class Link {
public:
    /// What the helper reports through the shared page: a system call would disturb a measurement.
    struct Status {
        std::atomic<std::uint64_t> kernelRun; ///< numbers each run of a user's kernel; 0 between runs
        std::atomic<double> share;            ///< the share of the call that is done, 0 to 1
    };

    explicit Link(Channel& channel) : channel_(channel) {}

    Status& status() { return *static_cast<Status*>(channel_.sharedPage()); }

    /// Sends a packet, but no pixels that the previous call sent. Does nothing if the other end has gone.
    void send(const Packet& packet);

    // One thread may use receive() and takeFrame() while another uses the other functions.
    /// Waits for some bytes. False if the other end has gone.
    bool receive() { return channel_.receive(received_); }
    /// The next packet that has arrived whole, as bytes for unpack().
    std::optional<std::string> takeFrame();

    static Topic topicOf(const std::string& frame) { return static_cast<Topic>(frame.at(0)); }
    Packet unpack(const std::string& frame, HostAllocator& allocator);

private:
    Channel& channel_;
    std::string received_;
    std::set<std::string> heldThere_;
    std::map<std::string, HostImage> heldHere_;
};

} // namespace gridlens::helper
