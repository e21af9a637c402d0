#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/statistics.hpp"
#include "gpu/measure/repeats.hpp"

#include <optional>

namespace gridlens {

/// Does something once and gives its time in nanoseconds, or nothing to retire from the race.
using TimedRun = std::function<std::optional<double>()>;

/// Takes an entrant's times so far, after each of its turns.
using AfterTurn = std::function<void(std::size_t entrant, const Timing&)>;

/// Times the entrants in short turns, so that a machine whose speed drifts treats them alike. Each has a
/// warm-up, and `repeats` to itself. One that retires has a Timing of no repeats.
std::vector<Timing> timeInTurns(const std::vector<TimedRun>& entrants, const Repeats& repeats,
                                const Progress& progress = {}, const AfterTurn& afterTurn = {});

} // namespace gridlens
