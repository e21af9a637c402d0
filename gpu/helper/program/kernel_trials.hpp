#pragma once

#include "gpu/in_process/device_runner.hpp"

#include <map>

namespace gridlens::runner {

/// A write just outside a buffer damages memory without a sign. So a user's kernel first runs once between
/// margins, which are then looked at. What it prints is heard only then. If its result holds zeros, a second
/// trial tells those that it wrote from those that it left.
class KernelTrials {
public:
    enum class Repeat {
        ForOtherValues,
        NotForOtherValues, ///< so that a drag stays quick
    };

    struct Outcome {
        std::vector<HostCall> calls;       ///< made for the trials
        std::vector<Message> pictureNotes; ///< one for each kernel that leaves samples unwritten
    };

    /// Standard output is shut from now on, but for the trials.
    explicit KernelTrials(DeviceRunner& runner);

    /// Builds the request's kernels. Throws a build error that names its line.
    void build(const Request& request);
    /// Tries each of the request's kernels that has not been tried so. Throws as build() does, and
    /// ErrorKind::Kernel for a stray write.
    Outcome run(const Request& request, const Progress& progress, Repeat repeat = Repeat::ForOtherValues);
    /// For a study of one step in many work-group sizes: also in the two that reach furthest beyond the
    /// edges.
    void runInAnyGroup(Request request, const Progress& progress);

private:
    /// Gives the warning about unwritten samples, which is empty if there are none.
    Message tryStep(const Step& step, const HostImage& input, std::vector<HostCall>& calls,
                    const Progress& progress);

    DeviceRunner& runner_;
    std::map<std::size_t, Message> tried_; ///< what tryStep() gave, by a hash of the input and the steps
};

/// A compiler's failure with the user's file for the driver's temporary one, and the first error in the
/// message. Any other error stays as it is.
Error withKernelLines(const Error& error, const Step& step);

} // namespace gridlens::runner
