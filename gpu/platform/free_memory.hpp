#pragma once

#include <cstdint>
#include <string>

namespace gridlens {

/// What Linux's files below `root` say that this process can still have: the least that the computer and each
/// control group around the process leave. A container or a Slurm job is such a group. Without them, no
/// limit.
std::uint64_t freeMemoryBelow(const std::string& root);

} // namespace gridlens
