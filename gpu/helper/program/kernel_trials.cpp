#include "gpu/helper/program/kernel_trials.hpp"

#include "gpu/base/text.hpp"
#include "gpu/core/memory_layout.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>

#include <cstring>

namespace gridlens::helper {
namespace {

constexpr std::size_t leastMarginBytes = 64 << 10;
constexpr std::size_t leastMarginRows = 8;
constexpr std::size_t mostMarginBytes = 64 << 20;
/// Of a larger image, only the first slices or rows are tried.
constexpr std::size_t mostTrialBytes = 256 << 20;
/// A sub-buffer's start must be aligned for the device, and no device asks for more than this.
constexpr std::size_t startAlignment = 4096;
/// Fills the input's margins. It differs from the output's poison, so that copying a margin shows too.
constexpr int inputMarginByte = 0x3C;

/// A step planned on images with their slices end to end, and rows of margin above and below.
struct Trial {
    Plan plan;
    ImageShape image;
    int above = 0;

    int end() const { return above + image.height * image.depth; }
};

Trial trialOf(const Step& step, const ImageShape& image, const DeviceInfo& device) {
    Trial trial{planStep(step, image, device), image};
    Launch& launch = trial.plan.launches.front();
    const std::size_t pitch = image.pitchBytes();
    const std::size_t above = roundUp(std::max(leastMarginRows, divideUp(leastMarginBytes, pitch)),
                                      startAlignment / std::gcd(pitch, startAlignment));
    const std::size_t idleRows =
        launch.grid[1] - launch.needed[1] + launch.grid[0] * image.format.pixelBytes() / pitch;
    launch.marginBytes = above * pitch;
    trial.above = static_cast<int>(above);
    const int rows = trial.end() + static_cast<int>(above + std::min(idleRows, mostMarginBytes / pitch));
    trial.plan.input = trial.plan.output = {image.width, rows, 1, image.format};
    return trial;
}

Trial trialThatFits(const Step& step, ImageShape image, const DeviceInfo& device) {
    for (;;) {
        Trial trial = trialOf(step, image, device);
        const bool isSmall =
            trial.plan.input.storageBytes() <= mostTrialBytes && fitsDevice({trial.plan}, device);
        int& longer = image.height >= image.width ? image.height : image.width;
        int& side = image.depth > 1 ? image.depth : longer;
        if (isSmall || side == 1) {
            return trial;
        }
        side = divideUp(side, 2);
    }
}

HostImage betweenMargins(const HostImage& input, const Trial& trial) {
    HostImage padded(trial.plan.input);
    std::memset(padded.writableRow(0), inputMarginByte, padded.shape().storageBytes());
    for (int z = 0; z < trial.image.depth; ++z) {
        copyRegion(input, {0, 0, z, trial.image.width, trial.image.height}, padded,
                   {0, trial.above + z * trial.image.height});
    }
    return padded;
}

/// The output before a trial: zeros, as in a real run, between poisoned margins.
HostImage outputBetweenMargins(const Trial& trial) {
    HostImage output(trial.plan.output);
    const std::size_t pitch = output.shape().pitchBytes();
    std::fill_n(output.writableRow<std::uint32_t>(0), output.shape().storageBytes() / sizeof poisonWord,
                poisonWord);
    std::memset(output.writableRow(trial.above), 0, (trial.end() - trial.above) * pitch);
    return output;
}

/// Sets each sample of `start` to 1 that is 0 in `result`, and says whether there was one.
template <typename Sample>
bool markZeros(const HostImage& result, HostImage& start, const Trial& trial) {
    bool found = false;
    for (int y = trial.above; y < trial.end(); ++y) {
        const auto* made = result.row<Sample>(y);
        auto* marks = start.writableRow<Sample>(y);
        for (int i = 0; i < trial.image.width * trial.image.format.channels; ++i) {
            marks[i] = made[i] == 0 ? 1 : 0;
            found = found || made[i] == 0;
        }
    }
    return found;
}

/// Counts the marks of markZeros() that are still in `result`: the unwritten samples.
template <typename Sample>
std::size_t countMarksLeft(const HostImage& result, const HostImage& start, const Trial& trial) {
    std::size_t count = 0;
    for (int y = trial.above; y < trial.end(); ++y) {
        const auto* made = result.row<Sample>(y);
        const auto* marks = start.row<Sample>(y);
        for (int i = 0; i < trial.image.width * trial.image.format.channels; ++i) {
            count += marks[i] == 1 && made[i] == 1 ? 1 : 0;
        }
    }
    return count;
}

void inspectMargins(const HostImage& output, const Trial& trial) {
    const auto isUntouched = [&](int first, int end) {
        const auto* words = output.row<std::uint32_t>(first);
        return std::all_of(words, words + (end - first) * output.shape().pitchBytes() / sizeof poisonWord,
                           [](std::uint32_t word) { return word == poisonWord; });
    };
    if (!isUntouched(0, trial.above)) {
        throw Error(ErrorKind::Kernel,
                    Message(GRIDLENS_TEXT("Your kernel wrote outside the image, before its first "
                                          "pixel. Look for an index below 0.")));
    }
    if (!isUntouched(trial.end(), output.shape().height)) {
        const Launch& launch = trial.plan.launches.front();
        throw Error(
            ErrorKind::Kernel,
            launch.grid == launch.needed
                ? Message(GRIDLENS_TEXT("Your kernel wrote outside the image, beyond its last pixel. Look "
                                        "for an index that is too large."))
                : Message(GRIDLENS_TEXT("Your kernel wrote outside the image, beyond its last pixel. With "
                                        "work-groups of %1, some work-items lie beyond the edge, and must "
                                        "write nothing."),
                          groupSizeText(*launch.local)));
    }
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
    const Trial trial = trialThatFits(step, input.shape(), runner_.device());
    const HostImage padded = betweenMargins(input, trial);
    HostImage start = outputBetweenMargins(trial);
    const auto launch = [&] {
        Report report = runner_.engine().run({.input = padded,
                                              .plans = {trial.plan},
                                              .options = {.transfer = TransferMode::Pageable},
                                              .outputStart = start},
                                             progress);
        std::ranges::move(report.hostCalls, std::back_inserter(calls));
        return report.output;
    };
    HostImage result;
    {
        const AudibleOutput printing;
        result = launch();
    }
    inspectMargins(result, trial);
    const std::size_t unwritten =
        withSampleType(trial.image.format.type, [&]<typename Sample>(Sample) -> std::size_t {
            return markZeros<Sample>(result, start, trial) ? countMarksLeft<Sample>(launch(), start, trial)
                                                           : 0;
        });
    if (unwritten == 0) {
        return {};
    }
    return Message(GRIDLENS_TEXT("%1 leaves %2 of %3 samples unwritten, so they are 0."),
                   kernelFileName(step.values), formatCount(unwritten),
                   formatCount(trial.image.imageBytes() / trial.image.format.sampleBytes()));
}

void KernelTrials::build(const Request& request) {
    const std::vector<Plan> plans = planSteps(request.steps, request.input.shape(), runner_.device());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        try {
            if (plans[i].byUser()) {
                runner_.engine().limitsOf(plans[i].launches.front());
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

void KernelTrials::runInAnyGroup(Request request, const Progress& progress) {
    const DeviceInfo& device = runner_.device();
    const auto longest = [&](std::size_t axis) {
        return std::min(device.maxWorkItems.at(axis), device.maxWorkGroup);
    };
    request.steps = {onlyStep(request)};
    for (const WorkGroup& group :
         {WorkGroup(), WorkGroup::fixed(longest(0)), WorkGroup::fixed(1, longest(1))}) {
        request.steps.front().workGroup = group;
        run(request, progress);
    }
}

} // namespace gridlens::helper
