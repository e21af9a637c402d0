#pragma once

#include "gpu/core/image.hpp"

#include <atomic>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gridlens::runner {

enum class Topic : char {
    // To the helper. All but Stop are calls, of which one is under way at a time.
    Preview,
    Measure,
    Floor,
    Tune,
    Compare,
    Sweep,
    SizeSeries,
    RunFromCold,
    ProgramBinaries,
    Resolve,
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

/// Owns an open file, or nothing.
class Descriptor {
public:
    Descriptor() = default;
    /// Takes what a system call gave, and throws its error if that is negative.
    explicit Descriptor(int number);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_ = -1;
};

/// Throws what errno says, unless a system call has succeeded.
void requireSystemCall(bool succeeded);

/// One end of the connection between a program and its helper process: a socket for values, and shared memory
/// for pixels. The memory has no name, so it goes with the two processes however they end.
class Link {
public:
    /// Where the helper finds them.
    static constexpr int helperSocket = 3;
    static constexpr int helperMemory = 4;

    /// What the helper tells without a system call, so that no measurement is disturbed.
    struct Status {
        std::atomic<std::uint64_t> kernelRun; ///< another number for each run of a user's kernel; else 0
        std::atomic<double> share;            ///< of the call
    };

    Link(Descriptor socket, Descriptor memory);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link();

    Status& status() { return *status_; }
    int socket() const { return socket_.number(); }

    /// The images of one call are not sent again with the next. Nothing happens if the other end has gone.
    void send(const Packet& packet);

    // One thread may use these two while another uses the rest.
    /// Waits for some bytes. False if the other end has gone.
    bool receive();
    /// A packet that has been received whole, still packed.
    std::optional<std::string> takeFrame();

    static Topic topicOf(const std::string& frame) { return static_cast<Topic>(frame.at(0)); }
    Packet unpack(const std::string& frame, HostAllocator& allocator);

private:
    Descriptor socket_;
    Descriptor memory_;
    Status* status_ = nullptr;
    std::string received_;
    std::set<std::string> heldThere_;
    std::map<std::string, HostImage> heldHere_;
};

} // namespace gridlens::runner
