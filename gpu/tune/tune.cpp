#include "gpu/tune/tune.hpp"

#include "gpu/measure/estimate.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"
#include "gpu/tune/group_sizes.hpp"
#include "gpu/verify/agreement.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gridlens {
namespace {

using Fate = Candidate::Fate;

/// A candidate this many times slower than the best is out: neither a CPU's drift nor a better work-group
/// size makes up for that.
constexpr double hopelessRatio = 3;
constexpr std::size_t mostChallengers = 5;

int doublings(std::size_t side) {
    return static_cast<int>(std::bit_width(side)) - 1;
}

/// A CPU's driver compiles for each size, so there the search starts from sides of 1, 8, 64 and so on.
bool isCoarse(const WorkGroup& group) {
    return doublings(group.size[0]) % 3 == 0 && doublings(group.size[1]) % 3 == 0;
}

bool areNeighbours(const WorkGroup& first, const WorkGroup& second) {
    return std::abs(doublings(first.size[0]) - doublings(second.size[0])) <= 1 &&
           std::abs(doublings(first.size[1]) - doublings(second.size[1])) <= 1;
}

/// Whether a work-group size is worth trying: not 2D for a 1D launch, nor mostly idle.
bool suits(const WorkGroup& group, const Launch& launch) {
    return (launch.dimensions > 1 || group.size[1] == 1) && group.size[0] < 2 * launch.needed[0] &&
           group.size[1] < 2 * launch.needed[1];
}

/// One pass of tuning. If its winner computes wrongly, another pass is needed, since candidates were dropped
/// for being slower than that winner.
class Search {
public:
    Search(Step step, const ImageShape& input, const DeviceInfo& device, const Probes& probes)
        : step_(std::move(step)), input_(input), device_(device), probes_(probes) {}

    /// `wrong` holds what earlier passes have rejected. Their variants are trusted in no other size.
    std::vector<Candidate> run(const std::vector<Candidate>& wrong, const Progress& progress) {
        field_ = wrong;
        if (std::ranges::none_of(wrong, &Candidate::isDefault)) {
            screen(std::string(autoVariant), {});
        }
        std::vector<std::string> variants;
        for (const Variant& variant : findOperation(step_.operation).variants) {
            if (std::ranges::count(wrong, variant.name, &Candidate::variant) == 0) {
                variants.push_back(variant.name);
            }
        }
        for (std::size_t i = 0; i < variants.size(); ++i) {
            progress.part(0, 4).advance(i, variants.size());
            screen(variants[i], {});
        }
        std::erase_if(variants, [&](const std::string& variant) { return !isPromising(variant); });
        for (std::size_t i = 0; i < variants.size(); ++i) {
            screenGroups(variants[i], progress.part(variants.size() + 2 * i, 4 * variants.size()),
                         progress.part(variants.size() + 2 * i + 1, 4 * variants.size()));
        }
        raceFinalists(progress.part(3, 4));
        return ranked();
    }

    Step stepOf(const Candidate& candidate) const {
        // The default's launches may each have a size of their own.
        return candidate.isDefault
                   ? Step{step_.operation, step_.values}
                   : Step{step_.operation, step_.values, candidate.variant, candidate.workGroup};
    }

private:
    Plan planOf(const std::string& variant, const WorkGroup& group) const {
        return planStep(
            probes_.fit({step_.operation, step_.values, variant, group, step_.band, false, step_.lacksGuard}),
            input_, device_);
    }

    /// Calls `work`. If the device rules it out or cannot build it, marks the candidate as unavailable.
    template <typename Work>
    static void attempt(Candidate& candidate, const Work& work) {
        try {
            work();
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Unavailable && error.kind() != ErrorKind::Build) {
                throw;
            }
            candidate.fate = Fate::Unavailable;
            candidate.reason = error.message();
        }
    }

    void screen(const std::string& variant, const WorkGroup& group) {
        Candidate candidate{variant, group, variant == autoVariant};
        attempt(candidate, [&] {
            const Plan plan = planOf(variant, group);
            candidate.variant = plan.variant;
            if (group.mode == WorkGroup::Mode::Auto) {
                const std::optional<Size3>& local = plan.pickedLaunch().local;
                candidate.workGroup = local ? WorkGroup{WorkGroup::Mode::Fixed, *local} : WorkGroup::driver();
            }
            if (!fitsDevice({plan}, device_)) {
                throw Error(ErrorKind::Unavailable,
                            Message(GRIDLENS_TEXT("The device has too little memory for this variant.")));
            }
        });
        if (std::ranges::any_of(field_, [&](const Candidate& seen) {
                return seen.variant == candidate.variant && seen.workGroup == candidate.workGroup;
            })) {
            return;
        }
        if (candidate.fate != Fate::Unavailable) {
            attempt(candidate, [&] { candidate.time.median = glanceAt(stepOf(candidate)); });
        }
        field_.push_back(candidate);
    }

    double glanceAt(const Step& step) {
        const double limitNs = hopelessRatio * bestNs_;
        double time = probes_.estimateNs(step, limitNs);
        if (time <= limitNs) {
            time = std::min(time, probes_.runNs(step));
        }
        bestNs_ = std::min(bestNs_, time);
        return time;
    }

    /// The candidates that have only a rough time, the fastest first.
    std::vector<Candidate*> timed() {
        std::vector<Candidate*> list;
        for (Candidate& candidate : field_) {
            if (candidate.fate == Fate::Dropped) {
                list.push_back(&candidate);
            }
        }
        std::ranges::sort(list, {}, [](const Candidate* candidate) { return candidate->time.median; });
        return list;
    }

    const Candidate* bestOf(const std::string& variant) {
        const std::vector<Candidate*> list = timed();
        const auto found = std::ranges::find(list, variant, &Candidate::variant);
        return found == list.end() ? nullptr : *found;
    }

    bool isPromising(const std::string& variant) {
        const Candidate* best = bestOf(variant);
        return best != nullptr && best->time.median <= hopelessRatio * bestNs_;
    }

    void screenGroups(const std::string& variant, const Progress& first, const Progress& second) {
        const Launch usual = planOf(variant, {}).pickedLaunch();
        const auto screenThose = [&](const auto& isWanted, const Progress& progress) {
            std::vector<WorkGroup> groups = powerOfTwoGroups(device_);
            std::erase_if(groups,
                          [&](const WorkGroup& group) { return !suits(group, usual) || !isWanted(group); });
            for (std::size_t i = 0; i < groups.size(); ++i) {
                progress.advance(i, groups.size());
                screen(variant, groups[i]);
            }
        };
        screenThose(
            [&](const WorkGroup& group) { return device_.type == DeviceType::Gpu || isCoarse(group); },
            first);
        const WorkGroup best = bestOf(variant)->workGroup;
        screenThose([&](const WorkGroup& group) { return areNeighbours(group, best); }, second);
    }

    void raceFinalists(const Progress& progress) {
        std::vector<Candidate*> finalists;
        std::vector<TimedRun> laps;
        for (Candidate* candidate : timed()) {
            if (candidate->isDefault ||
                (finalists.size() < mostChallengers && candidate->time.median <= hopelessRatio * bestNs_)) {
                candidate->fate = Fate::Finalist;
                finalists.push_back(candidate);
                laps.emplace_back([this, candidate] {
                    std::optional<double> time;
                    attempt(*candidate, [&] { time = probes_.runNs(stepOf(*candidate)); });
                    return time;
                });
            }
        }
        // Long work needs enough repeats too, or chance would beat the default.
        const std::vector<Timing> times =
            timeInTurns(laps, {.budgetNs = std::max(0.3e9, 10 * bestNs_)}, progress);
        for (std::size_t i = 0; i < finalists.size(); ++i) {
            finalists[i]->time = times[i];
        }
    }

    std::vector<Candidate> ranked() const {
        std::vector<Candidate> list = field_;
        std::ranges::sort(list, {},
                          [](const Candidate& each) { return std::pair(each.fate, each.time.median); });
        const auto builtIn = std::ranges::find_if(list, &Candidate::isDefault);
        if (builtIn->fate == Fate::Finalist && builtIn->time.tiedWith(list.front().time)) {
            std::rotate(list.begin(), builtIn, builtIn + 1);
        }
        return list;
    }

    Step step_;
    ImageShape input_;
    const DeviceInfo& device_;
    const Probes& probes_;
    std::vector<Candidate> field_;
    double bestNs_ = std::numeric_limits<double>::infinity();
};

/// The expected result of a step without a CPU reference: what the default work-group size makes. Throws if
/// two runs differ.
HostImage repeatableResult(Engine& engine, const Request& request, const Progress& progress) {
    const HostImage first = execute(engine, request, progress).output;
    HostImage second = execute(engine, request, progress).output;
    if (!compareResult(request.steps.front(), request.input, first, second, progress).agrees()) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("The kernel makes other pixels each time it runs, so no work-group size "
                                  "can be checked. It may have a race.")));
    }
    return second;
}

} // namespace

const Candidate& Tuning::builtIn() const {
    return *std::ranges::find_if(candidates, &Candidate::isDefault);
}

Tuning tuneStep(const Step& step, const ImageShape& input, const DeviceInfo& device, const Probes& probes,
                const Progress& progress) {
    std::vector<Candidate> wrong;
    for (;;) {
        Search search(step, input, device, probes);
        Tuning tuning{search.run(wrong, progress)};
        Candidate winner = tuning.winner();
        if (winner.fate != Fate::Finalist) {
            if (wrong.empty()) {
                throw Error(ErrorKind::Unavailable, winner.reason);
            }
            throw Error(ErrorKind::Device,
                        Message(GRIDLENS_TEXT("No variant agrees with the CPU reference on this device: %1."),
                                wrong.front().reason));
        }
        const Agreement agreement = probes.check(search.stepOf(winner));
        if (agreement.agrees()) {
            return tuning;
        }
        winner.fate = Fate::Wrong;
        winner.reason = agreement.firstWrong;
        wrong.push_back(winner);
    }
}

Tuning tuneStep(Engine& engine, const Request& request, const Progress& progress) {
    if (request.steps.size() != 1) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("The search takes one step at a time.")));
    }
    const Step& given = request.steps.front();
    const Step whole{.operation = given.operation, .values = given.values, .lacksGuard = given.lacksGuard};
    const Request band =
        bandRequest(engine, request, cutBands({whole}, request.input.shape(), engine.device()).front());
    const Step& step = band.steps.front();
    const HostImage& input = band.input;
    const auto requestFor = [&](Step candidate, bool poison) {
        candidate.band = step.band;
        candidate.lacksGuard = step.lacksGuard;
        return Request{input, {candidate}, {request.options.transfer, poison, request.options.coldCache}};
    };
    const Progress stopOnly{.stop = progress.stop};
    const HostImage expected = haveReferences({step})
                                   ? computeReference(step, input, progress.part(0, 10))
                                   : repeatableResult(engine, requestFor(step, true), stopOnly);
    const Probes probes{
        .estimateNs =
            [&](const Step& candidate, double limitNs) {
                return estimateTime(engine, requestFor(candidate, false), limitNs, stopOnly);
            },
        .runNs =
            [&](const Step& candidate) {
                return *timedRunOf(engine, requestFor(candidate, false), stopOnly)();
            },
        .check =
            [&](const Step& candidate) {
                const HostImage result = execute(engine, requestFor(candidate, true), stopOnly).output;
                return compareResult(step, input, result, expected, stopOnly);
            },
        .fit = [&](const Step& candidate) { return withinKernelLimits(engine, candidate, input.shape()); }};
    const Progress afterReference{progress.stop, [&](double share) { progress.advance(1 + 9 * share, 10); }};
    return tuneStep(step, input.shape(), engine.device(), probes, afterReference);
}

} // namespace gridlens
