#include "gpu/helper/helper_runner.hpp"

#include "gpu/helper/wire.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/bands.hpp"

namespace gridlens {
namespace {

std::vector<Step> withChoices(std::vector<Step> steps, const helper::Choices& choices) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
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

} // namespace

/// A kernel prints only in its trial, so the text is kept for later runs of the same steps.
std::string HelperRunner::printedFor(const Request& request, const std::string& justNow) {
    constexpr std::size_t mostKept = 64;
    std::string key = request.input.contentKey();
    for (const Step& step : request.steps) {
        key += stepText(step) + sourceHash(step.values);
    }
    if (!justNow.empty()) {
        if (printed_.size() == mostKept) {
            printed_.clear();
        }
        printed_[key] = justNow;
    }
    const auto found = printed_.find(key);
    return found != printed_.end() ? found->second : std::string();
}

RunnerReply HelperRunner::perform(const RunnerCall& call, const CallContext& context) {
    using namespace helper;
    const Request& request = call.contenders.empty() ? call.request : call.contenders.front().request;
    std::string printed;
    const Packet done = helper_.ask(
        {pack(Topic::Call, Setting{device_, winners_ ? winners_->records() : WinnerRecords()}, call),
         request.options.timeLimit,
         [&](const Packet& soFar) { context.partial(Reader(soFar).take<RunnerReply>()); },
         context.resultMemory != nullptr ? context.resultMemory : &heapAllocator(), &printed},
        context.progress);
    Reader reader(done);
    auto reply = reader.take<RunnerReply>();
    const auto choices = reader.take<Choices>();
    if (call.kind == RunnerCall::Kind::Resolve) {
        return withChoices(request.steps, choices);
    }
    if (auto* report = std::get_if<Report>(&reply)) {
        restorePlans(*report, withChoices(request.steps, choices), request.input.shape(), device_);
        report->printed = printedFor(request, printed);
    } else if (auto* tuning = std::get_if<Tuning>(&reply)) {
        context.progress.throwIfStopped();
        tuning->notSaved = {};
        return winners_ ? winners_->remember(*tuning, request, device_) : *tuning;
    }
    return reply;
}

} // namespace gridlens
