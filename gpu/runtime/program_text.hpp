#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// What the device's compiler is given: the kernel's file with each #include replaced, and marked by #line.
std::string programText(const KernelSource& source);

/// The text of a source's template, with the kernel's name filled in.
std::string withKernelName(std::string text, const KernelSource& source);

} // namespace gridlens
