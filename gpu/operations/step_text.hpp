#pragma once

#include "gpu/core/step.hpp"

namespace gridlens {

/// Reads NAME[:key=value,...]. A value that holds a comma is in double quotes, within which a quote is
/// doubled. Throws a usage error.
Step parseStep(std::string_view text);

/// The text that parseStep reads back. Automatic choices and a kernel's own text are left out.
std::string stepText(const Step& step);

} // namespace gridlens
