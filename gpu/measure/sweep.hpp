#pragma once

#include "gpu/core/results.hpp"
#include "gpu/measure/turns.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// The cells of a sweep, not yet measured. For a 1D launch, an added size becomes the product of its sides.
std::vector<SweepCell> sweepCells(const DeviceInfo& device, bool oneDimensional,
                                  const std::vector<WorkGroup>& added);

/// How a sweep times a work-group size. Both functions may throw ErrorKind::Unavailable.
struct SweepProbes {
    std::function<double(const WorkGroup&, double limitNs)> estimateNs; ///< as estimateTime()
    std::function<double(const WorkGroup&)> runNs;
    std::vector<TimedRun> floor; ///< as floorRuns(), or none
    double usualNs = 0;          ///< the time with the automatic size
    double budgetNs = 0;         ///< for the repeats of all cells together
};

/// Times every cell roughly, drops those far slower than the best, and times the rest in turns.
void measureCells(Sweep& sweep, const SweepProbes& probes, const Progress& progress = {},
                  const Partial<Sweep>& partial = {});

/// Sweeps the request's one step in `variant`, whatever variant and size the step names. Where the image
/// needs bands or the work is long, it times a part of the image, and adds a note.
Sweep sweepGroups(Engine& engine, const Request& request, const std::string& variant,
                  const std::vector<WorkGroup>& added, const Progress& progress,
                  const Partial<Sweep>& partial);

} // namespace gridlens
