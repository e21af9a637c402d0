#include "gpu/helper/replies.hpp"

#include "gpu/helper/wire.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include "gpu/run/bands.hpp"

namespace gridlens::helper {
namespace {

std::vector<Step> withChoices(std::vector<Step> steps, const Choices& choices) {
    requireSound(choices.size() == steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        requireSound(choices[i].operation == steps[i].operation && !choices[i].band &&
                     (!choices[i].joinsNext || i + 1 < steps.size()));
        Values values = std::move(steps[i].values);
        steps[i] = choices.at(i);
        steps[i].values = std::move(values);
    }
    return steps;
}

/// Plans cannot be sent, so this plans each stage's first band again for the report. Planning is a pure
/// function, so the plans are those that ran in the helper.
void restorePlans(Report& report, const std::vector<Step>& steps, ImageShape input,
                  const DeviceInfo& device) {
    std::size_t step = 0;
    for (const Stage& stage : cutStages(steps, input, device, report.roundTrips)) {
        const Band band = cutBands(stage, input, device).front();
        const std::vector<Plan> plans = planSteps(band.steps, input.sizedAs(band.source), device);
        for (StepReport& planned : stepReportsOf(fusePlans(band.steps, plans, device))) {
            input = resultShape(steps[step], input);
            StepReport& ran = report.steps.at(step++);
            ran.plan = std::move(planned.plan);
            if (step < report.steps.size() && report.steps[step].fusedInto) {
                ran.fusedPlan = std::move(planned.fusedPlan);
            }
        }
    }
}

void requireSoundReport(const Report& report, const Request& request) {
    const std::size_t steps = request.steps.size();
    requireSound(report.steps.size() == steps && report.stepsReused <= steps && report.bands > 0);
    requireSound(report.output.isNull()
                     ? !request.options.download
                     : report.output.shape() == resultShape(request.steps, request.input.shape()));
    for (std::size_t i = 0; i < steps; ++i) {
        requireSound(!report.steps[i].fusedInto || report.steps[i].fusedInto < i);
    }
    requireSound(
        std::ranges::all_of(report.commands, [&](const Command& command) { return command.step < steps; }));
}

/// A result has the steps that were asked for, and the device as the caller knows it.
void adoptConditions(Conditions& conditions, const Request& request, const DeviceInfo& device) {
    const auto areAsAsked = [&](const std::vector<Step>& steps) {
        return std::ranges::equal(steps, request.steps, {}, &Step::operation, &Step::operation);
    };
    requireSound(areAsAsked(conditions.asked) && areAsAsked(conditions.ran));
    conditions.device = device;
    conditions.origin = {};
}

/// The index in RunnerReply of what a kind of call gives.
std::size_t replyIndexOf(RunnerCall::Kind kind) {
    constexpr std::array<std::size_t, 13> indices{0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    return indices.at(static_cast<std::size_t>(kind));
}

} // namespace

Choices takeChoices(RunnerReply& reply, const RunnerCall& call, Runner& runner, const Progress& progress) {
    Choices choices;
    if (std::holds_alternative<Report>(reply)) {
        choices = runner.resolve(call.request, {progress.stop});
    } else if (auto* steps = std::get_if<std::vector<Step>>(&reply)) {
        choices.swap(*steps);
    }
    for (Step& step : choices) {
        step.values.clear(); // they may be large images
    }
    return choices;
}

RunnerReply checkedReply(RunnerReply reply, const RunnerCall& call, const DeviceInfo& device) {
    requireSound(reply.index() == replyIndexOf(call.kind));
    std::visit(
        [&]<typename Result>(Result& result) {
            if constexpr (requires { result.conditions; }) {
                adoptConditions(result.conditions, call.request, device);
            } else if constexpr (std::is_same_v<Result, std::vector<RunResult>>) {
                requireSound(result.size() == call.contenders.size());
                for (std::size_t i = 0; i < result.size(); ++i) {
                    adoptConditions(result[i].conditions, call.contenders[i].request, device);
                }
            } else if constexpr (std::is_same_v<Result, Report>) {
                requireSoundReport(result, call.request);
            } else if constexpr (std::is_same_v<Result, Tuning>) {
                requireSound(std::ranges::any_of(result.candidates, &Candidate::isDefault));
            } else if constexpr (std::is_same_v<Result, std::vector<Agreement>>) {
                requireSound(call.index + result.size() == std::max(call.request.steps.size(), call.index));
            }
        },
        reply);
    return reply;
}

RunnerReply completedReply(RunnerReply reply, const Choices& choices, const RunnerCall& call,
                           const DeviceInfo& device) {
    reply = checkedReply(std::move(reply), call, device);
    if (call.kind == RunnerCall::Kind::Resolve) {
        return withChoices(call.request.steps, choices);
    }
    if (auto* report = std::get_if<Report>(&reply)) {
        restorePlans(*report, withChoices(call.request.steps, choices), call.request.input.shape(), device);
    }
    return reply;
}

RunnerReply withWinnerRemembered(RunnerReply reply, const RunnerCall& call, const DeviceInfo& device,
                                 Winners* winners) {
    if (auto* tuning = std::get_if<Tuning>(&reply)) {
        tuning->notSaved = {};
        return winners != nullptr ? winners->remember(*tuning, call.request, device) : *tuning;
    }
    return reply;
}

} // namespace gridlens::helper
