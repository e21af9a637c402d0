#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// Roughly what a request's launches take, in nanoseconds. It runs ever larger parts of them and stops as
/// soon as the whole is seen to take longer than `limitNs`, so hopeless work costs little.
double estimateTime(Engine& engine, const Request& request, double limitNs, const Progress& progress = {});

} // namespace gridlens
