#pragma once

#include "gpu/core/results.hpp"

// The gridlens-cli line that repeats a result, quoted for a POSIX shell. An image without a name is IMAGE.
// The device is given by its name, or by its index if another of this computer's `devices` has that name.
namespace gridlens {

/// The run must be one on a device: no command repeats a run of the CPU reference.
std::string runCommandText(const Conditions& conditions, const std::vector<DeviceInfo>& devices = {});
std::string sweepCommandText(const Sweep& sweep, const std::vector<DeviceInfo>& devices = {});

} // namespace gridlens
