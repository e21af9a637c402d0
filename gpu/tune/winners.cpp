#include "gpu/tune/winners.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/folders.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridlens {
namespace {

/// The values that a winner depends on: those that pick kernels or set the amount of work. A factor, an
/// offset or a second image does neither.
Values decisiveValues(const Step& step, const ImageShape& input) {
    const Operation& operation = findOperation(step.operation);
    Values values = operation.task(step.values, input).values;
    if (operation.takesSource()) {
        // A winner belongs to the kernel's text, not its path, so a hash of the text replaces the path.
        const std::string& file = operation.parameters.front().name;
        const auto source = values.find(sourceKey);
        return {{file, source != values.end()
                           ? Value(std::to_string(std::hash<std::string>()(valueText(source->second))))
                           : values.at(file)}};
    }
    std::erase_if(values, [&](const auto& value) {
        const Parameter& parameter = operation.parameter(value.first);
        return (parameter.kind == Parameter::Kind::Number && !parameter.setsWork &&
                std::holds_alternative<double>(value.second)) ||
               (parameter.needsStack && value.second == parameter.defaultValue) ||
               parameter.kind == Parameter::Kind::Image || (parameter.needsAlpha && !input.format.hasAlpha());
    });
    return values;
}

WinnerRecord recordOf(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    return {GRIDLENS_VERSION,
            asWinnerField(device.name),
            asWinnerField(device.driverVersion),
            input.format.name(),
            {input.width, input.height, input.depth},
            stepText({step.operation, decisiveValues(step, input), step.variant, step.workGroup})};
}

/// The largest ratio between the sides of two sizes.
double sizeRatio(const WinnerRecord& record, const WinnerRecord& wanted) {
    double ratio = 1;
    for (std::size_t axis = 0; axis < record.size.size(); ++axis) {
        const auto [low, high] = std::minmax(record.size[axis], wanted.size[axis]);
        ratio = std::max(ratio, static_cast<double>(high) / low);
    }
    return ratio;
}

bool isAbout(const WinnerRecord& record, const std::string& operation) {
    return record.step.substr(0, record.step.find(':')) == operation;
}

/// `step` with the variant and size of `record`, if that winner applies. `wanted` is recordOf() the step.
std::optional<Step> stepIfHolds(const WinnerRecord& record, const WinnerRecord& wanted, const Step& step,
                                const ImageShape& input) {
    // A kernel with launch lines may lack a guard, and then needs a work-group size that divides its grid.
    const double largestRatio = hasLaunchLines(step) ? 1 : 2;
    if (record.release != wanted.release || record.device != wanted.device ||
        record.driver != wanted.driver || record.format != wanted.format ||
        sizeRatio(record, wanted) > largestRatio || !isAbout(record, step.operation)) {
        return std::nullopt;
    }
    try {
        const Step remembered = parseStep(record.step);
        if (decisiveValues(remembered, input) == decisiveValues(step, input)) {
            return Step{step.operation, step.values, remembered.variant, remembered.workGroup};
        }
    } catch (const Error&) {
        return std::nullopt; // a damaged step
    }
    return std::nullopt;
}

void eraseHolding(WinnerRecords& records, const WinnerRecord& wanted, const Step& step,
                  const ImageShape& input) {
    std::erase_if(records, [&](const WinnerRecord& record) {
        return stepIfHolds(record, wanted, step, input).has_value();
    });
}

} // namespace

std::filesystem::path Winners::defaultFile() {
    const std::filesystem::path folder = userConfigFolder();
    return folder.empty() ? folder : folder / "gridlens/fastest.txt";
}

Winners::Winners(std::filesystem::path file) : file_(std::move(file)), records_(readWinners(file_)) {}

WinnerRecords Winners::records() const {
    const std::scoped_lock lock(mutex_);
    return records_;
}

void Winners::setRecords(WinnerRecords records) {
    const std::scoped_lock lock(mutex_);
    records_ = std::move(records);
}

Step Winners::resolve(const Step& step, const ImageShape& input, const DeviceInfo& device) const {
    if (step.variant != autoVariant || step.workGroup.mode != WorkGroup::Mode::Auto) {
        return step;
    }
    try {
        const WinnerRecord wanted = recordOf(step, input, device);
        const std::scoped_lock lock(mutex_);
        const WinnerRecord* nearest = nullptr;
        Step winner = step;
        for (const WinnerRecord& record : records_) {
            const std::optional<Step> held = stepIfHolds(record, wanted, step, input);
            if (held && (nearest == nullptr || sizeRatio(record, wanted) <= sizeRatio(*nearest, wanted))) {
                nearest = &record;
                winner = *held;
            }
        }
        const auto fits = [&](const Step& each) {
            return fitsDevice({planStep(each, input, device)}, device);
        };
        // Pass over a winner that needs bands where the default does not: they cost more than it saves.
        return nearest != nullptr && (fits(winner) || !fits(step)) ? winner : step;
    } catch (const Error&) {
        return step; // the winner is unavailable, or the step is wrong and planning it will say so
    }
}

std::vector<Step> Winners::resolve(std::vector<Step> steps, ImageShape input,
                                   const DeviceInfo& device) const {
    for (Step& step : steps) {
        step = resolve(step, input, device);
        input = resultShape(step, input);
    }
    return steps;
}

void Winners::remember(const Step& winner, const ImageShape& input, const DeviceInfo& device) {
    const WinnerRecord added = recordOf(winner, input, device);
    change([&](WinnerRecords& records) {
        eraseHolding(records, added, winner, input);
        if (winner.variant != autoVariant) {
            records.push_back(added);
        }
    });
}

Tuning Winners::remember(Tuning tuning, const Request& request, const DeviceInfo& device) {
    Step step{request.steps.front().operation, request.steps.front().values};
    if (!tuning.winner().isDefault) {
        step.variant = tuning.winner().variant;
        step.workGroup = tuning.winner().workGroup;
    }
    tuning.notSaved = {};
    try {
        remember(step, request.input.shape(), device);
    } catch (const Error& error) {
        tuning.notSaved = error.message();
    }
    return tuning;
}

std::size_t Winners::forget(const DeviceInfo& device, const std::string& operation) {
    std::size_t count = 0;
    change([&](WinnerRecords& records) {
        count = std::erase_if(records, [&](const WinnerRecord& record) {
            return record.device == asWinnerField(device.name) &&
                   (operation.empty() || isAbout(record, operation));
        });
    });
    return count;
}

void Winners::setAside(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    const WinnerRecord refused = recordOf(step, input, device);
    const std::scoped_lock lock(mutex_);
    eraseHolding(records_, refused, step, input);
}

void Winners::change(const std::function<void(WinnerRecords&)>& edit) {
    {
        const std::scoped_lock lock(mutex_);
        edit(records_);
    }
    WinnerRecords saved = changeWinners(file_, edit);
    const std::scoped_lock lock(mutex_);
    records_ = std::move(saved);
}

} // namespace gridlens
