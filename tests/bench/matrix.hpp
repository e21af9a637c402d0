#pragma once

#include "gpu/in_process/device_runner.hpp"
#include "tests/bench/options.hpp"

namespace gridlens::bench {

/// Verifies every operation, variant and format on awkward sizes. Returns false on any failure.
bool runMatrix(DeviceRunner& runner, const Options& options);

} // namespace gridlens::bench
