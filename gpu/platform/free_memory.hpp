#pragma once

#include <cstdint>
#include <string>

namespace gridlens {

/// The bytes that this process can still use, from /proc and /sys under `root`: the least of what the
/// computer has available and what each enclosing control group (a container, a Slurm job) leaves. Unlimited
/// if those files are missing.
std::uint64_t freeMemoryBelow(const std::string& root);

} // namespace gridlens
