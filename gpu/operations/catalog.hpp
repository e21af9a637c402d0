#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens {

const std::vector<Operation>& catalog();
/// The catalog without `kernel`: the operations that bring their own kernels and a CPU reference.
const std::vector<Operation>& builtInOperations();

/// Throws a usage error for an unknown name, and suggests the nearest one.
const Operation& findOperation(std::string_view name);

/// Throws a usage error for a wrong step, or an error that says why the device or the image rules it out.
Plan planStep(const Step& step, const ImageShape& input, const DeviceInfo& device);

PlanContext planContextOf(const Step& step, const ImageShape& input, const DeviceInfo& device);

/// Plans steps that run in a row.
std::vector<Plan> planSteps(const std::vector<Step>& steps, const ImageShape& input,
                            const DeviceInfo& device);

/// What does the like of a step, or of steps, on an image of another size: a crop takes the same share of it.
Step stepOnSize(Step step, const ImageShape& input, const ImageShape& other);
std::vector<Step> stepsOnSize(std::vector<Step> steps, ImageShape input, ImageShape other);

/// What a step has found in its input, if it looks for anything.
std::optional<StepFinding> findingOf(const Step& step, const StepReport& report);

/// Throws a usage error for a wrong step.
ImageShape resultShape(const Step& step, const ImageShape& input);
ImageShape resultShape(const std::vector<Step>& steps, ImageShape input);

/// The steps without the values that have no effect on their input, such as `alpha` on RGB. It does not
/// throw.
std::vector<Step> withoutIdleValues(std::vector<Step> steps, ImageShape input);

/// Throws unless each "@N" names an earlier result, of the shape of its step's input. planSteps() checks this
/// too.
void checkEarlierResults(const std::vector<Step>& steps, const ImageShape& input);

bool haveReferences(const std::vector<Step>& steps);
/// Throws unless every step has a CPU reference.
void requireReferences(const std::vector<Step>& steps);

/// The right result of a step that has a reference, computed on the CPU.
HostImage computeReference(const Step& step, const HostImage& input, const Progress& progress = {});

} // namespace gridlens
