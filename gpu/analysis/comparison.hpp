#pragma once

#include "gpu/analysis/contenders.hpp"
#include "gpu/analysis/driver_trust.hpp"
#include "gpu/analysis/partial.hpp"
#include "gpu/core/results.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// What `auto` stands for in a request's steps. It may throw that they are unavailable.
using Resolver = std::function<TrustedSteps(const Request&)>;

/// Measures the contenders in turns, with each other and with the floor of the first one's image. One whose
/// single run would take longer than `longestNs` is dropped with a rough time.
std::vector<RunResult> compareRuns(Engine& engine, const std::vector<Contender>& contenders,
                                   const Resolver& resolve, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial, double longestNs = 1e9);

} // namespace gridlens
