#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// What the device's compiler is given: the kernel's file with each #include replaced, and marked by #line.
std::string programText(const KernelSource& source);

/// A built-in kernel's own file, followed by its template if it has one. The #include lines stay.
std::string mainText(const KernelSource& source);

} // namespace gridlens
