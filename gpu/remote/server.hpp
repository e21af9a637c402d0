#pragma once

#include "gpu/helper/router.hpp"
#include "gpu/remote/frames.hpp"
#include "gpu/remote/pixels.hpp"

#include <mutex>
#include <thread>

namespace gridlens::remote {

/// The far end of a link: it keeps runners and images by their numbers, and does the calls.
class Server {
public:
    /// `send` is called from two threads, but never from both at once.
    explicit Server(std::function<void(const Frame&)> send) : send_(std::move(send)) {}

    /// Takes a frame. A call goes on in the background, until it ends or any other frame comes.
    void take(const Frame& frame);
    /// Tells how far the call is, and sends its latest partial result. Returns whether a call is under way.
    bool tick();

private:
    void send(const Frame& frame);
    void prepare(const Frame& frame);
    void answer(const Frame& frame, const std::stop_token& stop);
    Frame makeSampleImage(const Frame& frame, const Progress& progress);
    Frame perform(const Frame& frame, const Progress& progress);
    HostAllocator& memory() const { return pinned_ ? *pinned_ : heapAllocator(); }

    std::function<void(const Frame&)> send_;
    std::mutex sending_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>(std::filesystem::path());
    WinnerRecords toldWinners_;
    std::map<std::uint64_t, std::unique_ptr<Runner>> runners_;
    std::shared_ptr<HostAllocator> pinned_;
    std::map<std::uint64_t, ArrivingImage> images_;
    std::optional<Error> unreported_; ///< of a frame that has no answer; the next call gets it

    std::mutex progressing_;
    std::uint64_t call_ = 0; ///< 0 between calls
    double share_ = 0;
    std::optional<RunnerReply> partial_;
    std::jthread worker_;
};

} // namespace gridlens::remote
