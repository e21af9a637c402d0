#pragma once

#include "gpu/in_process/device_runner.hpp"

#include <map>

namespace gridlens::helper {

/// A write just outside a buffer damages memory without a sign. So a user's kernel first runs in a trial,
/// with margins around its images that are then checked. Only this run shows what the kernel prints. If the
/// result holds zeros, a second trial tells written zeros from unwritten samples.
class KernelTrials {
public:
    enum class Repeat {
        ForOtherValues,
        NotForOtherValues, ///< a change of values alone needs no new trial, so that a drag stays quick
    };

    struct Outcome {
        std::vector<HostCall> calls;       ///< made for the trials
        std::vector<Message> pictureNotes; ///< one for each kernel that leaves samples unwritten
    };

    /// Mutes standard output for good, except during trials.
    explicit KernelTrials(DeviceRunner& runner);

    /// Builds the request's kernels. Throws a build error that names its line.
    void build(const Request& request);
    /// Runs a trial of each user's kernel that has had none with this input and plan. Throws as build() does,
    /// and ErrorKind::Kernel for a stray write.
    Outcome run(const Request& request, const Progress& progress, Repeat repeat = Repeat::ForOtherValues);
    /// Before a sweep or tuning: runs trials in the automatic work-group size, and in the widest and the
    /// tallest, which reach furthest beyond the image's edges. Returns the step to time, which says if a
    /// kernel with `launch` lines lacks a guard.
    Step runInAnyGroup(Request request, const Progress& progress);

private:
    /// Runs one step's trial. Returns the note on unwritten samples, which is empty if there are none.
    Message tryStep(const Step& step, const HostImage& input, std::vector<HostCall>& calls,
                    const Progress& progress);

    DeviceRunner& runner_;
    std::map<std::size_t, Message> tried_; ///< what tryStep() gave, by a hash of the input and the steps
};

/// Rewrites a build error to name the user's file in place of the driver's temporary one, with the first
/// compiler error as its message. Any other error stays as it is.
Error withKernelLines(const Error& error, const Step& step);

} // namespace gridlens::helper
