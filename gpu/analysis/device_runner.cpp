#include "gpu/analysis/device_runner.hpp"

#include "gpu/analysis/execute.hpp"
#include "gpu/analysis/measure.hpp"
#include "gpu/analysis/tune.hpp"
#include "gpu/operations/catalog.hpp"

namespace gridlens {

Engine& DeviceRunner::engine() {
    if (!engine_) {
        engine_ = std::make_unique<Engine>(device_, options_);
    }
    return *engine_;
}

template <typename Work>
auto DeviceRunner::withEngine(const Request& request, const Work& work) {
    const HostImage& input = request.input;
    if (!known_.input.sharesStorage(input) || known_.revision != input.revision() ||
        known_.transfer != request.transfer) {
        known_ = {input, input.revision(), request.transfer};
    }
    try {
        return work(engine());
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Device || error.kind() == ErrorKind::Memory) {
            engine_.reset(); // a context can stay broken after these
            known_ = {};
        }
        throw;
    }
}

Report DeviceRunner::withWinners(const Request& request,
                                 const std::function<Report(Engine&, const Request&)>& work) {
    const auto run = [&](const Request& chosen) {
        return withEngine(chosen, [&](Engine& opened) { return work(opened, chosen); });
    };
    Request resolved = request;
    if (winners_) {
        resolved.steps = winners_->resolve(request.steps, request.input.shape(), device_);
    }
    try {
        return run(resolved);
    } catch (const Error& error) {
        const bool refused = error.kind() == ErrorKind::Unavailable || error.kind() == ErrorKind::Memory ||
                             error.kind() == ErrorKind::Build;
        if (!refused || resolved.steps == request.steps) {
            throw;
        }
    }
    // Only a launch shows what a device refuses. If the defaults run, a winner was the cause.
    Report report = run(request);
    ImageShape input = request.input.shape();
    for (const Step& step : request.steps) {
        winners_->setAside(step, input, device_);
        input = planStep(step, input, device_).output;
    }
    return report;
}

Report DeviceRunner::preview(const Request& request, const Progress& progress) {
    return withWinners(request, [&](Engine& opened, const Request& resolved) {
        Report report = execute(opened, resolved, {}, progress);
        if (report.inputReused) {
            report.uploadNs = known_.uploadNs.value_or(0);
        }
        return report;
    });
}

Report DeviceRunner::measure(const Request& request, int repeats, const Progress& progress) {
    return withWinners(request, [&](Engine& opened, const Request& resolved) {
        Report report = gridlens::measure(opened, resolved, {.count = repeats}, !known_.uploadNs, progress);
        if (report.inputReused) {
            report.uploadNs = known_.uploadNs.value_or(0);
        } else if (report.bands == 1) {
            known_.uploadNs = report.uploadNs;
        }
        return report;
    });
}

double DeviceRunner::floor(const Request& request, const Progress& progress) {
    return withEngine(request, [&](Engine& opened) {
        std::optional<double>& floorNs = request.coldCache ? known_.coldFloorNs : known_.warmFloorNs;
        if (!floorNs) {
            floorNs = measureFloor(opened, request, progress);
        }
        return *floorNs;
    });
}

Tuning DeviceRunner::findFastest(const Request& request, const Progress& progress) {
    Tuning tuning =
        withEngine(request, [&](Engine& opened) { return searchFastest(opened, request, progress); });
    progress.throwIfStopped();
    if (!winners_) {
        return tuning;
    }
    Step step{request.steps.front().operation, request.steps.front().values};
    if (!tuning.winner().isDefault) {
        step.variant = tuning.winner().variant;
        step.workGroup = tuning.winner().workGroup;
    }
    try {
        winners_->remember(step, request.input.shape(), device_);
    } catch (const Error& error) {
        tuning.notSaved = error.message();
    }
    return tuning;
}

bool DeviceRunner::idle() {
    return engine_ && engine_->saveOneProgram();
}

} // namespace gridlens
