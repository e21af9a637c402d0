#pragma once

#include "gpu/core/launch_state.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/results.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/run/tuning.hpp"

namespace gridlens {

/// A preview that takes longer than this is not repeated for a median.
inline constexpr double longRunNs = 1e9;

/// One thing that a Runner is asked to do, as a value that can be routed or sent to another process.
struct RunnerCall {
    /// Each is described at the Runner's function of that name.
    enum class Kind {
        Resolve,
        Preview,
        Measure,
        Floor,
        Tune,
        Compare,
        Sweep,
        SizeSeries,
        Profile,
        RunFromCold,
        ProgramBinaries,
        LaunchState,
        Check
    };

    Kind kind = Kind::Preview;
    Request request;
    int repeats = 0;
    std::vector<WorkGroup> addedGroups;
    std::vector<Contender> contenders;
    std::size_t index = 0; ///< of the launch, or of the first step to check
};

using RunnerReply = std::variant<std::vector<Step>, Report, double, Tuning, std::vector<RunResult>, Sweep,
                                 SizeSeries, DeviceProfile, std::vector<HostCall>, std::vector<ProgramBinary>,
                                 LaunchState, std::vector<Agreement>>;

/// The parts of a call that cannot be sent to another process: callbacks and an allocator.
struct CallContext {
    Progress progress;
    Partial<RunnerReply> partial = [](const RunnerReply&) {};
    HostAllocator* resultMemory = nullptr; ///< for a preview's picture; null leaves it to the runner
};

/// The only way to run work on a device, for one thread at a time. It stays usable after any Error.
class Runner {
    using Kind = RunnerCall::Kind;

public:
    virtual ~Runner() = default;

    virtual const DeviceInfo& device() const = 0;
    virtual RunnerReply perform(const RunnerCall& call, const CallContext& context) = 0;
    /// Opens the device, and returns the memory that this mode uploads from fastest; null for the heap. The
    /// memory is for any thread, and may outlive the runner.
    virtual std::shared_ptr<HostAllocator> open(TransferMode /*transfer*/) { return nullptr; }
    /// A second runner for another thread. It shares the memory that open() returns, and its transfers
    /// overlap this runner's kernels.
    virtual std::unique_ptr<Runner> sibling() = 0;
    /// Does a little deferred work, such as caching a built program. Returns false when none is left.
    virtual bool idle() { return false; }

    /// The request's steps as they would run. A variant or work-group size is filled in where it differs from
    /// planStep's choice: for a winner, a kernel's own limit, or a variant that the driver computes wrongly.
    std::vector<Step> resolve(const Request& request, const Progress& progress) {
        return ask<std::vector<Step>>({Kind::Resolve, request}, progress);
    }
    /// Runs the request once, for its picture.
    Report preview(const Request& request, const Progress& progress, HostAllocator* resultMemory = nullptr) {
        return std::get<Report>(
            perform({Kind::Preview, request}, {.progress = progress, .resultMemory = resultMemory}));
    }
    /// Medians over `repeats` runs; 0 takes as many as about a second allows.
    Report measure(const Request& request, int repeats, const Progress& progress) {
        return ask<Report>({Kind::Measure, request, repeats}, progress);
    }
    /// What a plain copy of the request's input takes on this device, in nanoseconds.
    double floor(const Request& request, const Progress& progress) {
        return ask<double>({Kind::Floor, request}, progress);
    }
    /// Finds the fastest variant and work-group size of the request's one step, whatever the step says of
    /// them, and remembers the winner for `auto`. Tuning that is cancelled or fails changes nothing.
    Tuning tune(const Request& request, const Progress& progress) {
        return ask<Tuning>({Kind::Tune, request}, progress);
    }
    /// Measures the contenders in turns. An unavailable one gets its reason, and one that takes over a second
    /// is dropped with a rough time.
    std::vector<RunResult> compare(const std::vector<Contender>& contenders, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial) {
        return ask({.kind = Kind::Compare, .contenders = contenders}, progress, partial);
    }
    /// Times the request's one step in each work-group size, whatever size the step names.
    Sweep sweep(const Request& request, const std::vector<WorkGroup>& added, const Progress& progress,
                const Partial<Sweep>& partial) {
        return ask({.kind = Kind::Sweep, .request = request, .addedGroups = added}, progress, partial);
    }
    /// Times the request's steps on noise of growing size, on the device and on the host.
    SizeSeries sizeSeries(const Request& request, const Progress& progress,
                          const Partial<SizeSeries>& partial) {
        return ask({Kind::SizeSeries, request}, progress, partial);
    }
    /// Times a copy, an upload, a download and a launch.
    DeviceProfile profile(TransferMode transfer, const Progress& progress,
                          const Partial<DeviceProfile>& partial) {
        return ask({Kind::Profile, {.options = {transfer}}}, progress, partial);
    }
    /// Opens the device afresh, builds from source, runs once and releases all. Returns every OpenCL call.
    std::vector<HostCall> runFromCold(const Request& request, const Progress& progress) {
        return ask<std::vector<HostCall>>({Kind::RunFromCold, request}, progress);
    }
    /// The compiled program of each kernel that the request launches. Nothing is run.
    std::vector<ProgramBinary> programBinaries(const Request& request, const Progress& progress) {
        return ask<std::vector<ProgramBinary>>({Kind::ProgramBinaries, request}, progress);
    }

    /// Runs the request's one step up to one of its launches, for a trace to go on from there.
    LaunchState launchState(const Request& request, std::size_t launch, const Progress& progress) {
        return ask<LaunchState>({.kind = Kind::LaunchState, .request = request, .index = launch}, progress);
    }
    /// Calls checkSteps() on the device's computer, so that no picture crosses a link. Only the runners of
    /// makeRunner() do this, and no isolated one.
    std::vector<Agreement> check(const Request& request, std::size_t first, const Progress& progress) {
        return ask<std::vector<Agreement>>({.kind = Kind::Check, .request = request, .index = first},
                                           progress);
    }

private:
    template <typename Result>
    Result ask(const RunnerCall& call, const Progress& progress, const Partial<Result>& partial = {}) {
        const auto passOn = [&](const RunnerReply& soFar) {
            if (partial) {
                partial(std::get<Result>(soFar));
            }
        };
        return std::get<Result>(perform(call, {progress, passOn}));
    }
};

} // namespace gridlens
