#pragma once

// A kernel file without a `launch` line has one kernel, `filter`, with fixed arguments.

#include "gpu/operations/framework/operation.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

namespace gridlens {

inline constexpr const char* userKernelName = "filter";

/// What keeps `filter` from being launched: that it is missing, or a wrong argument.
std::optional<SourceProblem> filterProblem(const std::string& text, const KernelScript& script);

/// `text`, made to take its slice from the launch's third dimension. Every line and column keeps its number.
/// It must have no filterProblem().
std::string filterForStack(const std::string& text, int slices);

/// The launch of `filter` over the input's pixels. `program` has the text and the defines.
Plan planFilter(const KernelScript& script, const PlanContext& context, const KernelSource& program);

} // namespace gridlens
