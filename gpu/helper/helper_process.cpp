#include "gpu/helper/helper_process.hpp"

#include "gpu/core/text.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/platform/folders.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <ostream>
#include <thread>

namespace gridlens::runner {
namespace {

/// A call that is stopped gets this long to end by itself, which saves starting the helper again.
constexpr double secondsToStop = 1;
constexpr int tickMilliseconds = 20;

std::string helperPath() {
    const std::filesystem::path path = ownPart("gridlens-runner");
    if (path.is_absolute() && access(path.c_str(), X_OK) == 0) {
        return path.string();
    }
    throw Error(
        ErrorKind::File,
        Message(GRIDLENS_TEXT("Your kernel runs in the program gridlens-runner, which is missing from %1."),
                ownFolder().string()));
}

/// Above the numbers that the child is given, so that giving one cannot close another.
Descriptor outOfTheWay(const Descriptor& file) {
    return Descriptor(fcntl(file.number(), F_DUPFD_CLOEXEC, Link::helperMemory + 1));
}

/// Oclgrind's variables would overrule its options, or send its findings elsewhere.
std::vector<char*> environmentForSimulator() {
    std::vector<char*> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (!std::string_view(*variable).starts_with("OCLGRIND_")) {
            variables.push_back(*variable);
        }
    }
    variables.push_back(nullptr);
    return variables;
}

pid_t spawn(std::vector<std::string> words, const std::map<int, int>& filesByNumber, char** environment) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (const auto& [number, file] : filesByNumber) {
        posix_spawn_file_actions_adddup2(&actions, file, number);
    }
    // In a group of its own, Ctrl+C is the parent's to handle and is not taken for a crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int failure = posix_spawn(&id, arguments[0], &actions, &attributes, arguments.data(), environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    requireSystemCall(failure == 0);
    return id;
}

/// The seconds between its readings, but for those in which the computer slept or the program was suspended.
class WakingClock {
public:
    double lap() {
        constexpr double longestLap = 0.5;
        const Clock::time_point before = std::exchange(last_, Clock::now());
        return std::min(std::chrono::duration<double>(last_ - before).count(), longestLap);
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
};

} // namespace

class HelperProcess::Child {
public:
    Child(const std::vector<std::string>& simulator, std::ostream& printed)
        : printed_(printed), mostPrinted_(simulator.empty() ? 16 << 10 : 64 << 20) {
        std::vector<std::string> words = simulator;
        words.insert(words.end(), {helperPath(), GRIDLENS_VERSION});
        std::array<int, 2> ends{};
        requireSystemCall(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
        Descriptor socket(ends[0]);
        const Descriptor itsSocket = outOfTheWay(Descriptor(ends[1]));
        requireSystemCall(pipe2(ends.data(), O_CLOEXEC) == 0);
        output_ = Descriptor(ends[0]);
        const Descriptor itsOutput = outOfTheWay(Descriptor(ends[1]));
        requireSystemCall(fcntl(output_.number(), F_SETFL, O_NONBLOCK) == 0);
        Descriptor memory(memfd_create("gridlens-pixels", MFD_CLOEXEC));
        const Descriptor itsMemory = outOfTheWay(memory);
        link_.emplace(std::move(socket), std::move(memory));
        id_ = spawn(words,
                    {{simulator.empty() ? STDOUT_FILENO : STDERR_FILENO, itsOutput.number()},
                     {Link::helperSocket, itsSocket.number()},
                     {Link::helperMemory, itsMemory.number()}},
                    simulator.empty() ? environ : environmentForSimulator().data());
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { end(); }

    /// Between calls it has nothing to say, so whatever there is to read is its end.
    bool hasGone() const {
        pollfd socket{link_->socket(), POLLIN, 0};
        return poll(&socket, 1, 0) > 0;
    }

    /// Gives the packet that ends the call. After an exception the child is of no more use.
    Packet exchange(const Call& call, const Progress& progress) {
        printedBytes_ = 0;
        Link::Status& status = link_->status();
        status.share = 0;
        link_->send(call.packet);
        WakingClock clock;
        std::uint64_t run = 0;
        double runSeconds = 0;
        std::optional<double> stopSeconds;
        for (;;) {
            if (std::optional<Packet> answer = listen(call)) {
                return std::move(*answer);
            }
            const double lap = clock.lap();
            const std::uint64_t runBefore = std::exchange(run, status.kernelRun);
            runSeconds = run != 0 && run == runBefore ? runSeconds + lap : 0;
            if (runSeconds > call.timeLimit) {
                throw Error(
                    ErrorKind::Kernel,
                    Message(GRIDLENS_TEXT("Your kernel was stopped at the time limit of %1 s. Look for a "
                                          "loop that never ends, or raise the limit."),
                            formatNumber(call.timeLimit)));
            }
            if (stopSeconds) {
                *stopSeconds += lap;
            }
            if (stopSeconds > secondsToStop) {
                progress.throwIfStopped();
            } else if (!stopSeconds && progress.stop.stop_requested()) {
                link_->send({Topic::Stop});
                stopSeconds = 0;
            }
            if (const double share = status.share; progress.observer && share > 0 && share <= 1) {
                progress.observer(share);
            }
        }
    }

private:
    /// Waits for a tick at most.
    std::optional<Packet> listen(const Call& call) {
        std::array<pollfd, 2> sources{{{link_->socket(), POLLIN, 0}, {output_.number(), POLLIN, 0}}};
        poll(sources.data(), sources.size(), tickMilliseconds);
        passOnOutput();
        if (sources[0].revents != 0 && !link_->receive()) {
            throw crash();
        }
        while (const std::optional<std::string> frame = link_->takeFrame()) {
            Packet packet = link_->unpack(*frame, *call.memory);
            if (packet.topic != Topic::Partial) {
                return packet;
            }
            if (call.partial) {
                call.partial(packet);
            }
        }
        return std::nullopt;
    }

    void passOnOutput() {
        std::array<char, 1 << 16> bytes{}; // all that a pipe holds
        const ssize_t count = read(output_.number(), bytes.data(), bytes.size());
        if (count <= 0 || printedBytes_ > mostPrinted_) {
            return;
        }
        printed_.write(bytes.data(), std::min(count, mostPrinted_ - printedBytes_));
        printedBytes_ += count;
        if (printedBytes_ > mostPrinted_) {
            printed_ << '\n' << printingCutShort << '\n';
        }
    }

    Error crash() {
        const bool wasInKernel = link_->status().kernelRun != 0;
        const int status = end();
        const Message cause = WIFSIGNALED(status)
                                  ? Message::verbatim(strsignal(WTERMSIG(status)))
                                  : Message(GRIDLENS_TEXT("exit status %1"), WEXITSTATUS(status));
        if (WIFSIGNALED(status) &&
            std::ranges::count(std::array{SIGKILL, SIGTERM, SIGHUP, SIGINT}, WTERMSIG(status)) > 0) {
            return {ErrorKind::Kernel,
                    Message(GRIDLENS_TEXT("The helper process that runs your kernel was ended from outside "
                                          "(%1). The system does that when memory runs out."),
                            cause)};
        }
        return {ErrorKind::Kernel,
                Message(wasInKernel
                            ? GRIDLENS_TEXT("Your kernel crashed (%1). It may read or write outside the "
                                            "image, or outside an array.")
                            : GRIDLENS_TEXT("The helper process that builds and runs your kernel ended "
                                            "unexpectedly (%1)."),
                        cause)};
    }

    /// Gives the status that waitpid does.
    int end() {
        int status = 0;
        if (const pid_t id = std::exchange(id_, 0); id != 0) {
            kill(-id, SIGKILL); // with any linker that the driver has started
            // A GPU's driver may hold the process until its kernel ends, and nobody should wait for that.
            constexpr int mostTries = 1000;
            for (int tries = 0; tries < mostTries && waitpid(id, &status, WNOHANG) == 0; ++tries) {
                std::this_thread::sleep_for(std::chrono::milliseconds(3));
            }
        }
        return status;
    }

    std::ostream& printed_;
    ssize_t mostPrinted_; ///< in one call
    ssize_t printedBytes_ = 0;
    std::optional<Link> link_;
    Descriptor output_;
    pid_t id_ = 0;
};

HelperProcess::HelperProcess(std::ostream& printed, std::vector<std::string> simulator)
    : printed_(printed), simulator_(std::move(simulator)) {}

HelperProcess::~HelperProcess() = default;

Packet HelperProcess::ask(const Call& call, const Progress& progress) {
    progress.throwIfStopped();
    // An exception ends it, unless it is put back.
    std::unique_ptr<Child> child = std::move(child_);
    if (!child || child->hasGone()) {
        child = std::make_unique<Child>(simulator_, printed_);
    }
    Packet answer = child->exchange(call, progress);
    if (answer.topic == Topic::Done) {
        child_ = std::move(child);
        return answer;
    }
    const auto [kind, message, status, buildLog] = Reader(answer).take<Failure>();
    if (kind != ErrorKind::Kernel && kind != ErrorKind::Device && kind != ErrorKind::Memory) {
        child_ = std::move(child);
    }
    throw Error(kind, message, status, buildLog);
}

} // namespace gridlens::runner
