#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

struct KernelFile {
    std::string path; ///< under kernels/
    std::string text;
};

/// A built-in kernel's file, and then each file that it includes, however deeply.
std::vector<KernelFile> filesOf(const KernelSource& kernel);

/// What the host defines for the compiler, as the #define lines that would do the same.
std::string definitionsOf(const KernelSource& kernel);

} // namespace gridlens
