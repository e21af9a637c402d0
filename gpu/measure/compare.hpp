#pragma once

#include "gpu/core/results.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"
#include "gpu/verify/driver_check.hpp"

namespace gridlens {

/// Replaces `auto` in a request's steps with what will run. It may throw ErrorKind::Unavailable.
using Resolver = std::function<CheckedSteps(const Request&)>;

/// Measures the contenders, and the floor of the first device contender's image, in turns. A contender whose
/// single run would take longer than `longestNs` is dropped with a rough time.
std::vector<RunResult> compareRuns(Engine& engine, const std::vector<Contender>& contenders,
                                   const Resolver& resolve, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial, double longestNs = 1e9);

} // namespace gridlens
