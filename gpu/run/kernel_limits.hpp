#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

// Planning knows only the device's limits. These functions build the kernels to learn theirs too.
namespace gridlens {

/// The step, with the signatures that its `launch` lines need, and with a fixed work-group size if its kernel
/// requires one or allows less than `auto` stands for.
/// Throws ErrorKind::Unavailable if the step names a size other than the required one, or needs too much
/// local memory.
Step withinKernelLimits(Engine& engine, Step step, const ImageShape& input);

/// Plans steps in a row, each within its kernels' limits.
std::vector<Plan> planFor(Engine& engine, const std::vector<Step>& steps, const ImageShape& input);

} // namespace gridlens
