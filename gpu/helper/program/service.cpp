#include "gpu/helper/program/service.hpp"

#include "gpu/helper/wire.hpp"
#include "gpu/runtime/devices.hpp"

namespace gridlens::runner {

namespace {

Choices choicesOf(const std::vector<Step>& steps) {
    Choices choices;
    for (const Step& step : steps) {
        choices.emplace_back(step.variant, step.workGroup);
    }
    return choices;
}

} // namespace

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
    if (std::exchange(toldWinners_, setting.winners) != setting.winners) { // else what was set aside stays so
        winners_->setRecords(setting.winners);
    }
}

template <typename Result>
Partial<Result> Service::sendSoFar() {
    return [this](const Result& result) { link_.send(pack(Topic::Partial, result)); };
}

Packet Service::perform(const Packet& call, const Progress& progress) {
    Reader reader(call);
    if (call.topic == Topic::Simulate) {
        return simulate(reader.take<Request>(), progress);
    }
    adopt(reader.take<Setting>());
    if (call.topic == Topic::Compare) {
        return compare(reader.take<std::vector<Contender>>(), progress);
    }
    const auto request = reader.take<Request>();
    switch (call.topic) {
    case Topic::Preview:
        return runOrMeasure(request, std::nullopt, progress);
    case Topic::Measure:
        return runOrMeasure(request, reader.take<int>(), progress);
    case Topic::Floor:
        return pack(Topic::Done, runner_->floor(request, progress));
    case Topic::Tune:
        trials_->runInAnyGroup(request, progress);
        toldWinners_ = {WinnerRecord()}; // the caller decides what is remembered
        return pack(Topic::Done, runner_->tune(request, progress));
    case Topic::Sweep:
        trials_->runInAnyGroup(request, progress);
        return pack(Topic::Done, runner_->sweep(request, reader.take<std::vector<WorkGroup>>(), progress,
                                                sendSoFar<Sweep>()));
    case Topic::SizeSeries:
        trials_->run(request, progress);
        return pack(Topic::Done, runner_->sizeSeries(request, progress, sendSoFar<SizeSeries>()));
    case Topic::RunFromCold:
        trials_->run(request, progress);
        return pack(Topic::Done, runner_->runFromCold(request, progress));
    case Topic::Resolve:
        trials_->build(request);
        return pack(Topic::Done, choicesOf(runner_->resolve(request, progress)));
    default:
        return pack(Topic::Done, runner_->programBinaries(request, progress));
    }
}

Packet Service::runOrMeasure(const Request& request, std::optional<int> repeats, const Progress& progress) {
    using Repeat = KernelTrials::Repeat;
    const KernelTrials::Outcome tried =
        trials_->run(request, progress, repeats ? Repeat::ForOtherValues : Repeat::NotForOtherValues);
    Report report =
        repeats ? runner_->measure(request, *repeats, progress) : runner_->preview(request, progress);
    report.hostCalls.insert(report.hostCalls.begin(), tried.calls.begin(), tried.calls.end());
    std::ranges::copy(tried.pictureNotes, std::back_inserter(report.pictureNotes));
    return pack(Topic::Done, Ran{std::move(report), choicesOf(runner_->resolve(request, {progress.stop}))});
}

Packet Service::compare(const std::vector<Contender>& contenders, const Progress& progress) {
    std::vector<std::vector<Message>> pictureNotes(contenders.size());
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        try {
            if (!contenders[i].onHost) {
                pictureNotes[i] = trials_->run(contenders[i].request, progress).pictureNotes;
            }
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Build) { // its bar will say that, and the others go on
                throw;
            }
        }
    }
    std::vector<RunResult> results =
        runner_->compare(contenders, progress, sendSoFar<std::vector<RunResult>>());
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::ranges::move(pictureNotes[i], std::back_inserter(results[i].conditions.notes));
    }
    return pack(Topic::Done, results);
}

/// Under Oclgrind, which is then the only device, and which needs no margins to see a stray access.
Packet Service::simulate(const Request& request, const Progress& progress) {
    adopt({chooseDevice(findDevices(), "Oclgrind")});
    try {
        runner_->preview(request, progress);
    } catch (const Error& error) {
        throw withKernelLines(error, onlyStep(request));
    }
    return {Topic::Done};
}

} // namespace gridlens::runner
