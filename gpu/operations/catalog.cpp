#include "gpu/operations/catalog.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include "gpu/core/pipeline.hpp"
#include <algorithm>

namespace gridlens {

namespace {

/// `inputs` are those of the steps up to this one.
void checkEarlierResultsOf(const Step& step, const std::vector<ImageShape>& inputs) {
    for (const std::size_t made : earlierResultsOf(step)) {
        if (made >= inputs.size()) {
            throw Error(
                ErrorKind::Usage,
                Message(GRIDLENS_TEXT("%1 is not the result of an earlier step. Steps are counted from 1."),
                        earlierResultName(made)));
        }
        if (inputs[made] != inputs.back()) {
            throw secondImageError(earlierResultName(made), inputs[made], inputs.back());
        }
    }
}

} // namespace

void checkEarlierResults(const std::vector<Step>& steps, const ImageShape& input) {
    std::vector<ImageShape> inputs{input};
    for (const Step& step : steps) {
        checkEarlierResultsOf(step, inputs);
        inputs.push_back(&step == &steps.back() ? input : resultShape(step, inputs.back()));
    }
}

const std::vector<Operation>& builtInOperations() {
#define GRIDLENS_MAKE(name) name::operation(),
    static const std::vector<Operation> operations{GRIDLENS_BUILT_IN_OPERATIONS(GRIDLENS_MAKE)};
#undef GRIDLENS_MAKE
    return operations;
}

const std::vector<Operation>& catalog() {
    static const std::vector<Operation> operations = [] {
        std::vector<Operation> all = builtInOperations();
        all.push_back(userKernelOperation());
        return all;
    }();
    return operations;
}

const Operation& findOperation(std::string_view name) {
    std::vector<std::string> names;
    for (const Operation& operation : catalog()) {
        if (operation.name == name) {
            return operation;
        }
        names.push_back(operation.name);
    }
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("There is no operation '%1'. %2"), name, suggestName(name, names)));
}

PlanContext planContextOf(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    const Operation& operation = findOperation(step.operation);
    const Task task = operation.task(step, input);
    return {task, operation.resultShape(task), step.workGroup, device, step.signatures};
}

Plan planStep(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    const Operation& operation = findOperation(step.operation);
    const PlanContext context = planContextOf(step, input, device);
    const Variant& variant =
        operation.variant(step.variant == autoVariant ? operation.defaultVariant(context) : step.variant);
    Plan plan = variant.plan(context);
    if (step.lacksGuard && std::ranges::any_of(plan.launches, [](const Launch& launch) {
            return !launch.hasOwnGroup && launch.grid != launch.needed;
        })) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("Your kernel has no guard, so its work-groups must divide its grid.")));
    }
    plan.operation = operation.name;
    plan.variant = variant.name;
    if (step.countsClipping && operation.clips(input, context.output)) {
        plan.launches.push_back(countClipped(context));
    }
    plan.input = input;
    plan.output = context.output;
    return plan;
}

std::vector<Plan> planSteps(const std::vector<Step>& steps, const ImageShape& input,
                            const DeviceInfo& device) {
    if (steps.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("There is no step to run.")));
    }
    std::vector<Plan> plans;
    plans.reserve(steps.size());
    std::vector<ImageShape> inputs{input};
    for (const Step& step : steps) {
        try {
            checkEarlierResultsOf(step, inputs);
            plans.push_back(planStep(step, inputs.back(), device));
            inputs.push_back(plans.back().output);
        } catch (const Error& error) {
            if (steps.size() == 1) {
                throw;
            }
            throw Error(
                error.kind(),
                Message(GRIDLENS_TEXT("Step %1 (%2): %3"), plans.size() + 1, step.operation, error.message()),
                error.status(), error.buildLog());
        }
    }
    return plans;
}

Step stepOnSize(Step step, const ImageShape& input, const ImageShape& other) {
    if (const Operation& operation = findOperation(step.operation); operation.valuesOnSize) {
        step.values = operation.valuesOnSize(operation.task(step.values, input), other);
    }
    return step;
}

std::vector<Step> stepsOnSize(std::vector<Step> steps, ImageShape input, ImageShape other) {
    for (Step& step : steps) {
        const ImageShape next = resultShape(step, input);
        step = stepOnSize(step, std::exchange(input, next), other);
        other = resultShape(step, other);
    }
    return steps;
}

std::optional<StepFinding> findingOf(const Step& step, const StepReport& report) {
    return report.counts.empty() || report.plan.operation != step.operation
               ? std::nullopt
               : findOperation(step.operation).finding(report);
}

ImageShape resultShape(const Step& step, const ImageShape& input) {
    const Operation& operation = findOperation(step.operation);
    return operation.resultShape(operation.task(step, input));
}

ImageShape resultShape(const std::vector<Step>& steps, ImageShape input) {
    for (const Step& step : steps) {
        input = resultShape(step, input);
    }
    return input;
}

std::vector<Step> withoutIdleValues(std::vector<Step> steps, ImageShape input) {
    try {
        for (Step& step : steps) {
            for (const Parameter& parameter : findOperation(step.operation).parameters) {
                if (parameter.needsAlpha && !input.format.hasAlpha()) {
                    step.values.erase(parameter.name);
                }
            }
            input = &step == &steps.back() ? input : resultShape(step, input);
        }
    } catch (const Error&) {
        return steps; // a result file may name any step
    }
    return steps;
}

bool haveReferences(const std::vector<Step>& steps) {
    return std::ranges::all_of(
        steps, [](const Step& step) { return findOperation(step.operation).reference != nullptr; });
}

void requireReferences(const std::vector<Step>& steps) {
    if (!haveReferences(steps)) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("Your kernel has no CPU reference.")));
    }
}

HostImage computeReference(const Step& step, const HostImage& input, const Progress& progress) {
    requireReferences({step});
    const Operation& operation = findOperation(step.operation);
    const Task task = operation.task(step, input.shape());
    HostImage output(operation.resultShape(task));
    operation.reference(task, input, output, progress);
    return output;
}

} // namespace gridlens
