#include "gpu/measure/host_run.hpp"

#include "gpu/measure/repeats.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/runtime/engine.hpp"

#include "gpu/core/pipeline.hpp"
#include <cstring>

namespace gridlens {

HostRun::HostRun(const Request& request) : eviction_(request.options.coldCache ? evictionBytes : 0) {
    requireReferences(request.steps);
    checkEarlierResults(request.steps, request.input.shape());
    HostImage input = request.input;
    for (const Step& step : request.steps) {
        const Operation& operation = findOperation(step.operation);
        const auto earlier = [&](std::size_t steps) {
            return steps == stages_.size() ? input : stages_.at(steps).input;
        };
        const Task task = operation.task(withEarlierResults(step, earlier).values, input.shape());
        HostImage output(operation.outputShape(task));
        std::memset(output.writableRow(0), 0, output.shape().storageBytes()); // no page faults while timing
        stages_.push_back({&operation, task, input, output});
        input = output;
    }
}

double HostRun::runNs(const std::stop_token& stop) {
    // Empties the caches. memset would not do, because its stores may bypass them.
    constexpr std::size_t cacheLine = 64;
    for (std::size_t i = 0; i < eviction_.size(); i += cacheLine) {
        ++eviction_[i];
    }
    const Progress progress{stop};
    const Stopwatch watch;
    for (Stage& stage : stages_) {
        stage.operation->reference(stage.task, stage.input, stage.output, progress);
    }
    return watch.elapsedNs();
}

double HostRun::estimateNs(double limitNs, const std::stop_token& stop) {
    double totalNs = 0;
    for (Stage& stage : stages_) {
        std::stop_source enough;
        double shareDone = 1;
        const Stopwatch watch;
        const auto observer = [&](double share) {
            if (stop.stop_requested() || (share > 0 && watch.elapsedNs() > limitNs)) {
                shareDone = share;
                enough.request_stop();
            }
        };
        try {
            stage.operation->reference(stage.task, stage.input, stage.output, {enough.get_token(), observer});
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Cancelled || stop.stop_requested()) {
                throw;
            }
        }
        totalNs += watch.elapsedNs() / shareDone;
    }
    return totalNs;
}

std::uint64_t HostRun::bytes() const {
    std::uint64_t total = 0;
    for (const Stage& stage : stages_) {
        total += stage.input.shape().imageBytes() + stage.output.shape().imageBytes();
    }
    return total;
}

} // namespace gridlens
