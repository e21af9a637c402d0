#include "gpu/helper/helper_process.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/platform/folders.hpp"

#include <chrono>
#include <ostream>

namespace gridlens::helper {
namespace {

/// A call that is stopped gets this long to end by itself, which saves starting the helper again.
constexpr double secondsToStop = 1;
constexpr int tickMilliseconds = 20;

std::vector<std::string> helperCommand(std::vector<std::string> simulator) {
    const std::filesystem::path path = ownPart("gridlens-runner");
    if (std::error_code ignored; !path.is_absolute() || !exists(path, ignored)) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT(
                                "Your kernel runs in the program gridlens-runner, which is missing from %1."),
                            ownFolder().string()));
    }
    simulator.insert(simulator.end(), {path.string(), GRIDLENS_VERSION});
    return simulator;
}

/// A stopwatch that caps each lap, so that time spent asleep or suspended hardly counts.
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
    /// Oclgrind's variables would overrule its options, or send its findings elsewhere.
    Child(const std::vector<std::string>& simulator, const std::filesystem::path& cache,
          std::ostream& printed)
        : printed_(printed), mostPrinted_(simulator.empty() ? 16 << 10 : 64 << 20),
          process_(helperCommand(simulator), {!simulator.empty(), simulator.empty() ? "" : "OCLGRIND_",
                                              cache.empty() ? std::vector<std::string>()
                                                            : std::vector{"POCL_CACHE_DIR=" + cache.string()},
                                              !cache.empty()}) {}

    /// A helper sends nothing between calls, so input at that time means that its socket has closed.
    bool hasGone() const { return process_.waitForInput(0); }

    /// Sends the call, and returns the Done or Failed packet. After an exception the child is unusable.
    Packet exchange(const Call& call, const Progress& progress) {
        printedBytes_ = 0;
        Link::Status& status = link_.status();
        status.share = 0;
        link_.send(call.packet);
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
                            formatNumber(call.timeLimit)),
                    timeoutStatus);
            }
            if (stopSeconds) {
                *stopSeconds += lap;
            }
            if (stopSeconds > secondsToStop) {
                progress.throwIfStopped();
            } else if (!stopSeconds && progress.stop.stop_requested()) {
                link_.send({Topic::Stop});
                stopSeconds = 0;
            }
            if (const double share = status.share; progress.observer && share > 0 && share <= 1) {
                progress.observer(share);
            }
        }
    }

private:
    /// Waits one tick at most. Passes on partial results, and returns the final packet if it has come.
    std::optional<Packet> listen(const Call& call) {
        const bool hasInput = process_.waitForInput(tickMilliseconds);
        passOnOutput(call);
        if (hasInput && !link_.receive()) {
            throw crash();
        }
        while (const std::optional<std::string> frame = link_.takeFrame()) {
            Packet packet = link_.unpack(*frame, *call.memory);
            if (packet.topic != Topic::Partial) {
                return packet;
            }
            if (call.partial) {
                call.partial(packet);
            }
        }
        return std::nullopt;
    }

    void passOnOutput(const Call& call) {
        std::string text = process_.takeOutput();
        if (text.empty() || printedBytes_ > mostPrinted_) {
            return;
        }
        const std::size_t room = mostPrinted_ - printedBytes_;
        printedBytes_ += text.size();
        if (text.size() > room) {
            text = text.substr(0, room) + '\n' + std::string(printingCutShort) + '\n';
        }
        printed_ << text;
        if (call.printed != nullptr) {
            *call.printed += text;
        }
    }

    Error crash() {
        const bool wasInKernel = link_.status().kernelRun != 0;
        const auto [cause, wasKilledFromOutside] = process_.end();
        if (wasKilledFromOutside) {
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

    std::ostream& printed_;
    std::size_t mostPrinted_; ///< bytes, in one call
    std::size_t printedBytes_ = 0;
    ChildProcess process_;
    Link link_{process_.channel()};
};

HelperProcess::HelperProcess(std::ostream& printed, std::vector<std::string> simulator,
                             std::filesystem::path cache)
    : printed_(printed), simulator_(std::move(simulator)), cache_(std::move(cache)) {}

HelperProcess::~HelperProcess() = default;

Packet HelperProcess::ask(const Call& call, const Progress& progress) {
    progress.throwIfStopped();
    // An exception kills the child, unless it has been put back into `child_`.
    std::unique_ptr<Child> child = std::move(child_);
    if (!child || child->hasGone()) {
        child = std::make_unique<Child>(simulator_, cache_, printed_);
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

} // namespace gridlens::helper
