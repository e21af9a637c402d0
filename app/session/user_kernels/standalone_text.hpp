#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// One text that holds all kernels of a built-in plan, and needs only what a user's kernel is given. Of the
/// included files and the host's defines, it has just the parts that the kernels use.
std::string standaloneText(const Plan& plan);

} // namespace gridlens
