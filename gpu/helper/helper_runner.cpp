#include "gpu/helper/helper_runner.hpp"

#include "gpu/helper/helper_process.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/run/bands.hpp"

#include <iostream>

namespace gridlens {
namespace {

using runner::HelperProcess;
using runner::Topic;

template <typename Result>
Result resultOf(HelperProcess& helper, const Request& request, runner::Packet packet,
                const Progress& progress, const Partial<Result>& partial = {},
                HostAllocator& memory = heapAllocator()) {
    const auto passOn = [&](const runner::Packet& soFar) {
        if (partial) {
            partial(runner::Reader(soFar).take<Result>());
        }
    };
    const runner::Packet answer =
        helper.ask({std::move(packet), request.timeLimit, passOn, &memory}, progress);
    return runner::Reader(answer).take<Result>();
}

std::vector<Step> withChoices(std::vector<Step> steps, const runner::Choices& choices) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
        std::tie(steps[i].variant, steps[i].workGroup) = choices.at(i);
    }
    return steps;
}

/// Planning is a pure function, so these are the plans of each stage's first band as it ran in the helper.
Report withPlans(runner::Ran ran, const Request& request, const DeviceInfo& device) {
    ImageShape input = request.input.shape();
    std::size_t step = 0;
    for (const Stage& stage :
         cutStages(withChoices(request.steps, ran.choices), input, device, ran.report.roundTrips)) {
        const Band band = cutBands(stage, input, device).front();
        for (Plan& plan : planSteps(band.steps, input.sizedAs(band.source), device)) {
            input = resultShape(request.steps[step], input);
            ran.report.steps.at(step++).plan = std::move(plan);
        }
    }
    return std::move(ran.report);
}

} // namespace

IsolatingRunner::IsolatingRunner(DeviceInfo info, std::shared_ptr<Winners> remembered)
    : DeviceRunner(std::move(info), {}, std::move(remembered)),
      helper_(std::make_unique<HelperProcess>(std::cerr)) {}

IsolatingRunner::~IsolatingRunner() = default;

template <typename... Arguments>
runner::Packet IsolatingRunner::callOf(runner::Topic topic, const Arguments&... arguments) const {
    return runner::pack(topic, runner::Setting{device(), winners() ? winners()->records() : WinnerRecords()},
                        arguments...);
}

std::vector<Step> IsolatingRunner::resolve(const Request& request, const Progress& progress) {
    if (!holdsUserKernel(request.steps)) {
        return DeviceRunner::resolve(request, progress);
    }
    return withChoices(request.steps, resultOf<runner::Choices>(*helper_, request,
                                                                callOf(Topic::Resolve, request), progress));
}

Report IsolatingRunner::preview(const Request& request, const Progress& progress) {
    return holdsUserKernel(request.steps) ? previewInHelper(request, heapAllocator(), progress)
                                          : DeviceRunner::preview(request, progress);
}

Report IsolatingRunner::previewInHelper(const Request& request, HostAllocator& memory,
                                        const Progress& progress) {
    return withPlans(
        resultOf<runner::Ran>(*helper_, request, callOf(Topic::Preview, request), progress, {}, memory),
        request, device());
}

Report IsolatingRunner::measure(const Request& request, int repeats, const Progress& progress) {
    if (!holdsUserKernel(request.steps)) {
        return DeviceRunner::measure(request, repeats, progress);
    }
    return withPlans(
        resultOf<runner::Ran>(*helper_, request, callOf(Topic::Measure, request, repeats), progress), request,
        device());
}

double IsolatingRunner::floor(const Request& request, const Progress& progress) {
    return holdsUserKernel(request.steps) // the helper has the image on the device
               ? resultOf<double>(*helper_, request, callOf(Topic::Floor, request), progress)
               : DeviceRunner::floor(request, progress);
}

Tuning IsolatingRunner::tune(const Request& request, const Progress& progress) {
    if (!holdsUserKernel(request.steps)) {
        return DeviceRunner::tune(request, progress);
    }
    auto tuning = resultOf<Tuning>(*helper_, request, callOf(Topic::Tune, request), progress);
    progress.throwIfStopped();
    rememberWinner(request, tuning);
    return tuning;
}

std::vector<RunResult> IsolatingRunner::compare(const std::vector<Contender>& contenders,
                                                const Progress& progress,
                                                const Partial<std::vector<RunResult>>& partial) {
    const auto byUser = std::ranges::find_if(contenders, [](const Contender& each) {
        return !each.onHost && holdsUserKernel(each.request.steps);
    });
    return byUser != contenders.end()
               ? resultOf(*helper_, byUser->request, callOf(Topic::Compare, contenders), progress, partial)
               : DeviceRunner::compare(contenders, progress, partial);
}

Sweep IsolatingRunner::sweep(const Request& request, const std::vector<WorkGroup>& added,
                             const Progress& progress, const Partial<Sweep>& partial) {
    return holdsUserKernel(request.steps)
               ? resultOf(*helper_, request, callOf(Topic::Sweep, request, added), progress, partial)
               : DeviceRunner::sweep(request, added, progress, partial);
}

SizeSeries IsolatingRunner::sizeSeries(const Request& request, const Progress& progress,
                                       const Partial<SizeSeries>& partial) {
    return holdsUserKernel(request.steps)
               ? resultOf(*helper_, request, callOf(Topic::SizeSeries, request), progress, partial)
               : DeviceRunner::sizeSeries(request, progress, partial);
}

std::vector<HostCall> IsolatingRunner::runFromCold(const Request& request, const Progress& progress) {
    return holdsUserKernel(request.steps)
               ? resultOf<std::vector<HostCall>>(*helper_, request, callOf(Topic::RunFromCold, request),
                                                 progress)
               : DeviceRunner::runFromCold(request, progress);
}

std::vector<ProgramBinary> IsolatingRunner::programBinaries(const Request& request,
                                                            const Progress& progress) {
    return holdsUserKernel(request.steps) // a compiler can crash too
               ? resultOf<std::vector<ProgramBinary>>(*helper_, request,
                                                      callOf(Topic::ProgramBinaries, request), progress)
               : DeviceRunner::programBinaries(request, progress);
}

} // namespace gridlens
