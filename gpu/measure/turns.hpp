#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/statistics.hpp"
#include "gpu/measure/repeats.hpp"

#include <optional>

namespace gridlens {

/// Runs something once and returns its time in nanoseconds, or nothing to drop out of timeInTurns().
using TimedRun = std::function<std::optional<double>()>;

/// Called after each turn, with the entrant's index and its times so far.
using AfterTurn = std::function<void(std::size_t entrant, const Timing&)>;

/// Times the entrants in short turns, so that a machine whose speed drifts treats them alike. Each gets a
/// warm-up and a budget of its own. One that drops out gets a Timing of 0 repeats.
std::vector<Timing> timeInTurns(const std::vector<TimedRun>& entrants, const Repeats& repeats,
                                const Progress& progress = {}, const AfterTurn& afterTurn = {});

} // namespace gridlens
