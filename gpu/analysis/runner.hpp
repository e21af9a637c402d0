#pragma once

#include "gpu/analysis/tuning.hpp"
#include "gpu/core/progress.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Turns requests into reports on one device. After any Error, the next request starts afresh.
class Runner {
public:
    virtual ~Runner() = default;

    /// One run, for the picture.
    virtual Report preview(const Request& request, const Progress& progress) = 0;
    /// Medians over `repeats` runs; 0 takes as many as about a second allows.
    virtual Report measure(const Request& request, int repeats, const Progress& progress) = 0;
    /// What a plain copy of the request's input takes on this device, in nanoseconds.
    virtual double floor(const Request& request, const Progress& progress) = 0;
    /// Searches for the fastest variant and work-group size of the request's one step, whatever the step says
    /// of them, and remembers the winner for `auto`. A search that is cancelled or fails changes nothing.
    virtual Tuning findFastest(const Request& request, const Progress& progress) = 0;
    /// Does a little of the work that can wait, and returns false when none is left.
    virtual bool idle() = 0;
};

} // namespace gridlens
