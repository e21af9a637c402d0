#include "tests/bench/contest.hpp"

#include "gpu/base/text.hpp"
#include "gpu/measure/estimate.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/samples/noise.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/bench/checking.hpp"

#include <algorithm>
#include <future>

namespace gridlens::bench {

struct Contest::Participant {
    Entry entry;
    Contender contender;
    bool onHost = false;

    bool isIn() const { return static_cast<bool>(contender.run); }

    void leaveOut(std::string why) {
        entry.remark = std::move(why);
        contender = {};
    }

    /// A failure takes this participant out, and lets the others go on.
    template <typename Work>
    void attempt(const Work& work) {
        try {
            work();
        } catch (...) {
            const Error error = currentError();
            const bool failed = error.kind() != ErrorKind::Unavailable;
            entry.state = failed ? Entry::State::Wrong : Entry::State::LeftOut;
            leaveOut(
                trimmed((failed ? "FAILED: " : "") + std::string(error.what()) + " " + error.buildLog()));
        }
    }

    TimedRun lap() {
        return [this] {
            std::optional<double> time;
            attempt([&] { time = contender.run(); });
            return time;
        };
    }
};

Contest::Contest(Engine& engine, const Peers& peers, const Options& options, const HostImage& input)
    : engine_(engine), peers_(peers), options_(options),
      request_{.input = input, .options = {.transfer = options.transfer, .coldCache = options.coldCache}} {
    Request onePixel = request_;
    onePixel.input = makeNoise({1, 1});
    onePixel.steps = {{.operation = "copy"}};
    emptyLaunchNs_ = timeInTurns({timedRunOf(engine, onePixel)}, {.budgetNs = 0.05e9}).front().median;
    for (const auto& peer : peers) {
        try {
            peer->load(input, request_.options.coldCache);
        } catch (...) {
            loadFailures_[peer.get()] = currentError().what();
        }
    }
}

std::vector<Step> Contest::steps() const {
    std::vector<Step> steps;
    for (const Step& given : options_.steps) {
        const Step step = withNoiseImages({given}, request_.input.shape()).front();
        const bool treatsAlpha =
            std::ranges::count(findOperation(step.operation).parameters, "alpha", &Parameter::name) > 0;
        if (!treatsAlpha || !request_.input.shape().format.hasAlpha() || step.values.contains("alpha")) {
            steps.push_back(step);
            continue;
        }
        for (const char* way : {"separate", "weighted"}) {
            steps.emplace_back(step).values["alpha"] = way;
        }
    }
    return steps;
}

Contest::Participant Contest::enterVariant(const Step& step) {
    const bool automatic = step.variant == autoVariant && step.workGroup == WorkGroup{};
    Participant participant{
        {automatic ? Entry::Kind::Auto : Entry::Kind::Variant, step.variant, step.workGroup.text()}};
    participant.attempt([&] {
        const Plan plan = planStep(step, request_.input.shape(), engine_.device());
        const std::optional<Size3>& local = plan.launches.back().local;
        participant.entry.name = step.variant == autoVariant ? "auto (" + plan.variant + ")" : plan.variant;
        participant.entry.how = local ? groupSizeText(*local) : "driver";
        participant.entry.bytes = plan.bytes();
        Request request = request_;
        request.steps = {step};
        participant.contender = {
            .estimateNs = [this, request] { return estimateTime(engine_, request, options_.longestNs); },
            .run = [lap = timedRunOf(engine_, request)] { return *lap(); },
            .result =
                [this, request](const HostImage& spare) mutable {
                    request.options.poison = true;
                    return execute(engine_, request, {}, spare).output;
                }};
    });
    return participant;
}

void Contest::enterPeer(Peer& peer, const Step& step, std::vector<Participant>& field) {
    const Operation& operation = findOperation(step.operation);
    const Task task = operation.task(step.values, request_.input.shape());
    const ImageShape output = operation.outputShape(task);
    Participant common{
        .entry = {.kind = Entry::Kind::Peer, .name = peer.title(), .bytes = leastBytes(step, task.input)},
        .onHost = peer.runsOnHost()};
    std::vector<Contender> contenders;
    common.attempt([&] {
        if (loadFailures_.contains(&peer)) {
            throw Error(ErrorKind::Device, Message::verbatim(loadFailures_[&peer]));
        }
        if (task.input.depth == 1) {
            contenders = peer.contenders({task, step.operation, output});
        }
        if (contenders.empty()) {
            common.leaveOut("lacks this case");
        }
    });
    if (contenders.empty()) {
        field.push_back(common);
    }
    for (Contender& contender : contenders) {
        field.push_back(common);
        field.back().entry.how = contender.how;
        field.back().contender = std::move(contender);
    }
}

std::vector<Contest::Participant> Contest::enter(const Step& step) {
    std::vector<Participant> field;
    const bool allVariants = step.variant == autoVariant && !options_.autoOnly;
    for (const std::string& variant :
         allVariants ? findOperation(step.operation).variantNames() : std::vector{step.variant}) {
        for (const WorkGroup& group :
             options_.workGroups.empty() ? std::vector{step.workGroup} : options_.workGroups) {
            field.push_back(enterVariant({step.operation, step.values, variant, group}));
        }
    }
    for (const auto& peer : peers_) {
        enterPeer(*peer, step, field);
    }
    for (Participant& participant : field) {
        participant.attempt([&] {
            const double estimateNs = participant.isIn() ? participant.contender.estimateNs() : 0;
            if (estimateNs > options_.longestNs) {
                participant.leaveOut("too slow: roughly " + formatDuration(estimateNs));
            }
        });
    }
    return field;
}

void Contest::check(Participant& participant, const Step& step, const HostImage& expected) {
    const ImageShape& shape = expected.shape();
    if (spare_.isNull() && shape == request_.input.shape()) {
        spare_ = HostImage(shape, engine_.allocator(options_.transfer));
    }
    const HostImage result =
        participant.contender.result(shape == spare_.shape() ? spare_ : HostImage(shape));
    Entry& entry = participant.entry;
    if (entry.kind == Entry::Kind::Peer) {
        const double difference = largestDifference(result, expected);
        const bool close = difference <= peerTolerance(shape.format);
        entry.state = close ? Entry::State::Right : Entry::State::Wrong;
        entry.remark = close ? "within tolerance"
                             : "DIFFERS by " + formatFixed(difference, shape.format.isFloat() ? 5 : 0);
        if (difference == 0) {
            entry.remark = "exact";
        }
        return;
    }
    const Agreement agreement = compareInParallel(step, request_.input, result, expected);
    entry.state = agreement.agrees() ? Entry::State::Right : Entry::State::Wrong;
    entry.remark = agreement.agrees() ? "within tolerance" : "WRONG: " + agreement.firstWrong.english();
    if (agreement.exact()) {
        entry.remark = "exact";
    }
}

Timing Contest::copyMoving(std::uint64_t bytes) {
    constexpr std::uint64_t rowBytes = 4096;
    Request request = request_;
    request.input = makeNoise(checkedShape(
        rowBytes / 16, static_cast<std::int64_t>(divideUp(bytes / 2, rowBytes)), 1, {4, SampleType::F32}));
    const std::vector<Timing> times = timeInTurns(floorRuns(engine_, request), options_.repeats);
    return fasterCopy(times[0], times[1]);
}

StepResult Contest::run(const Step& step) {
    // A GPU is timed while the host computes the reference, and a peer on the host only after that.
    const bool hostIsFree = engine_.device().type == DeviceType::Gpu && !engine_.device().sharesHostMemory;
    auto reference = std::async(hostIsFree ? std::launch::async : std::launch::deferred, referenceInParallel,
                                step, request_.input);
    std::vector<Participant> field = enter(step);
    const auto raceWith = [&](std::vector<TimedRun> laps, bool afterReference) {
        std::vector<Participant*> racing(laps.size());
        for (Participant& participant : field) {
            if (participant.isIn() && (hostIsFree && participant.onHost) == afterReference) {
                racing.push_back(&participant);
                laps.push_back(participant.lap());
            }
        }
        std::vector<Timing> times = timeInTurns(laps, options_.repeats);
        for (std::size_t i = 0; i < racing.size(); ++i) {
            if (racing[i] != nullptr) {
                racing[i]->entry.time = times[i];
            }
        }
        return times;
    };
    const std::vector<Timing> times = raceWith(floorRuns(engine_, request_), false);
    const HostImage expected = reference.get();
    raceWith({}, true);

    StepResult result{step, request_.input.shape(), fasterCopy(times[0], times[1]), emptyLaunchNs_};
    if (const std::uint64_t bytes = leastBytes(step, result.input); bytes != 2 * result.input.imageBytes()) {
        result.floor = copyMoving(bytes);
    }
    for (Participant& participant : field) {
        if (participant.isIn()) {
            participant.attempt([&] { check(participant, step, expected); });
        }
        result.entries.push_back(participant.entry);
    }
    return result;
}

std::vector<Entry> Contest::build(const Step& step) {
    std::vector<Entry> entries;
    std::ranges::transform(enter(step), std::back_inserter(entries), &Participant::entry);
    return entries;
}

} // namespace gridlens::bench
