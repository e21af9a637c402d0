#include "gpu/run/conditions.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// Replaces the images among the values by their names, so that a result keeps no pixels in memory.
std::vector<Step> withNamesOnly(std::vector<Step> steps) {
    for (Step& step : steps) {
        for (auto& [key, value] : step.values) {
            if (std::holds_alternative<NamedImage>(value)) {
                value = valueText(value);
            }
        }
    }
    return steps;
}

} // namespace

WorkGroup groupOf(const Plan& plan) {
    const Launch& picked = plan.pickedLaunch();
    const std::optional<Size3>& local = picked.local;
    if (std::ranges::any_of(plan.launches, [&](const Launch& launch) {
            return launch.hasOwnGroup == picked.hasOwnGroup && launch.local != local;
        })) {
        return {};
    }
    return local ? WorkGroup{WorkGroup::Mode::Fixed, *local} : WorkGroup::driver();
}

Conditions conditionsOf(const Request& request, const DeviceInfo& device) {
    Conditions conditions{.device = device,
                          .image = ImageIdentity::of(request.input, request.inputName),
                          .asked = withNamesOnly(request.steps),
                          .ran = withNamesOnly(request.steps),
                          .transfer = request.options.transfer,
                          .coldCache = request.options.coldCache,
                          .roundTrips = request.options.roundTrips && request.steps.size() > 1,
                          .date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
    ImageShape shape = request.input.shape();
    for (std::size_t i = 0; i < request.steps.size(); ++i) {
        const Operation& operation = findOperation(request.steps[i].operation);
        const Task task = operation.task(request.steps[i].values, shape);
        Values& values = conditions.ran[i].values = withoutFolders(withoutSource(task.values));
        for (const Parameter& parameter : operation.parameters) {
            if (parameter.needsStack && values.at(parameter.name) == parameter.defaultValue) {
                values.erase(parameter.name);
            }
        }
        if (const std::string hash = sourceHash(task.values); !hash.empty()) {
            values[sourceHashKey] = hash;
        }
        shape = operation.outputShape(task);
    }
    return conditions;
}

void learnFrom(const Report& report, Conditions& conditions) {
    for (std::size_t i = 0; i < conditions.ran.size(); ++i) {
        const Plan& plan = report.steps.at(i).plan;
        conditions.ran[i].variant = plan.variant;
        conditions.ran[i].workGroup = groupOf(plan);
    }
    conditions.isFused = std::ranges::any_of(report.steps, &StepReport::isFused);
    conditions.transfer = report.transfer;
    conditions.clock = report.clock;
    conditions.notes = report.notes();
}

std::vector<Command> commandsFromZero(std::vector<Command> commands) {
    std::uint64_t zero = UINT64_MAX;
    for (Command& command : commands) {
        // Only the start and the end have been checked, and some drivers leave the others 0.
        const auto before = [](std::uint64_t time, std::uint64_t next) {
            return time == 0 ? next : std::min(time, next);
        };
        command.submitted = before(command.submitted, command.start);
        command.queued = before(command.queued, command.submitted);
        zero = std::min(zero, command.queued);
    }
    for (Command& command : commands) {
        for (std::uint64_t* time : {&command.queued, &command.submitted, &command.start, &command.end}) {
            *time -= zero;
        }
    }
    return commands;
}

RunResult runResultOf(const Request& request, const Report& report, const DeviceInfo& device,
                      double floorNs) {
    RunResult run{.conditions = conditionsOf(request, device),
                  .state = ResultState::Measured,
                  .kernel = report.kernel,
                  .uploadNs = report.uploadNs,
                  .downloadNs = report.downloadNs,
                  .floorNs = floorNs,
                  .bytes = report.bytes(),
                  .commands = commandsFromZero(report.commands)};
    learnFrom(report, run.conditions);
    std::vector<std::string> texts;
    for (Step step : run.conditions.ran) {
        step.values = withoutFolders(request.steps[texts.size()].values);
        texts.push_back(stepText(step));
    }
    run.label = join(texts, " ");
    return run;
}

} // namespace gridlens
