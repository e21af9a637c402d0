#include "gpu/helper/program/kernel_trials.hpp"

#include "gpu/base/text.hpp"
#include "gpu/core/memory_layout.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/own_memory.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <cstdio>

namespace gridlens::helper {
namespace {

constexpr std::size_t leastMarginBytes = 64 << 10;
constexpr std::size_t leastMarginRows = 8;
constexpr std::size_t mostMarginBytes = 64 << 20;
/// A sub-buffer's start must be aligned for the device, and no device asks for more than this.
constexpr std::size_t startAlignment = 4096;

/// Margins that the work-items beyond an edge would write into, if nothing kept them from it.
Margins marginsFor(const Plan& plan) {
    const std::size_t pitch = std::max(plan.input.pitchBytes(), plan.output.pitchBytes());
    const std::size_t least = std::clamp(leastMarginRows * pitch, leastMarginBytes, mostMarginBytes);
    std::size_t idle = 0;
    for (const Launch& launch : plan.launches) {
        const std::size_t idleRows =
            launch.grid[1] - launch.needed[1] + (launch.grid[2] - launch.needed[2]) * launch.grid[1];
        // A kernel may also take the rounded grid's width for the image's.
        idle = std::max({idle, idleRows * pitch + (launch.grid[0] - launch.needed[0]) * 16,
                         (product(launch.grid) - product(launch.needed)) * 16});
    }
    return {roundUp(least, startAlignment), least + std::min(idle, mostMarginBytes)};
}

/// Counts the samples for which `counts` says so, given the sample in each image.
template <typename Counts>
std::size_t countSamples(const HostImage& first, HostImage& second, const Counts& counts) {
    const ImageShape& shape = first.shape();
    return withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        std::size_t count = 0;
        for (int row = 0; row < shape.height * shape.depth; ++row) {
            const auto* left = first.row<Sample>(row);
            auto* right = second.writableRow<Sample>(row);
            for (int i = 0; i < shape.width * shape.format.channels; ++i) {
                count += counts(left[i], right[i]) ? 1 : 0;
            }
        }
        return count;
    });
}

/// The plan, with `start` in its output in place of zeros.
Plan startingFrom(Plan plan, const HostImage& start) {
    for (BufferCopy& copy : plan.before) {
        if (copy.to.label == "output") {
            copy.from = tableOf(start);
        }
    }
    return plan;
}

/// Lets standard output through for as long as it lives.
struct AudibleOutput {
    AudibleOutput() { muteStandardOutput(false); }
    AudibleOutput(const AudibleOutput&) = delete;
    AudibleOutput& operator=(const AudibleOutput&) = delete;
    ~AudibleOutput() { muteStandardOutput(true); }
};

} // namespace

Error withKernelLines(const Error& error, const Step& step) {
    const std::vector<SourceProblem> problems = problemsIn(error.buildLog());
    if (error.status().empty() || problems.empty()) {
        return error;
    }
    const std::string name = kernelFileName(step.values);
    std::vector<std::string> lines(problems.size());
    std::ranges::transform(problems, lines.begin(), [&](const SourceProblem& problem) {
        return Message("%1:%2:%3: error: %4", name, problem.line, problem.column, problem.message).english();
    });
    return {error.kind(),
            Message(GRIDLENS_TEXT("Line %1 of %2: %3"), problems[0].line, name, problems[0].message),
            error.status(), join(lines, "\n")};
}

KernelTrials::KernelTrials(DeviceRunner& runner) : runner_(runner) {
    muteStandardOutput(true);
}

Message KernelTrials::tryStep(const Step& step, const HostImage& input, std::vector<HostCall>& calls,
                              const Progress& progress) {
    // Of a stack that runs in bands, only the first slices are tried.
    Engine& engine = runner_.engine();
    const Request band = bandRequest(engine, {input, {step}, {.transfer = TransferMode::Pageable}},
                                     cutBands({step}, input.shape(), runner_.device()).front());
    Plan plan = planFor(engine, band.steps, band.input.shape()).front();
    plan.margins = marginsFor(plan);
    if (!fitsDevice({plan}, runner_.device())) {
        plan.margins = {};
    }
    const auto run = [&](const Plan& tried) {
        Report report = engine.run({band.input, {tried}, band.options}, progress);
        std::ranges::move(report.hostCalls, std::back_inserter(calls));
        return report.output;
    };
    HostImage result;
    {
        const AudibleOutput printing;
        result = run(plan);
    }
    // A zero that is still 1 after a run that started with 1 there was never written. A repeat may read its
    // output.
    HostImage marks(result.shape());
    const auto markZero = [](auto made, auto& mark) { return (mark = made == 0 ? 1 : 0) == 1; };
    const Plan marked = startingFrom(plan, marks);
    if (!plan.repeats.empty() || !fitsDevice({marked}, runner_.device()) ||
        countSamples(result, marks, markZero) == 0) {
        return {};
    }
    const std::size_t unwritten =
        countSamples(run(marked), marks, [](auto made, auto mark) { return mark == 1 && made == 1; });
    if (unwritten == 0) {
        return {};
    }
    return Message(GRIDLENS_TEXT("%1 leaves %2 of %3 samples unwritten, so they are 0."),
                   kernelFileName(step.values), formatCount(unwritten),
                   formatCount(result.shape().imageBytes() / result.shape().format.sampleBytes()));
}

void KernelTrials::build(const Request& request) {
    const std::vector<Plan> plans = planSteps(request.steps, request.input.shape(), runner_.device());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        try {
            for (const Launch& launch : plans[i].launches) {
                if (launch.byUser) {
                    runner_.engine().limitsOf(launch);
                }
            }
        } catch (const Error& error) {
            throw withKernelLines(error, request.steps[i]);
        }
    }
}

KernelTrials::Outcome KernelTrials::run(const Request& request, const Progress& progress, Repeat repeat) {
    constexpr std::size_t mostRemembered = 4096;
    const Progress stopOnly{progress.stop};
    const std::hash<std::string> hash;
    if (tried_.size() > mostRemembered) {
        tried_.clear();
    }
    Outcome outcome;
    try {
        build(request);
        const std::vector<Step> steps = runner_.resolve(request, stopOnly);
        const std::vector<Plan> plans = planSteps(steps, request.input.shape(), runner_.device());
        std::string withValues = request.input.contentKey();
        std::string withoutValues = withValues;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const Launch& launch = plans[i].launches.front();
            withValues += plans[i].key();
            withoutValues += launch.kernel.key() + groupSizeText(launch.needed) + steps[i].workGroup.text();
            if (launch.byUser &&
                !tried_.contains(hash(repeat == Repeat::ForOtherValues ? withValues : withoutValues))) {
                const Message warning =
                    tryStep(steps[i], resultAfter(runner_, request, i, stopOnly), outcome.calls, stopOnly);
                tried_[hash(withValues)] = warning;
                tried_[hash(withoutValues)] = {};
            }
            if (const auto found = tried_.find(hash(withValues));
                found != tried_.end() && !found->second.empty()) {
                outcome.pictureNotes.push_back(found->second);
            }
        }
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unavailable) { // the real run will report it, or skip the size
            throw;
        }
    }
    for (HostCall& call : outcome.calls) {
        call.stage = isSetUp(call.stage) ? call.stage : CallStage::WarmUp;
    }
    return outcome;
}

Step KernelTrials::runInAnyGroup(Request request, const Progress& progress) {
    const DeviceInfo& device = runner_.device();
    const auto longest = [&](std::size_t axis) {
        return std::min(device.maxWorkItems.at(axis), device.maxWorkGroup);
    };
    Step step = onlyStep(request);
    request.steps = {step};
    for (const WorkGroup& group :
         {WorkGroup(), WorkGroup::fixed(longest(0)), WorkGroup::fixed(1, longest(1))}) {
        request.steps.front().workGroup = group;
        try {
            run(request, progress);
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Kernel || group == WorkGroup() || !hasLaunchLines(step)) {
                throw;
            }
            step.lacksGuard = true;
            break;
        }
    }
    return step;
}

} // namespace gridlens::helper
