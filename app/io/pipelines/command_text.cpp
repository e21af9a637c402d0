#include "app/io/pipelines/command_text.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

using Words = std::vector<std::string>;

/// The step as it ran, but with its files' full paths as they were asked for.
Step repeatableStep(const Conditions& conditions, std::size_t index) {
    Step step = conditions.ran[index];
    if (conditions.isFused) { // a step with a variant or a size of its own would run apart
        const Step asked = index < conditions.asked.size() ? conditions.asked[index] : Step();
        step.variant = asked.variant;
        step.workGroup = asked.workGroup;
    }
    for (const auto& [key, asked] :
         index < conditions.asked.size() ? conditions.asked[index].values : Values()) {
        if (const auto ran = step.values.find(key);
            ran != step.values.end() && valueText(ran->second) == baseName(valueText(asked))) {
            ran->second = asked;
        }
    }
    return step;
}

std::string commandText(const std::string& command, const Conditions& conditions,
                        const std::vector<DeviceInfo>& devices, Words options, Words operands) {
    operands.insert(operands.begin(), conditions.image.name.empty() ? "IMAGE" : conditions.image.name);
    for (std::size_t i = 0; i < conditions.ran.size(); ++i) {
        operands.push_back(stepText(repeatableStep(conditions, i)));
    }
    const DeviceInfo& device = conditions.device;
    const auto isTwin = [&](const DeviceInfo& other) {
        return other.name == device.name && other.far.host == device.far.host;
    };
    if (device.isFar()) {
        options.insert(options.end(), {"--host", device.far.host});
    }
    if (!device.far.launcher.empty()) {
        options.insert(options.end(), {"--launcher", device.far.launcher});
    }
    const int index = device.isFar() ? device.far.index : device.index;
    options.insert(
        options.end(),
        {"--device", std::ranges::count_if(devices, isTwin) > 1 ? std::to_string(index) : device.name});
    if (conditions.transfer != TransferMode::Auto) {
        options.insert(options.end(), {"--transfer", transferModeName(conditions.transfer)});
    }
    if (conditions.coldCache) {
        options.insert(options.end(), {"--cache", "cold"});
    }
    if (conditions.roundTrips) {
        options.emplace_back("--round-trips");
    }
    const bool dashed =
        std::ranges::any_of(operands, [](const std::string& word) { return word.starts_with('-'); });
    if (dashed) {
        options.emplace_back("--");
    }
    Words words{"gridlens-cli", command};
    std::ranges::transform(dashed ? options : operands, std::back_inserter(words), shellWord);
    std::ranges::transform(dashed ? operands : options, std::back_inserter(words), shellWord);
    return join(words, " ");
}

} // namespace

std::string runCommandText(const Conditions& conditions, const std::vector<DeviceInfo>& devices) {
    return commandText("run", conditions, devices, {}, {"none"});
}

std::string sweepCommandText(const Sweep& sweep, const std::vector<DeviceInfo>& devices) {
    Words options;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.added) {
            options.insert(options.end(), {"--add", cell.workGroup.text()});
        }
    }
    return commandText("sweep", sweep.conditions, devices, options, {});
}

} // namespace gridlens
