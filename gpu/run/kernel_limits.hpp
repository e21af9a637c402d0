#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

// Planning knows the device's limits. Only a built kernel tells its own, so these functions build.
namespace gridlens {

/// The step, with a fixed work-group size if its kernel requires one or allows less than `auto` stands for.
/// Throws that the step is unavailable if it names another size, or needs too much local memory.
Step withinKernelLimits(Engine& engine, Step step, const ImageShape& input);

/// Plans steps in a row, each within its kernels' limits.
std::vector<Plan> planFor(Engine& engine, const std::vector<Step>& steps, const ImageShape& input);

} // namespace gridlens
