#include "gpu/in_process/fusion_choice.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fusion.hpp"

#include <thread>

namespace gridlens {
namespace {

/// Whether to go on with a kernel now. If the request does not wait, the build starts in the background.
bool isInTime(Engine& engine, const KernelSource& kernel, bool waits, const Progress& progress) {
    if (!waits && engine.readiness(kernel) == KernelReadiness::Absent) {
        engine.buildInBackground(kernel);
    }
    while (waits && engine.readiness(kernel) == KernelReadiness::Building) {
        progress.throwIfStopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return waits || engine.readiness(kernel) == KernelReadiness::Ready;
}

bool runsAsPlanned(Engine& engine, const Plan& plan) {
    return std::ranges::all_of(plan.launches, [&](const Launch& launch) {
        const KernelLimits limits = engine.limitsOf(launch);
        return (!launch.local || product(*launch.local) <= limits.largestGroup) &&
               localBytesOf(launch, limits) <= engine.device().localMemoryBytes;
    });
}

/// The floats that a step clips are counted in its input, which fusion would not keep.
bool clips(const std::vector<Step>& steps, ImageShape shape) {
    return std::ranges::any_of(steps, [&](const Step& step) {
        const ImageShape input = std::exchange(shape, resultShape(step, shape));
        return findOperation(step.operation).clips(input, shape);
    });
}

} // namespace

void chooseFusion(Engine& engine, DriverCheck& check, const Request& request, std::vector<Step>& steps,
                  const Progress& progress) {
    if (!request.options.fuses || request.options.roundTrips) {
        std::ranges::for_each(steps, [](Step& step) { step.joinsNext = false; });
        return;
    }
    for (const FusedSteps& group :
         findFusedSteps(request.steps, steps, request.input.shape(), engine.device())) {
        const auto first = steps.begin() + static_cast<std::ptrdiff_t>(group.first);
        const auto end = first + static_cast<std::ptrdiff_t>(group.count);
        if (request.options.countsClipping && clips({first, end}, group.plan.input)) {
            continue;
        }
        try {
            if (isInTime(engine, group.plan.launches.back().kernel, request.options.waitsForKernels,
                         progress) &&
                runsAsPlanned(engine, group.plan) &&
                check.fusesCorrectly(engine, {first, end}, group.plan, progress)) {
                std::for_each(first, end - 1, [](Step& step) { step.joinsNext = true; });
            }
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Build && error.kind() != ErrorKind::Unavailable) {
                throw;
            }
        }
    }
}

} // namespace gridlens
