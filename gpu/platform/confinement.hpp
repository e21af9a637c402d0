#pragma once

#include "gpu/base/message.hpp"

namespace gridlens {

/// Whether this system can confine a process: Linux 5.13 or later, with Landlock and seccomp switched on.
bool canConfine();

/// What a stranger's kernel could do on this system.
Message confinementText();

/// Takes the network away from this process and its children, and all files but the system's programs, the
/// OpenCL drivers' files, and a cache folder that only confined processes use. It does as much of that as
/// the system allows. Call it before any thread starts.
void confineThisProcess();

} // namespace gridlens
