#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/operations/framework/operation.hpp"
#include "gpu/operations/user_kernel/source_problem.hpp"

// Steps that run a kernel which the user wrote.
namespace gridlens {

/// The errors in the build log of an Error: PoCL's, NVIDIA's, or ours about a `// param` line or the
/// signature.
std::vector<SourceProblem> problemsIn(const std::string& buildLog);

bool holdsUserKernel(const std::vector<Step>& steps);

/// The name of the kernel's file without its folder, for messages.
std::string kernelFileName(const Values& values);

/// Whether the step runs a kernel file with `launch` lines. Such a step takes its whole input, and needs
/// Step::signatures.
bool hasLaunchLines(const Step& step);

/// Whether the work-items of a group wait for each other in this text, which may be translated from CUDA.
bool hasBarrier(const std::string& text);

/// What a user's kernel must agree with, by its `check` line.
struct KernelCheck {
    int line = 0;
    std::string name;        ///< what the line says
    std::vector<Step> steps; ///< built-in steps, or one that runs another kernel
    std::optional<double> tolerance;
};
/// Nothing for a step without a `check` line. Throws a build error for a wrong one.
std::optional<KernelCheck> checkOf(const Step& step, const ImageShape& input);

/// The operation `kernel`.
Operation userKernelOperation();

} // namespace gridlens
