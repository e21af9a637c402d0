#include "app/learn/exercises/marking.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/kernel_check.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/verify/agreement.hpp"

#include <QRegularExpression>

#include <condition_variable>
#include <future>
#include <thread>

namespace gridlens {
namespace {

/// A stop that comes from the caller, or after some seconds, or when this object ends.
class MarkingDeadline {
public:
    MarkingDeadline(const std::stop_token& caller, double seconds)
        : follower_(caller, [this] { source_.request_stop(); }),
          timer_([this, seconds](const std::stop_token& ended) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(
                  lock, ended, std::chrono::duration<double>(std::min(seconds, 1e6)), [] { return false; });
              source_.request_stop();
          }) {}

    Progress progress() const { return {source_.get_token()}; }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> follower_;
    std::jthread timer_;
};

double secondsForMarking(double timeLimit) {
    return 6 * timeLimit + 60;
}

/// The exercise alone says what is right, so a kernel's own `check` line is blanked.
void dropCheckLines(Step& kernel) {
    static const QRegularExpression line(R"(^[ \t]*//@[ \t]*(check|tolerance)\b.*$)",
                                         QRegularExpression::MultilineOption);
    Value& text = kernel.values.at(sourceKey);
    text = QString::fromStdString(valueText(text)).remove(line).toStdString();
}

/// Keeps a kernel from taking the memory of the computer that marks it.
void requireModestBuffers(const Request& request, const DeviceInfo& device) {
    const std::uint64_t most = 64 * request.input.shape().storageBytes() + (64 << 20);
    std::uint64_t bytes = 0;
    for (const Buffer& buffer :
         planStep(request.steps.front(), request.input.shape(), device).buffers(BufferKind::Own)) {
        bytes += buffer.bytes;
    }
    if (bytes > most) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("The kernel asks for %1 of buffers, and may have %2."),
                            formatBytes(bytes), formatBytes(most)));
    }
}

Message differenceOnCase(const DrawnCase& drawn, const HostImage& result, const Agreement& agreement) {
    if (!agreement.firstPlace) {
        return Message(GRIDLENS_TEXT("On %1: %2."), drawn.plain.text(), agreement.firstWrong);
    }
    const ImageShape& shape = drawn.wanted.shape();
    const auto [x, y, z, channel] = *agreement.firstPlace;
    const Message pixel = shape.depth > 1 ? Message("(%1, %2, %3)", x, y, z) : Message("(%1, %2)", x, y);
    return Message(
        shape.format.channels > 1
            ? GRIDLENS_TEXT("Wrong samples on %1: %2 of %3. Channel %7 of pixel %4 is %5, and should be %6.")
            : GRIDLENS_TEXT("Wrong samples on %1: %2 of %3. Pixel %4 is %5, and should be %6."),
        drawn.plain.text(), formatCount(agreement.wrong),
        formatCount(shape.imageBytes() / shape.format.sampleBytes()), pixel,
        formatSample(result.sample(x, y, z, channel)), formatSample(drawn.wanted.sample(x, y, z, channel)),
        channel);
}

class Marking {
public:
    Marking(const Exercise& exercise, const DrawnCases& drawn, const DeviceInfo& device, Step kernel,
            double timeLimit)
        : exercise_(exercise), drawn_(drawn), kernel_(std::move(kernel)), timeLimit_(timeLimit),
          runner_(makeRunner(device, {}, RunnerUse::Isolated)),
          mark_{.goals = openGoals(exercise, device.type)} {}

    Mark run(const Progress& progress) {
        std::vector<Request> small;
        for (const DrawnCase& each : drawn_.cases) {
            requireModestBuffers(requestFor(each), runner_->device());
            if (each.plain.isSimulated()) {
                small.push_back(requestFor(each));
            }
        }
        {
            // Oclgrind works while the device's compiler does. `simulating` ends first, and so stops it.
            std::future<std::vector<SourceProblem>> findings;
            const MarkingDeadline simulating(progress.stop, 1e6);
            findings = std::async(std::launch::async, checkUncropped, small, simulating.progress());
            tryCases(progress);
            takeFindings(findings, progress);
        }
        if (mark_.verdict == Verdict::Correct) {
            timeLastCase(progress);
        }
        return mark_;
    }

private:
    Request requestFor(const DrawnCase& drawn) const { return drawn.requestFor(kernel_, timeLimit_); }

    bool agreesOn(std::size_t index, const HostImage& result) {
        const DrawnCase& drawn = drawn_.cases[index];
        const Agreement agreement = compareImages(result, drawn.wanted, exercise_.tolerance);
        if (!agreement.agrees()) {
            mark_ = {Verdict::Wrong,
                     differenceOnCase(drawn, result, agreement),
                     index,
                     agreement.firstPlace,
                     {},
                     mark_.goals,
                     mark_.isRaceChecked};
        }
        return agreement.agrees();
    }

    /// Runs all cases but the timed one, until one is wrong. Oclgrind may know the line of a stray write, so
    /// that does not throw.
    void tryCases(const Progress& progress) {
        try {
            for (std::size_t i = 0; i + 1 < drawn_.cases.size(); ++i) {
                if (!agreesOn(i, runner_->preview(requestFor(drawn_.cases[i]), progress).output)) {
                    return;
                }
            }
        } catch (const Error& error) {
            if (error.status() != strayStatus) {
                throw;
            }
            mark_ = markOfFailure(error, mark_.goals);
        }
    }

    /// A race or a stray access decides the verdict, since its result may be right on one device and wrong
    /// on the next.
    void takeFindings(std::future<std::vector<SourceProblem>>& findings, const Progress& progress) {
        std::vector<SourceProblem> problems;
        try {
            problems = findings.get();
            mark_.isRaceChecked = true;
        } catch (const Error& error) {
            progress.throwIfStopped();
            notChecked_ = error.message();
        }
        if (!problems.empty()) {
            const SourceProblem& first =
                *std::ranges::min_element(problems, {}, [](const SourceProblem& each) {
                    return std::pair(each.line == 0, each.isRace);
                });
            const Message cause = first.line > 0
                                      ? Message(GRIDLENS_TEXT("Line %1: %2"), first.line, first.message)
                                      : first.message;
            mark_.reason = mark_.verdict == Verdict::Wrong ? Message("%1 %2", cause, mark_.reason) : cause;
            mark_.verdict = first.isRace ? Verdict::Race : Verdict::Stray;
        }
    }

    void timeLastCase(const Progress& progress) {
        const Report report = runner_->measure(requestFor(drawn_.cases.back()), 0, progress);
        if (!agreesOn(drawn_.cases.size() - 1, report.output)) {
            return;
        }
        mark_.time = report.kernel;
        mark_.goals =
            judgeGoals(exercise_, drawn_, *runner_, kernel_, report.kernel.median, timeLimit_, progress);
        mark_.reason =
            mark_.isRaceChecked
                ? Message(GRIDLENS_TEXT("Right on all %1 cases, with no race and no stray access."),
                          drawn_.cases.size())
                : Message(GRIDLENS_TEXT("Right on all %1 cases, but not checked for races. %2"),
                          drawn_.cases.size(), notChecked_);
    }

    const Exercise& exercise_;
    const DrawnCases& drawn_;
    Step kernel_;
    double timeLimit_;
    std::unique_ptr<Runner> runner_;
    Mark mark_;
    Message notChecked_; ///< why Oclgrind could not run the kernel
};

} // namespace

const char* verdictName(Verdict verdict) {
    constexpr std::array names{"correct", "wrong", "race", "stray", "crash", "timeout", "build-error"};
    return names.at(static_cast<std::size_t>(verdict));
}

Message verdictTitle(Verdict verdict) {
    constexpr std::array titles{GRIDLENS_TEXT("Correct"),    GRIDLENS_TEXT("Wrong result"),
                                GRIDLENS_TEXT("Race"),       GRIDLENS_TEXT("Stray access"),
                                GRIDLENS_TEXT("Crash"),      GRIDLENS_TEXT("Out of time"),
                                GRIDLENS_TEXT("Build error")};
    return Message(titles.at(static_cast<std::size_t>(verdict)));
}

std::size_t Mark::goalsMet() const {
    return std::ranges::count(goals, GoalResult::State::Met, &GoalResult::state);
}

std::size_t Mark::goalCount() const {
    return goals.size() - std::ranges::count(goals, GoalResult::State::NotForDevice, &GoalResult::state);
}

Mark markOfFailure(const Error& error, std::vector<GoalResult> goals) {
    Mark mark{.verdict = Verdict::BuildError, .reason = error.message(), .goals = std::move(goals)};
    if (error.status() == strayStatus) {
        mark.verdict = Verdict::Stray;
    } else if (error.status() == timeoutStatus) {
        mark.verdict = Verdict::Timeout;
    } else if (error.kind() == ErrorKind::Kernel || error.kind() == ErrorKind::Memory ||
               error.kind() == ErrorKind::Device) {
        mark.verdict = Verdict::Crash;
    }
    return mark;
}

Mark markKernel(const Exercise& exercise, const DrawnCases& drawn, const DeviceInfo& device, Step kernel,
                double timeLimit, const Progress& progress) {
    const double seconds = secondsForMarking(timeLimit);
    const MarkingDeadline deadline(progress.stop, seconds);
    dropCheckLines(kernel);
    Marking marking(exercise, drawn, device, std::move(kernel), timeLimit);
    try {
        return marking.run(deadline.progress());
    } catch (const Error& error) {
        progress.throwIfStopped();
        if (error.kind() == ErrorKind::NoDevice || error.kind() == ErrorKind::Link) {
            throw;
        }
        const Error late(ErrorKind::Kernel,
                         Message(GRIDLENS_TEXT("Building and running the kernel took over %1 s in all."),
                                 formatNumber(seconds)),
                         timeoutStatus);
        if (error.kind() == ErrorKind::Cancelled && !deadline.progress().stop.stop_requested()) {
            throw; // the link was closed
        }
        return markOfFailure(error.kind() == ErrorKind::Cancelled ? late : error,
                             openGoals(exercise, device.type));
    }
}

void timeAgain(Mark& mark, const DrawnCases& drawn, const DeviceInfo& device, Step kernel, double timeLimit,
               const Progress& progress) {
    constexpr int mostRepeats = 15;
    const MarkingDeadline deadline(progress.stop, secondsForMarking(timeLimit));
    dropCheckLines(kernel);
    Timing& time = mark.time.value();
    Request request = drawn.cases.back().requestFor(kernel, timeLimit);
    request.options.download = false;
    try {
        const Timing again = makeRunner(device, {}, RunnerUse::Isolated)
                                 ->measure(request, std::min(time.repeats, mostRepeats), deadline.progress())
                                 .kernel;
        // A disturbance only ever adds time, so the shorter median is the better one.
        time = {std::min(time.median, again.median), std::min(time.low, again.low),
                std::max(time.high, again.high), time.repeats + again.repeats};
    } catch (const Error&) {
        progress.throwIfStopped(); // else the first time stands
    }
}

} // namespace gridlens
