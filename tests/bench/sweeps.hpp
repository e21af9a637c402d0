#pragma once

#include "gpu/in_process/device_runner.hpp"
#include "tests/bench/options.hpp"

namespace gridlens::bench {

/// Prints how long repeated sweeps take and how well they agree. Returns false on a missed target.
bool runSweeps(DeviceRunner& runner, const Options& options);

} // namespace gridlens::bench
