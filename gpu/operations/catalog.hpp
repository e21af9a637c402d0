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

/// Plans steps that run in a row.
std::vector<Plan> planSteps(const std::vector<Step>& steps, const ImageShape& input,
                            const DeviceInfo& device);

/// Throws a usage error for a wrong step.
ImageShape resultShape(const Step& step, const ImageShape& input);
ImageShape resultShape(const std::vector<Step>& steps, ImageShape input);

/// The steps without the values that have no effect on their input, such as `alpha` on RGB. It does not
/// throw.
std::vector<Step> withoutIdleValues(std::vector<Step> steps, ImageShape input);

bool haveReferences(const std::vector<Step>& steps);
/// Throws unless every step has a CPU reference.
void requireReferences(const std::vector<Step>& steps);

/// The right result of a step that has a reference, computed on the CPU.
HostImage computeReference(const Step& step, const HostImage& input, const Progress& progress = {});

} // namespace gridlens
