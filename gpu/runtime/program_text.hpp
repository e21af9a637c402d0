#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// What the device's compiler is given: the kernel's file with each #include replaced, and marked by #line.
std::string programText(const KernelSource& source);

/// `text` with its first KERNEL_NAME replaced by the kernel's name.
std::string withKernelName(std::string text, const KernelSource& source);

} // namespace gridlens
