#pragma once

#include "gpu/core/device_info.hpp"

// PoCL compiles through files. Where it cannot write them it offers no device, or ends the process.
namespace gridlens {

/// Sends PoCL to a private temporary folder if its own is read-only or nearly full. It changes the
/// environment, so call it before any thread starts.
void prepareEnvironmentForPocl();

/// Why PoCL cannot compile now; empty if it can.
Message compilerFolderProblem();

/// Throws compilerFolderProblem(), if there is one, as a file error. It checks only a PoCL device.
void requireCompilerFolder(const DeviceInfo& device);

} // namespace gridlens
