#pragma once

#include "gpu/platform/pipes.hpp"
#include "gpu/remote/address.hpp"
#include "gpu/remote/frames.hpp"

#include <condition_variable>
#include <deque>
#include <thread>

namespace gridlens {

/// How far a link to another computer is.
struct LinkStatus {
    enum class State { Closed, Connecting, Copying, Queued, Ready, Lost };

    State state = State::Closed;
    Message detail; ///< the latest that ssh or the launcher has said, or why the link is lost
    std::optional<std::string> question; ///< what ssh asks, until it is answered
};

namespace remote {

/// One run of ssh. Its thread copies the helper, starts it, and then receives its frames, so that no caller's
/// stop costs the login or the place in a queue.
class Connection {
public:
    struct Listener {
        std::function<void(const LinkStatus&)> changed; ///< called on any thread
        bool answersQuestions = false;                  ///< else ssh asks on the terminal
    };

    Connection(HostAddress address, Listener listener);

    LinkStatus status() const;
    /// Answers ssh's question; nothing refuses it.
    void answer(const std::optional<std::string>& text);
    /// Ends the link, without waiting. Whoever uses it gets ErrorKind::Cancelled.
    void close() { thread_.request_stop(); }
    /// Ends the link as lost, for this reason.
    void abandon(const Message& reason);

    // These throw ErrorKind::Link if the link is lost. They are for one thread at a time.
    /// Waits for the server's first frame.
    const Frame& hello(const Progress& progress);
    void send(const Frame& frame);
    /// Waits for the next frame.
    Frame receive(const Progress& progress);

private:
    void run(const std::stop_token& stop);
    /// Does what the lines of the deployment's script ask for, until the launcher starts.
    void deploy(const std::stop_token& stop);
    void receiveFrames(const std::stop_token& stop);
    void sendHeartbeat();
    /// Reads what ssh has printed or asks. Throws if it has ended, or the link is being closed.
    void listen(const std::stop_token& stop);
    void change(const std::function<void(LinkStatus&)>& edit);
    void throwIfEnded() const;
    Error loss();

    HostAddress address_;
    Listener listener_;
    std::string nonce_;
    FrameStream frames_{nonce_};
    std::optional<AskPass> askPass_;
    std::optional<PipedProcess> ssh_;
    std::mutex sending_; ///< held while a frame is written
    std::chrono::steady_clock::time_point lastHeartbeat_;
    std::string received_;
    std::string errors_; ///< the end of ssh's standard error

    mutable std::mutex mutex_; ///< guards the next four
    LinkStatus status_{LinkStatus::State::Connecting};
    std::optional<Frame> hello_;
    std::deque<Frame> inbox_;
    std::size_t inboxBytes_ = 0;
    std::condition_variable_any wake_;
    std::jthread thread_;
};

} // namespace remote
} // namespace gridlens
