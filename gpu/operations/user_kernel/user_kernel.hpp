#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/operations/framework/operation.hpp"

// Steps that run a kernel which the user wrote.
namespace gridlens {

/// A place in a user's kernel, and what is wrong there. Both numbers count from 1; 0 is unknown.
struct SourceProblem {
    int line = 0;
    int column = 0;
    Message message;

    bool operator==(const SourceProblem&) const = default;
};

/// The errors in the build log of an Error: PoCL's, NVIDIA's, or ours about a `// param` line or the
/// signature.
std::vector<SourceProblem> problemsIn(const std::string& buildLog);

bool holdsUserKernel(const std::vector<Step>& steps);

/// The name of the kernel's file without its folder, for messages.
std::string kernelFileName(const Values& values);

/// The operation `kernel`.
Operation userKernelOperation();

} // namespace gridlens
