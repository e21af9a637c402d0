#include "gpu/analysis/device_runner.hpp"

#include "gpu/analysis/execute.hpp"
#include "gpu/analysis/measure.hpp"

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

Report DeviceRunner::preview(const Request& request, const Progress& progress) {
    return withEngine(request, [&](Engine& opened) {
        Report report = execute(opened, request, {}, progress);
        if (report.inputReused) {
            report.uploadNs = known_.uploadNs.value_or(0);
        }
        return report;
    });
}

Report DeviceRunner::measure(const Request& request, int repeats, const Progress& progress) {
    return withEngine(request, [&](Engine& opened) {
        Report report = gridlens::measure(opened, request, {.count = repeats}, !known_.uploadNs, progress);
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

bool DeviceRunner::idle() {
    return engine_ && engine_->saveOneProgram();
}

} // namespace gridlens
