#include "gpu/helper/program/service.hpp"

#include "gpu/helper/program/group_simulation.hpp"
#include "gpu/helper/replies.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/runtime/devices.hpp"

namespace gridlens::helper {

void Service::answer(const std::string& frame, const std::stop_token& stop) {
    try {
        const Progress progress{stop, [this](double share) { link_.status().share = share; }};
        link_.send(perform(link_.unpack(frame, heapAllocator()), progress));
    } catch (...) {
        const Error error = currentError();
        link_.send(
            pack(Topic::Failed, Failure{error.kind(), error.message(), error.status(), error.buildLog()}));
    }
}

void Service::adopt(const Setting& setting) {
    if (!runner_) {
        // Nothing is added to the disk cache: each edit of a kernel is another program.
        const auto watch = [this](bool running) { link_.status().kernelRun = running ? ++kernelRuns_ : 0; };
        trials_.emplace(runner_.emplace(setting.device, EngineOptions{.watchUserKernel = watch}, winners_));
    }
    if (std::exchange(toldWinners_, setting.winners) != setting.winners) { // else winners set aside stay so
        winners_->setRecords(setting.winners);
    }
}

Packet Service::perform(const Packet& packet, const Progress& progress) {
    Reader reader(packet);
    if (packet.topic == Topic::Simulate) {
        return simulate(reader.take<Request>(), progress);
    }
    if (packet.topic == Topic::Trace) {
        return trace(reader, progress);
    }
    adopt(reader.take<Setting>());
    auto call = reader.take<RunnerCall>();
    const std::vector<KernelTrials::Outcome> tried = tryKernels(call, progress);
    if (call.kind == RunnerCall::Kind::Tune) {
        toldWinners_ = {WinnerRecord()}; // so the next call restores the caller's winners
    }
    RunnerReply reply = runner_->perform(
        call, {progress, [this](const RunnerReply& soFar) { link_.send(pack(Topic::Partial, soFar)); }});

    if (auto* report = std::get_if<Report>(&reply)) {
        report->hostCalls.insert(report->hostCalls.begin(), tried.front().calls.begin(),
                                 tried.front().calls.end());
        std::ranges::copy(tried.front().pictureNotes, std::back_inserter(report->pictureNotes));

    } else if (auto* runs = std::get_if<std::vector<RunResult>>(&reply)) {
        for (std::size_t i = 0; i < runs->size(); ++i) {
            std::ranges::copy(tried[i].pictureNotes, std::back_inserter((*runs)[i].conditions.notes));
        }
    }
    const Choices choices = takeChoices(reply, call, *runner_, progress);
    return pack(Topic::Done, reply, choices);
}

std::vector<KernelTrials::Outcome> Service::tryKernels(RunnerCall& call, const Progress& progress) {
    using enum RunnerCall::Kind;
    if (call.kind == Preview) {
        return {trials_->run(call.request, progress, KernelTrials::Repeat::NotForOtherValues)};
    }
    if (call.kind == Measure || call.kind == SizeSeries || call.kind == RunFromCold ||
        (call.kind == LaunchState && call.index > 0)) {
        return {trials_->run(call.request, progress)};
    }
    if (call.kind == Tune || call.kind == Sweep) {
        call.request.steps = {trials_->runInAnyGroup(call.request, progress)};
    } else if (call.kind == Resolve) {
        trials_->build(call.request);
    }
    std::vector<KernelTrials::Outcome> outcomes(call.contenders.size());
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        try {
            if (!call.contenders[i].onHost) {
                outcomes[i] = trials_->run(call.contenders[i].request, progress);
            }
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Build) { // the contender's result will report it; the others go on
                throw;
            }
        }
    }
    return outcomes;
}

Packet Service::trace(Reader& reader, const Progress& progress) {
    SimulationOrder order;
    reader(order.device, order.request, order.buffers, order.place);
    if (!runner_) {
        adopt({chooseDevice(findDevices(), "Oclgrind")});
        runner_->engine();
        // With this, Oclgrind keeps the variables' names. Set before the device is open, it starts a
        // debugger.
        setEnvironmentDefault("OCLGRIND_INTERACTIVE", "1");
    }
    try {
        return pack(Topic::Done,
                    simulateGroup(runner_->engine(), order, progress,
                                  [this](const Trace& soFar) { link_.send(pack(Topic::Partial, soFar)); }));
    } catch (const Error& error) {
        throw withKernelLines(error, onlyStep(order.request));
    }
}

/// Runs a request under Oclgrind, which is then the only device, and sees stray accesses without margins.
Packet Service::simulate(const Request& request, const Progress& progress) {
    adopt({chooseDevice(findDevices(), "Oclgrind")});
    try {
        runner_->preview(request, progress);
    } catch (const Error& error) {
        throw withKernelLines(error, onlyStep(request));
    }
    return {Topic::Done};
}

} // namespace gridlens::helper
