#pragma once

#include "gpu/runtime/engine.hpp"
#include "tests/bench/options.hpp"

namespace gridlens::bench {

/// Prints the rates of each transfer mode on an image. Returns false on a failure or a missed target.
bool printTransfers(Engine& engine, const Options& options, const HostImage& image);

} // namespace gridlens::bench
