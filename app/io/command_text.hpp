#pragma once

#include "gpu/core/results.hpp"

// The gridlens-cli line that repeats a result, quoted for a POSIX shell. An image without a name is IMAGE.
namespace gridlens {

/// For a run on a device.
std::string runCommandText(const Conditions& conditions);
std::string sweepCommandText(const Sweep& sweep);

} // namespace gridlens
