#include "gpu/operations/fusion/fusion.hpp"

#include "gpu/core/pipeline.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fused_plans.hpp"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

/// All steps' numbers are one argument of the kernel, and OpenCL promises only 1 KiB for the arguments.
constexpr std::size_t mostFusedSteps = 24;

void addShift(Chain& chain, const Shift& next, const ImageShape& input) {
    auto& [part, mirrorsX, mirrorsY] = chain.shift;
    part.x += mirrorsX ? part.width - next.part.x - next.part.width : next.part.x;
    part.y += mirrorsY ? part.height - next.part.y - next.part.height : next.part.y;
    part.width = next.part.width;
    part.height = next.part.height;
    mirrorsX = mirrorsX != next.mirrorsX;
    mirrorsY = mirrorsY != next.mirrorsY;
    // A crop counts even while it leaves the image whole, so that its sliders never change the kernel.
    chain.crops = chain.crops || next.part != input.bounds() || (!next.mirrorsX && !next.mirrorsY);
}

/// Steps as a chain around at most one other step, the core, which a second filter window may follow.
struct Sorted {
    Chain chain;
    const Step* core = nullptr;
    const Step* secondCore = nullptr;
    ImageShape coreInput;
    ImageShape output;
    bool needsTile = false; ///< some of the chain must be done as the core reads its input
};

std::optional<Sorted> sortSteps(const std::vector<Step>& steps, const ImageShape& input,
                                const DeviceInfo& device) {
    Sorted sorted{.chain = {input, {input.bounds()}}, .output = input};
    for (const Step& step : steps) {
        const Operation& operation = findOperation(step.operation);
        const PlanContext context = planContextOf(step, sorted.output, device);
        if (const std::optional<Shift> shift = operation.shift(context)) {
            // A flip after a tile's symmetric filter window may as well come before it. A crop may not.
            if (sorted.core != nullptr && !shift->mirrorsX && !shift->mirrorsY) {
                return std::nullopt;
            }
            addShift(sorted.chain, *shift, context.input);
            sorted.needsTile = true;
        } else if (const std::optional<PointCall> point = operation.pointCall(context)) {
            (sorted.core != nullptr ? sorted.chain.after : sorted.chain.before)
                .push_back({*point, context.input.format, context.output.format});
            sorted.needsTile = sorted.needsTile || sorted.core == nullptr;
        } else if (sorted.core == nullptr && !operation.takesSource()) {
            sorted.core = &step;
            sorted.coreInput = context.input;
        } else if (sorted.core != nullptr && sorted.secondCore == nullptr && sorted.chain.after.empty() &&
                   operation.planOnTile(context)) {
            sorted.secondCore = &step;
            sorted.needsTile = true;
        } else {
            return std::nullopt;
        }
        sorted.output = context.output;
    }
    return sorted;
}

std::optional<Plan> planAroundCore(const Sorted& sorted, const DeviceInfo& device) {
    PlanContext context = planContextOf(*sorted.core, sorted.coreInput, device);
    const Plan alone = planStep(*sorted.core, sorted.coreInput, device);
    if (!alone.buffers(BufferKind::Counts).empty()) {
        return std::nullopt;
    }
    if (!sorted.needsTile) {
        if (std::optional<Plan> plan = joinBlocks(sorted.chain, alone, context)) {
            return plan;
        }
    }
    context.workGroup = {};
    std::optional<Plan> onTile = findOperation(sorted.core->operation).planOnTile(context);
    if (onTile && sorted.secondCore != nullptr) {
        const Step& second = *sorted.secondCore;
        // Two steps whose own kernels need no tile gain nothing from sharing one.
        if (!alone.launches.front().groupMakesItem &&
            !planStep(second, context.output, device).launches.front().groupMakesItem) {
            return std::nullopt;
        }
        const std::optional<Plan> next =
            findOperation(second.operation).planOnTile(planContextOf(second, context.output, device));
        onTile = next ? joinWindows(*onTile, *next, context) : std::nullopt;
    }
    return onTile ? joinTile(sorted.chain, *onTile) : std::nullopt;
}

} // namespace

std::optional<Plan> planFused(const std::vector<Step>& steps, const ImageShape& input,
                              const DeviceInfo& device) {
    const std::optional<Sorted> sorted = sortSteps(steps, input, device);
    if (!sorted) {
        return std::nullopt;
    }
    std::optional<Plan> plan;
    try {
        plan = sorted->core != nullptr ? planAroundCore(*sorted, device)
                                       : planChain(sorted->chain, {{{}, input}, sorted->output, {}, device});
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unavailable) {
            throw;
        }
    }
    if (plan) {
        plan->operation = steps.front().operation;
        plan->variant = "fused";
        plan->input = input;
        plan->output = sorted->output;
    }
    return plan;
}

std::vector<FusedSteps> findFusedSteps(const std::vector<Step>& asked, const std::vector<Step>& steps,
                                       const ImageShape& input, const DeviceInfo& device) {
    std::set<std::size_t> wanted; // the results that later steps take, which must reach the device's memory
    for (const Step& step : steps) {
        std::ranges::copy(earlierResultsOf(step), std::inserter(wanted, wanted.end()));
    }
    const auto isFree = [&](std::size_t i) {
        return asked[i].variant == autoVariant && asked[i].workGroup == WorkGroup();
    };
    std::vector<FusedSteps> found;
    ImageShape shape = input;
    for (std::size_t first = 0; first < steps.size();) {
        std::vector<Step> run{steps[first]};
        std::optional<Plan> longest;
        for (std::size_t next = first + 1; isFree(first) && next < steps.size() && isFree(next) &&
                                           !wanted.contains(next) && run.size() < mostFusedSteps;
             ++next) {
            run.push_back(steps[next]);
            std::optional<Plan> plan = planFused(run, shape, device);
            if (!plan) {
                run.pop_back();
                break;
            }
            longest = std::move(plan);
        }
        if (longest) {
            found.push_back({first, run.size(), std::move(*longest)});
        }
        shape = resultShape(run, shape);
        first += run.size();
    }
    return found;
}

std::vector<Plan> fusePlans(const std::vector<Step>& steps, std::vector<Plan> plans,
                            const DeviceInfo& device) {
    std::vector<Step> run;
    for (std::size_t last = 0; last < steps.size(); ++last) {
        run.push_back(steps[last]);
        if (steps[last].joinsNext && last + 1 < steps.size()) {
            continue;
        }
        const std::size_t first = last + 1 - run.size();
        std::optional<Plan> fused = first < last ? planFused(run, plans[first].input, device) : std::nullopt;
        run.clear();
        if (!fused) {
            continue;
        }
        for (Launch& launch : fused->launches) {
            launch.accesses = nullptr;
            for (Argument& argument : launch.arguments) {
                if (argument.buffer() != nullptr && argument.buffer()->kind == BufferKind::Input) {
                    argument.value = earlierResult(first, fused->input);
                }
            }
        }
        for (std::size_t i = first; i <= last; ++i) {
            const auto alone = std::make_shared<const Plan>(plans[i]);
            plans[i] = i == last ? *fused : Plan{.input = alone->input, .output = alone->output};
            plans[i].alone = alone;
        }
        plans[last].fusedBefore = last - first;
    }
    return plans;
}

} // namespace gridlens
