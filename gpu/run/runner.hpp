#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/results.hpp"
#include "gpu/core/step.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/run/tuning.hpp"

namespace gridlens {

/// A run that takes longer is not repeated for a median.
inline constexpr double longRunNs = 1e9;

/// Turns requests into reports on one device. After any Error, the next request starts afresh.
class Runner {
public:
    virtual ~Runner() = default;

    /// The request's steps, with the variant and work-group size wherever planStep alone would take others
    /// than a run does: a remembered winner, a kernel's own limit, or a stand-in for a wrong kernel.
    virtual std::vector<Step> resolve(const Request& request, const Progress& progress) = 0;
    /// One run, for the picture.
    virtual Report preview(const Request& request, const Progress& progress) = 0;
    /// Medians over `repeats` runs; 0 takes as many as about a second allows.
    virtual Report measure(const Request& request, int repeats, const Progress& progress) = 0;
    /// What a plain copy of the request's input takes on this device, in nanoseconds.
    virtual double floor(const Request& request, const Progress& progress) = 0;
    /// Searches for the fastest variant and work-group size of the request's one step, whatever the step says
    /// of them, and remembers the winner for `auto`. A search that is cancelled or fails changes nothing.
    virtual Tuning tune(const Request& request, const Progress& progress) = 0;
    /// Measures the contenders in turns. One that is unavailable gives its reason, and one that takes over a
    /// second is dropped with a rough time.
    virtual std::vector<RunResult> compare(const std::vector<Contender>& contenders, const Progress& progress,
                                           const Partial<std::vector<RunResult>>& partial) = 0;
    /// Times the request's one step in each work-group size, whatever size the step names.
    virtual Sweep sweep(const Request& request, const std::vector<WorkGroup>& added, const Progress& progress,
                        const Partial<Sweep>& partial) = 0;
    /// Times the request's steps on noise of growing size, on the device and on the host.
    virtual SizeSeries sizeSeries(const Request& request, const Progress& progress,
                                  const Partial<SizeSeries>& partial) = 0;
    /// Times a copy, an upload, a download and a launch.
    virtual DeviceProfile profile(TransferMode transfer, const Progress& progress,
                                  const Partial<DeviceProfile>& partial) = 0;
    /// Opens the device afresh, builds from source, runs once and releases everything. Gives every call.
    virtual std::vector<HostCall> runFromCold(const Request& request, const Progress& progress) = 0;
    /// The compiled program of each kernel that the request launches. Nothing is run.
    virtual std::vector<ProgramBinary> programBinaries(const Request& request, const Progress& progress) = 0;
    /// Does a little of the work that can wait, and returns false when none is left.
    virtual bool idle() = 0;
};

} // namespace gridlens
