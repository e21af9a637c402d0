#include "gpu/measure/compare.hpp"

#include "gpu/measure/attempt.hpp"
#include "gpu/measure/estimate.hpp"
#include "gpu/measure/host_run.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"

#include "gpu/core/pipeline.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include <algorithm>

namespace gridlens {
namespace {

constexpr std::size_t roundTripRounds = 5;
constexpr double roundTripBudgetNs = 0.3e9; ///< both budgets are for each contender
constexpr double kernelBudgetNs = 0.4e9;

class Contest {
public:
    Contest(Engine& engine, const Progress& progress, const Partial<std::vector<RunResult>>& partial)
        : engine_(engine), progress_(progress), stopOnly_{progress.stop}, show_(throttled(partial)) {}

    void add(const Contender& contender) {
        results_.push_back(
            {conditionsOf(contender.request, engine_.device()), contender.label, contender.onHost});
        entries_.push_back({contender.request});
    }

    std::vector<RunResult> run(const Resolver& resolve, double longestNs) {
        show_(results_);
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            progress_.part(0, 3).advance(i, entries_.size());
            attemptFor(results_[i], [&] { glanceAt(entries_[i], results_[i], resolve, longestNs); });
            show_(results_);
        }
        for (std::size_t round = 1; round < roundTripRounds; ++round) {
            progress_.part(1, 3).advance(round, roundTripRounds);
            for (std::size_t i = 0; i < entries_.size(); ++i) {
                if (isOnDevice(i) && entries_[i].roundTripsNs < roundTripBudgetNs) {
                    attemptFor(results_[i], [&] { timeRoundTrip(entries_[i], results_[i]); });
                    show_(results_);
                }
            }
        }
        raceKernels();
        return results_;
    }

private:
    struct Entry {
        Request request; ///< with `auto` resolved
        std::optional<HostRun> host;
        HostImage target;
        std::vector<double> uploads;
        std::vector<double> downloads;
        double roundTripsNs = 0;
        std::vector<Message> pictureNotes;
    };

    bool isOnDevice(std::size_t i) const {
        return !results_[i].onHost && results_[i].state == ResultState::Measured;
    }

    void glanceAt(Entry& entry, RunResult& result, const Resolver& resolve, double longestNs) {
        double roughNs = 0;
        if (result.onHost) {
            result.conditions.clock = ClockSource::Host;
            result.bytes = entry.host.emplace(entry.request).bytes();
            roughNs = entry.host->estimateNs(longestNs, progress_.stop);
        } else {
            entry.request = withInputOpened(entry.request);
            CheckedSteps trusted = resolve(entry.request);
            entry.request.steps = std::move(trusted.steps);
            entry.pictureNotes = std::move(trusted.pictureNotes);
            Report planned{.transfer = resolveTransfer(entry.request.options.transfer, engine_.device()),
                           .clock = engine_.clock()};
            const std::vector<Step>& steps = entry.request.steps;
            planned.steps = stepReportsOf(
                fusePlans(steps, planFor(engine_, steps, entry.request.input.shape()), engine_.device()));
            learnFrom(planned, result.conditions);
            result.bytes = planned.bytes();
            roughNs = estimateTime(engine_, entry.request, longestNs, stopOnly_);
            held_ = nullptr;
        }
        if (roughNs > longestNs) {
            result.state = ResultState::Dropped;
            result.kernel.median = roughNs;
            return;
        }
        result.state = ResultState::Measured;
        result.kernel = Timing::of({roughNs});
        if (!result.onHost) {
            timeRoundTrip(entry, result);
        }
    }

    /// After a change of image or mode, the first run pays for new buffers, and is not counted.
    Report runOnDevice(Entry& entry, bool roundTrip) {
        Request request = withTransfers(entry.request, roundTrip, roundTrip);
        request.options.leadIn = !roundTrip;
        const auto once = [&] {
            Report report = execute(engine_, request, stopOnly_, entry.target);
            // HostPointer's buffer wraps the image, so keep it. Other modes recycle the allocator's blocks.
            if (roundTrip && report.transfer == TransferMode::HostPointer) {
                entry.target = report.output;
            }
            return report;
        };
        if (held_ == nullptr || !held_->input.sharesStorage(request.input) ||
            held_->options.transfer != request.options.transfer ||
            (held_ != &entry.request && !entry.target.isNull())) {
            once();
        }
        held_ = &entry.request;
        return once();
    }

    void timeRoundTrip(Entry& entry, RunResult& result) {
        const Stopwatch watch;
        Report report = runOnDevice(entry, true);
        report.pictureNotes = entry.pictureNotes;
        entry.roundTripsNs += watch.elapsedNs();
        entry.uploads.push_back(report.uploadNs);
        entry.downloads.push_back(report.downloadNs);
        result.uploadNs = Timing::of(entry.uploads).median;
        result.downloadNs = Timing::of(entry.downloads).median;
        result.bytes = report.bytes();
        result.commands = commandsFromZero(report.commands);
        learnFrom(report, result.conditions);
        progress_.throwIfStopped();
    }

    std::optional<double> timeOnce(std::size_t i) {
        std::optional<double> time;
        attemptFor(results_[i], [&] {
            Entry& entry = entries_[i];
            time = entry.host ? entry.host->runNs(progress_.stop) : runOnDevice(entry, false).kernel.median;
        });
        return time;
    }

    void raceKernels() {
        std::vector<std::size_t> racing;
        std::vector<TimedRun> timedRuns;
        const Request* floorOf = nullptr;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (results_[i].state == ResultState::Measured) {
                racing.push_back(i);
                timedRuns.emplace_back([this, i] { return timeOnce(i); });
            }
            if (floorOf == nullptr && !results_[i].onHost) {
                floorOf = &entries_[i].request;
            }
        }
        if (floorOf != nullptr) {
            for (const TimedRun& copy : floorRuns(engine_, *floorOf, stopOnly_)) {
                timedRuns.emplace_back([this, copy, floorOf] {
                    held_ = floorOf;
                    return copy();
                });
            }
        }
        const auto afterTurn = [&](std::size_t entrant, const Timing& time) {
            if (entrant < racing.size()) {
                results_[racing[entrant]].kernel = time;
                show_(results_);
            }
        };
        const std::vector<Timing> times =
            timeInTurns(timedRuns, {.budgetNs = kernelBudgetNs, .least = 3}, progress_.part(2, 3), afterTurn);
        for (std::size_t entrant = 0; entrant < racing.size(); ++entrant) {
            RunResult& result = results_[racing[entrant]];
            result.kernel = times[entrant];
            std::ranges::copy(
                notesOnTiming(result.kernel, result.onHost ? 0 : engine_.device().timerResolutionNs),
                std::back_inserter(result.conditions.notes));
        }
        for (std::size_t i = 0; floorOf != nullptr && i < entries_.size(); ++i) {
            if (!results_[i].onHost && entries_[i].request.input.sharesStorage(floorOf->input)) {
                results_[i].floorNs = fasterCopy(times[racing.size()], times.back()).median;
            }
        }
    }

    Engine& engine_;
    const Progress& progress_;
    Progress stopOnly_;
    Partial<std::vector<RunResult>> show_;
    std::vector<Entry> entries_;
    std::vector<RunResult> results_;
    const Request* held_ = nullptr; ///< the request that the device ran last
};

} // namespace

std::vector<RunResult> compareRuns(Engine& engine, const std::vector<Contender>& contenders,
                                   const Resolver& resolve, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial, double longestNs) {
    Contest contest(engine, progress, partial);
    for (const Contender& contender : contenders) {
        contest.add(contender);
    }
    return contest.run(resolve, longestNs);
}

} // namespace gridlens
