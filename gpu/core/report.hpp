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
    Host, ///< used when the device's event times are impossible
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

/// The name of the Copy that resets the buffers of a user's kernel. No reported time includes a Copy there.
inline constexpr const char* resetCommandName = "reset";

/// The part of a run that an OpenCL call belongs to, in the order of a first run on a device.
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

/// Whether a stage is set-up, which a second run of the same steps skips.
constexpr bool isSetUp(CallStage stage) {
    return stage < CallStage::Upload;
}

/// One OpenCL call that the host made.
struct HostCall {
    std::string name;
    std::string arguments; ///< the informative ones, written as in C
    CallStage stage = CallStage::Release;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// What the device's compiler made of one kernel.
struct ProgramBinary {
    std::string kernel;
    std::string options; ///< the compiler's options
    std::string bytes;   ///< PTX on NVIDIA; empty if the driver gives none
};

struct StepReport {
    Plan plan; ///< of the step alone; of the first band, if there are several
    double kernelNs = 0;
    std::uint64_t bytes = 0;
    Timing timing;                                            ///< set only by a measurement
    std::map<std::string, std::vector<std::uint64_t>> counts; ///< by the names of the plan's Counts buffers
    /// For a step that ran in an earlier step's kernel: that step's index. Its own time and bytes are 0.
    std::optional<std::size_t> fusedInto;
    Plan fusedPlan; ///< for the first of fused steps: what ran for them all. It has no launches otherwise

    bool isFused() const { return fusedInto || !fusedPlan.launches.empty(); }
    /// The launches that `kernelNs` is the time of.
    const std::vector<Launch>& launches() const { return isFused() ? fusedPlan.launches : plan.launches; }
};

/// What a report says of steps before they have run.
std::vector<StepReport> stepReportsOf(const std::vector<Plan>& plans);

struct Report {
    HostImage output;
    std::vector<StepReport> steps;
    Timing kernel; ///< all steps together
    double uploadNs = 0;
    double downloadNs = 0;
    TransferMode transfer = TransferMode::Auto; ///< the mode that was used
    bool zeroCopy = false; ///< the device used the host's images in place, so the transfers moved nothing
    ClockSource clock = ClockSource::DeviceEvents;
    /// The device held the input already. A measurement then reports the time of the earlier upload.
    bool inputReused = false;
    /// How many leading steps were skipped because the device had their results. They show their earlier
    /// times, which only a preview may lack.
    std::size_t stepsReused = 0;
    bool roundTrips = false; ///< each step had its own round trip; the transfer times are sums
    std::size_t bands = 1;
    std::size_t regions = 0; ///< how many regions the long launches were split into
    std::vector<Command> commands;
    std::vector<HostCall> hostCalls;
    std::vector<Message> timingNotes;  ///< about the times: a coarse timer, a noisy machine
    std::vector<Message> pictureNotes; ///< about the picture: samples left unwritten, a variant passed over
    std::string printed;               ///< what users' kernels wrote with printf
    int reduction = 0; ///< above 0 if `output` is a sketch: the side of the squares that it has one value for
    double linkNs = 0; ///< what the link to a far device added to the call. No other time includes it

    std::uint64_t bytes() const;
    /// All notes for the user: pictureNotes, notes on how the work was run and timed, and timingNotes.
    std::vector<Message> notes() const;
};

/// One sample of an image.
struct SamplePlace {
    int x = 0;
    int y = 0;
    int z = 0;
    int channel = 0;
};

/// How a result compares with its reference: the CPU's, or what a user's `check` line names.
struct Agreement {
    std::uint64_t inexact = 0; ///< samples that differ, within tolerance
    std::uint64_t wrong = 0;   ///< samples beyond tolerance
    Message firstWrong;
    bool unchecked = false;                ///< a step has no reference, so its pixels were not looked at
    std::optional<SamplePlace> firstPlace; ///< of the first wrong sample
    double largestDifference = 0;
    std::string reference; ///< what a `check` line names; empty for the CPU's

    bool agrees() const { return wrong == 0; }
    bool exact() const { return wrong == 0 && inexact == 0 && !unchecked; }
    void include(const Agreement& other);
};

/// "the CPU reference", or what a `check` line names.
Message referenceText(const Agreement& agreement);
/// A sentence on the wrong samples, with the first.
Message differenceText(const Agreement& agreement);

} // namespace gridlens
