#include "gpu/remote/connection.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/remote/deployment.hpp"

#include <random>

namespace gridlens::remote {
namespace {

using LinkState = LinkStatus::State;

/// A server ticks several times a second during a call, but not while it opens a device or stops a compiler.
constexpr std::chrono::seconds longestSilence(120);

std::string newNonce() {
    std::random_device entropy;
    return checksum(std::to_string(entropy()) + " " + std::to_string(entropy()));
}

std::vector<std::string> sshCommand(const std::string& host) {
    const std::filesystem::path ssh = findProgram("ssh");
    if (ssh.empty()) {
        throw Error(ErrorKind::Link,
                    Message(GRIDLENS_TEXT("Another computer is reached with ssh, which is not installed. On "
                                          "Debian and Ubuntu: sudo apt install openssh-client")));
    }
    // No terminal, and nothing forwarded. A dead link shows after 20 s. The script comes as input, since the
    // login shell may be any.
    return {ssh.string(), "-T",
            "-a",         "-x",
            "-o",         "ClearAllForwardings=yes",
            "-o",         "RemoteCommand=none",
            "-o",         "ServerAliveInterval=5",
            "-o",         "ServerAliveCountMax=4",
            "--",         host,
            "exec sh"};
}

/// The last lines of a text that are not empty, as one line.
std::string lastLinesOf(const std::string& text, std::size_t count) {
    std::vector<std::string> lines = split(text, '\n');
    std::ranges::transform(lines, lines.begin(),
                           [](const std::string& line) { return trimmed(printable(line)); });
    std::erase(lines, "");
    lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(std::min(count, lines.size())));
    return join(lines, " ");
}

} // namespace

Connection::Connection(HostAddress address, Listener listener)
    : address_(std::move(address)), listener_(std::move(listener)), nonce_(newNonce()),
      thread_(std::bind_front(&Connection::run, this)) {}

LinkStatus Connection::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Connection::change(const std::function<void(LinkStatus&)>& edit) {
    std::unique_lock lock(mutex_);
    if (status_.state == LinkState::Lost) {
        return; // the first reason stands
    }
    edit(status_);
    const LinkStatus now = status_;
    lock.unlock();
    wake_.notify_all();
    if (listener_.changed) {
        listener_.changed(now);
    }
}

void Connection::answer(const std::optional<std::string>& text) {
    change([&](LinkStatus& status) {
        if (std::exchange(status.question, {})) {
            askPass_->answer(text);
        }
    });
}

void Connection::abandon(const Message& reason) {
    change([&](LinkStatus& status) { status = {LinkState::Lost, reason}; });
    close();
}

void Connection::run(const std::stop_token& stop) {
    LinkStatus ending;
    try {
        deploy(stop);
        receiveFrames(stop);
    } catch (...) {
        if (!stop.stop_requested()) {
            ending = {LinkState::Lost, blamingLink(currentError(), address_.host).message()};
        }
    }
    change([&](LinkStatus& status) { status = ending; });
    if (ssh_) {
        ssh_->end();
    }
    askPass_.reset(); // which ends a question that is still open
}

void Connection::deploy(const std::stop_token& stop) {
    const Deployment deployment;
    ssh_.emplace(sshCommand(address_.host),
                 listener_.answersQuestions ? askPass_.emplace().variables() : std::vector<std::string>());
    const std::string script = deployment.script(address_, nonce_);
    const std::string mark = Deployment::lineMark(nonce_);
    std::string file = script;
    std::string_view unsent = file;
    for (;;) {
        while (!unsent.empty() && !stop.stop_requested() && ssh_->write(unsent, 100)) {
        }
        received_.erase(
            0, std::min(received_.find(mark), received_.size() - std::min(received_.size(), mark.size())));
        const std::size_t end = received_.starts_with(mark) ? received_.find('\n') : std::string::npos;
        if (end == std::string::npos) {
            helper::requireSound(received_.size() < 1 << 20);
            listen(stop);
            continue;
        }
        const std::string line = received_.substr(mark.size(), end - mark.size());
        const std::string rest = printable(line.substr(line.find(' ') + 1, 100));
        received_.erase(0, end);
        if (line == "launch") {

            change([&](LinkStatus& status) {
                status.state = address_.launcher.empty() ? LinkState::Connecting : LinkState::Queued;
            });
            return;
        }
        if (line.starts_with("system ")) {
            throw Error(ErrorKind::Link,
                        Message(GRIDLENS_TEXT("%1 is %2, and this Gridlens is built for %3."), address_.host,
                                rest, systemAndProcessor()));
        }
        change([](LinkStatus& status) { status = {LinkState::Copying}; });
        unsent = file = deployment.bytesOf(parseInteger(rest).value_or(-1));
    }
}

void Connection::receiveFrames(const std::stop_token& stop) {
    constexpr std::size_t mostWaitingBytes = 64 << 20;
    for (;; listen(stop)) {
        sendHeartbeat();
        while (std::optional<Frame> frame = frames_.take(received_)) {
            if (frame->topic == Topic::Bye) {
                return;
            }
            if (!hello_) {
                helper::requireSound(frame->topic == Topic::Hello);
                errors_.clear();
                change([&](LinkStatus& status) {
                    hello_ = frame;
                    status = {LinkState::Ready};
                });
                continue;
            }
            std::unique_lock lock(mutex_);
            wake_.wait(lock, stop, [this] { return inboxBytes_ < mostWaitingBytes; });
            inboxBytes_ += frame->bytes.size() + sizeof(Frame);
            inbox_.push_back(std::move(*frame));
            wake_.notify_all();
        }
    }
}

void Connection::sendHeartbeat() {
    const auto now = std::chrono::steady_clock::now();
    const std::unique_lock betweenFrames(sending_, std::try_to_lock);
    if (hello_ && betweenFrames && now - lastHeartbeat_ > heartbeatTime) {
        lastHeartbeat_ = now;
        std::string_view filler = "\n";
        ssh_->write(filler, 0);
    }
}

void Connection::listen(const std::stop_token& stop) {
    constexpr std::size_t mostKeptErrors = 2000;
    Progress{stop}.throwIfStopped();
    const std::size_t before = errors_.size();
    const bool goesOn = ssh_->read(received_, errors_, 50);
    const bool hasSaidMore = errors_.size() > before;
    // What a login script has said is not the cause of any later failure.
    const std::string launch = Deployment::lineMark(nonce_) + "launch\n";
    if (const std::size_t start = errors_.find(launch); start != std::string::npos) {
        errors_.erase(0, start + launch.size());
    }
    errors_.erase(0, errors_.size() - std::min(errors_.size(), mostKeptErrors));
    if (!goesOn) {
        throw loss();
    }
    if (hasSaidMore && !hello_) {
        change([this](LinkStatus& status) { status.detail = Message::verbatim(lastLinesOf(errors_, 1)); });
    }
    if (const std::optional<std::string> question = askPass_ ? askPass_->takeQuestion() : std::nullopt) {
        change([&](LinkStatus& status) { status.question = printable(*question, true); });
    }
}

Error Connection::loss() {
    const std::string said = lastLinesOf(errors_, hello_ ? 2 : 4);
    Message cause = said.empty() ? Message(GRIDLENS_TEXT("ssh ended with status %1."), ssh_->end())
                                 : Message::verbatim(said);
    if (said.find("GLIBC") != std::string::npos) {
        cause = Message(GRIDLENS_TEXT("Its system is older than the one that this Gridlens was built on. %1"),
                        cause);
    }
    return {ErrorKind::Link, Message(hello_ ? GRIDLENS_TEXT("The link to %1 is lost. %2")
                                            : GRIDLENS_TEXT("Gridlens could not start on %1. %2"),
                                     address_.host, cause)};
}

void Connection::throwIfEnded() const {
    if (status_.state == LinkState::Lost) {
        throw Error(ErrorKind::Link, status_.detail);
    }
    if (status_.state == LinkState::Closed) {
        throw Error(ErrorKind::Cancelled, Message(GRIDLENS_TEXT("Cancelled.")));
    }
}

const Frame& Connection::hello(const Progress& progress) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, progress.stop, [this] {
        return hello_ || status_.state == LinkState::Lost || status_.state == LinkState::Closed;
    });
    throwIfEnded();
    progress.throwIfStopped();
    return hello_.value();
}

void Connection::send(const Frame& frame) {
    const std::string bytes = frames_.encode(frame);
    const std::scoped_lock sending(sending_);
    std::string_view unsent = bytes;
    const auto deadline = std::chrono::steady_clock::now() + longestSilence;
    while (!unsent.empty()) {
        const bool isRead = ssh_->write(unsent, 100);
        if (std::chrono::steady_clock::now() > deadline) {
            abandon(Message(GRIDLENS_TEXT("%1 has stopped answering."), address_.host));
        }
        std::unique_lock lock(mutex_);
        if (!isRead) { // the thread is about to find the cause
            wake_.wait_for(lock, std::chrono::milliseconds(100));
        }
        throwIfEnded();
    }
}

Frame Connection::receive(const Progress& progress) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait_for(lock, progress.stop, longestSilence,
                        [this] { return !inbox_.empty() || status_.state != LinkState::Ready; })) {
        progress.throwIfStopped();
        lock.unlock();
        abandon(Message(GRIDLENS_TEXT("%1 has stopped answering."), address_.host));
        lock.lock();
    }
    progress.throwIfStopped();
    throwIfEnded();
    Frame frame = std::move(inbox_.front());
    inbox_.pop_front();
    inboxBytes_ -= frame.bytes.size() + sizeof(Frame);
    wake_.notify_all();
    return frame;
}

} // namespace gridlens::remote
