#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/core/statistics.hpp"
#include "gpu/core/transfer_mode.hpp"

#include <string>
#include <vector>

#include <map>

namespace gridlens {

enum class ClockSource {
    DeviceEvents,
    Host, ///< the device's event times could not be right
};

/// One command on the device's queue. Times are nanoseconds on the report's clock.
struct Command {
    enum class Kind { Upload, Copy, Kernel, Download };

    Kind kind = Kind::Kernel;
    std::size_t step = 0;
    std::string name;
    std::uint64_t queued = 0;
    std::uint64_t submitted = 0;
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    double duration() const { return static_cast<double>(end - start); }
};

/// The Copy that readies the buffers of a user's kernel. It is no part of any time.
inline constexpr const char* resetCommandName = "reset";

/// What the host was about when it made a call, in the order of a run from cold.
enum class CallStage {
    FindDevice,
    OpenDevice,
    CheckClock,
    Build,
    Memory,
    WarmUp,
    Upload,
    Launch,
    Download,
    Wait,
    Release,
};

/// A second run of the same steps would not make the calls of such a stage.
constexpr bool isSetUp(CallStage stage) {
    return stage < CallStage::Upload;
}

/// One OpenCL call that the host made.
struct HostCall {
    std::string name;
    std::string arguments; ///< those that say something, written as in C
    CallStage stage = CallStage::Release;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// What the device's compiler made of one kernel.
struct ProgramBinary {
    std::string kernel;
    std::string options; ///< of the build
    std::string bytes;   ///< PTX on NVIDIA; empty if the driver gives none
};

struct StepReport {
    Plan plan; ///< of the first band, if there are several
    double kernelNs = 0;
    std::uint64_t bytes = 0;
    Timing timing;                                            ///< of a measurement; its median is `kernelNs`
    std::map<std::string, std::vector<std::uint64_t>> counts; ///< by the names of the plan's Counts buffers
};

struct Report {
    HostImage output;
    std::vector<StepReport> steps;
    Timing kernel; ///< all steps together
    double uploadNs = 0;
    double downloadNs = 0;
    TransferMode transfer = TransferMode::Auto; ///< the one that was used
    bool zeroCopy = false; ///< the device used the host's images in place, so the transfers moved nothing
    ClockSource clock = ClockSource::DeviceEvents;
    /// The input was on the device already. A measurement then gives the time that its upload took before.
    bool inputReused = false;
    /// How many of the first steps did not run, because the device had their result. They have the times
    /// that were measured before, which only a preview may lack.
    std::size_t stepsReused = 0;
    bool roundTrips = false; ///< there was one for each step, and the transfer times are their sums
    std::size_t bands = 1;
    std::size_t regions = 0; ///< how many regions the long launches were split into
    std::vector<Command> commands;
    std::vector<HostCall> hostCalls;
    std::vector<Message> timingNotes;  ///< of a measurement: a coarse timer, a noisy machine
    std::vector<Message> pictureNotes; ///< about the picture: samples left unwritten, a variant passed over

    std::uint64_t bytes() const;
    /// What a reader of the result should know: the pictureNotes, bands, regions, the host clock, the
    /// timingNotes.
    std::vector<Message> notes() const;
};

/// How a result compares with the CPU reference.
struct Agreement {
    std::uint64_t inexact = 0; ///< samples that differ, within tolerance
    std::uint64_t wrong = 0;   ///< samples beyond tolerance
    Message firstWrong;
    bool unchecked = false; ///< a step has no reference, so its pixels were not looked at

    bool agrees() const { return wrong == 0; }
    bool exact() const { return wrong == 0 && inexact == 0 && !unchecked; }
    void include(const Agreement& other);
};

} // namespace gridlens
