#include "gpu/run/kernel_limits.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens {
namespace {

void requireLocalMemory(const Launch& launch, const KernelLimits& limits, const DeviceInfo& device) {
    if (const std::size_t bytes = localBytesOf(launch, limits); bytes > device.localMemoryBytes) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("The kernel %1 needs %2 bytes of local memory, and this device has %3."),
                    launch.byUser ? launch.kernel.file : launch.kernel.name, formatCount(bytes),
                    formatCount(device.localMemoryBytes)));
    }
}

/// The work-group size that the plan must take in place of its own, if any. A size that the user named is
/// never shrunk: the launch refuses it if it is too large.
std::optional<Size3> neededGroup(Engine& engine, const Plan& plan, bool automatic) {
    for (const Launch& launch : plan.launches) {
        const KernelLimits limits = engine.limitsOf(launch);
        requireLocalMemory(launch, limits, engine.device());
        if (launch.hasOwnGroup) {
            continue;
        }
        if (limits.requiredGroup && launch.local != limits.requiredGroup) {
            if (!automatic) {
                throw Error(ErrorKind::Unavailable,
                            Message(GRIDLENS_TEXT("Your kernel requires work-groups of %1."),
                                    groupSizeText(*limits.requiredGroup)));
            }
            return limits.requiredGroup;
        }
        if (automatic && !limits.requiredGroup && product(*launch.local) > limits.largestGroup) {
            Size3 smaller = *launch.local;
            *std::ranges::max_element(smaller) /= 2;
            return smaller;
        }
    }
    return std::nullopt;
}

void fitToLimits(Engine& engine, Step& step, Plan& plan) {
    if (hasLaunchLines(step) && step.signatures.empty()) {
        for (const Launch& launch : plan.launches) {
            const KernelLimits limits = engine.limitsOf(launch);
            step.signatures.push_back({launch.kernel.name, limits.parameters, limits.requiredGroup});
        }
        plan = planStep(step, plan.input, engine.device());
    }
    const bool automatic = step.workGroup.mode == WorkGroup::Mode::Auto;
    while (const std::optional<Size3> size = neededGroup(engine, plan, automatic)) {
        step.workGroup = {WorkGroup::Mode::Fixed, *size};
        plan = planStep(step, plan.input, engine.device());
    }
}

} // namespace

Step withinKernelLimits(Engine& engine, Step step, const ImageShape& input) {
    Plan plan = planStep(step, input, engine.device());
    fitToLimits(engine, step, plan);
    return step;
}

std::vector<Plan> planFor(Engine& engine, const std::vector<Step>& steps, const ImageShape& input) {
    std::vector<Plan> plans = planSteps(steps, input, engine.device());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        Step step = steps[i];
        fitToLimits(engine, step, plans[i]);
    }
    return plans;
}

} // namespace gridlens
