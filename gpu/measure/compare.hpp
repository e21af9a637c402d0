#pragma once

#include "gpu/core/results.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"
#include "gpu/verify/driver_check.hpp"

namespace gridlens {

/// What `auto` stands for in a request's steps. It may throw that they are unavailable.
using Resolver = std::function<CheckedSteps(const Request&)>;

/// Measures the contenders in turns, with each other and with the floor of the first one's image. One whose
/// single run would take longer than `longestNs` is dropped with a rough time.
std::vector<RunResult> compareRuns(Engine& engine, const std::vector<Contender>& contenders,
                                   const Resolver& resolve, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial, double longestNs = 1e9);

} // namespace gridlens
