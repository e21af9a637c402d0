#include "gpu/measure/estimate.hpp"

#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"
#include "gpu/runtime/regions.hpp"

#include <algorithm>

namespace gridlens {
namespace {

double itemsOf(const Launch& launch) {
    return static_cast<double>(product(launch.global()));
}

double readsOf(const Job& job) {
    double reads = 0;
    for (const Plan& plan : job.plans) {
        for (const Launch& launch : plan.launches) {
            reads += itemsOf(launch) * launch.readsPerItem;
        }
    }
    return reads;
}

/// The job cut down to the first `share` of each launch's work-groups.
Job partOf(Job job, double share) {
    for (Plan& plan : job.plans) {
        plan.startsAsCopy = false; // the copy is not timed, and would cost more than a small part does
        for (Launch& launch : plan.launches) {
            launch.grid = firstRegion(launch, itemsOf(launch) * share).size;
        }
    }
    return job;
}

double estimateJob(Engine& engine, const Job& job, double limitNs, const Progress& progress) {
    constexpr double firstReads = 1e6;
    constexpr double growth = 8;
    const double allReads = readsOf(job);
    double previousNs = 0;
    double share = firstReads / allReads;
    while (share < 1) {
        const Job part = partOf(job, share);
        const double partNs = engine.run(part, progress).kernel.median;
        // Until the device is full, more work takes hardly more time, and a part says little about the whole.
        const bool scales = previousNs > 0 && partNs > previousNs * growth / 2;
        const double scaleUp = allReads / readsOf(part);
        if (partNs > limitNs || (scales && partNs * scaleUp > 2 * limitNs)) {
            // The second run guards against a pause of the host.
            const double againNs = std::min(partNs, engine.run(part, progress).kernel.median);
            if (againNs > partNs / 2) {
                return scales ? againNs * scaleUp : againNs;
            }
        }
        previousNs = partNs;
        share *= growth;
        progress.throwIfStopped();
    }
    return engine.run(job, progress).kernel.median;
}

} // namespace

double estimateTime(Engine& engine, const Request& request, double limitNs, const Progress& progress) {
    // The first band of the first stage stands for all.
    const Stage stage = cutStages(request.steps, request.input.shape(), engine.device()).front();
    const std::vector<Band> bands = cutBands(stage, request.input.shape(), engine.device());
    const Request band = bandRequest(engine, request, bands.front());
    const Job job{band.input,
                  planFor(engine, band.steps, band.input.shape()),
                  {.transfer = request.options.transfer,
                   .coldCache = request.options.coldCache,
                   .download = false,
                   .leadIn = true}};
    const auto count =
        static_cast<double>(bands.size() * request.steps.size()) / static_cast<double>(stage.size());
    return count * estimateJob(engine, job, limitNs / count, {.stop = progress.stop});
}

} // namespace gridlens
