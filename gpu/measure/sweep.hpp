#pragma once

#include "gpu/core/results.hpp"
#include "gpu/measure/turns.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// The waiting cells of a sweep. A launch that is a line takes the product of an added size's sides.
std::vector<SweepCell> sweepCells(const DeviceInfo& device, bool oneDimensional,
                                  const std::vector<WorkGroup>& added);

/// What a sweep asks about a size. Both functions may throw that it is unavailable.
struct SweepProbes {
    std::function<double(const WorkGroup&, double limitNs)> estimateNs; ///< as estimateTime()
    std::function<double(const WorkGroup&)> runNs;
    std::vector<TimedRun> floor; ///< as floorRuns(), or none
    double usualNs = 0;          ///< the time with the automatic size
    double budgetNs = 0;         ///< for the repeats of all cells together
};

/// Glances at every cell, drops the hopeless ones, and times the rest in turns.
void measureCells(Sweep& sweep, const SweepProbes& probes, const Progress& progress = {},
                  const Partial<Sweep>& partial = {});

/// Sweeps the request's one step in `variant`, whatever it says of variant and size. Where the image needs
/// bands or the work is long, it takes a part of the image, and says so.
Sweep sweepGroups(Engine& engine, const Request& request, const std::string& variant,
                  const std::vector<WorkGroup>& added, const Progress& progress,
                  const Partial<Sweep>& partial);

} // namespace gridlens
