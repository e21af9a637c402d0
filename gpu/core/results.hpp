#pragma once

#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

#include <chrono>
#include <optional>

// What measurements leave behind: the values that charts draw and result files hold. Times are nanoseconds.
// A result from a file may name operations and variants that this release does not know.
namespace gridlens {

struct ImageIdentity {
    std::string name; ///< a path or a sample image's name, as it was given
    ImageShape shape;
    std::string fingerprint; ///< of the content; empty if unknown

    /// The fingerprint is a sample image's name, or else a hash of a few megabytes from all over the image.
    static ImageIdentity of(const HostImage& image, const std::string& name);
    /// Whether the images have the same content, whatever their names. False if a fingerprint is unknown.
    bool sameAs(const ImageIdentity& other) const;
    /// The name without the user's folders. A file that is named like a sample image gets "./" in front.
    std::string shareableName() const;
};

struct Origin {
    enum class Kind {
        Here,
        Imported,
        Recorded, ///< made to be shown elsewhere, as in a lesson; saving and importing keep this kind
    };

    Kind kind = Kind::Here;
    std::string file; ///< the name of the file that it was read from, without its folder
};

/// What was measured, where and how.
struct Conditions {
    DeviceInfo device;
    ImageIdentity image;
    std::vector<Step> asked;
    /// The steps as they ran: with every value, and the variant and work-group size that `auto` stood for. A
    /// size stays automatic if it varies between a step's launches, or over a sweep or a series. Paths are
    /// cut to base names, and a user's kernel has its hash in place of its text.
    std::vector<Step> ran;
    TransferMode transfer = TransferMode::Auto; ///< the mode that was used
    bool coldCache = false;
    bool roundTrips = false; ///< each step had its own round trip
    ClockSource clock = ClockSource::DeviceEvents;
    std::chrono::sys_seconds date;
    std::vector<Message> notes;
    Origin origin;
    bool isFused = false; ///< some steps ran in one kernel
};

/// Whether both ran the same operations and values on the same image, by whatever variant, device or mode.
bool likeForLike(const Conditions& first, const Conditions& second);

enum class ResultState {
    Waiting,
    Measured, ///< more time samples may come while the measurement goes on
    Dropped,  ///< too slow to repeat: its median is rough, and it has no time samples
    Unavailable,
};

struct RunResult {
    Conditions conditions;
    std::string label;
    /// The CPU reference was timed, on one host thread. The result has no transfers, floor or commands.
    bool onHost = false;
    ResultState state = ResultState::Waiting;
    Message reason; ///< why it is unavailable
    Timing kernel;
    double uploadNs = 0;
    double downloadNs = 0;
    double floorNs = 0; ///< 0 if unknown
    std::uint64_t bytes = 0;
    std::vector<Command> commands; ///< of one round trip, from a time of 0
    Message wrong; ///< why its picture is wrong, if known. A wrong run is never called the fastest

    double roundTripNs() const { return uploadNs + kernel.median + downloadNs; }
};

struct SweepCell {
    WorkGroup workGroup;
    ResultState state = ResultState::Waiting;
    Message reason; ///< why it is unavailable
    Timing kernel;
    bool added = false; ///< the user asked for this size
};

struct Sweep {
    Conditions conditions;
    /// Row by row, all sizes whose sides are powers of two up to the device's longest; then the added sizes.
    std::vector<SweepCell> cells;
    SweepCell driver{WorkGroup::driver()}; ///< the cell in which the driver chooses the size
    bool oneDimensional = false;           ///< the launch is 1D, so the sizes form one row
    double floorNs = 0;                    ///< 0 if unknown
    std::uint64_t bytes = 0;

    /// The fastest measured one of `cells`, or null.
    const SweepCell* best() const;
    /// Whether a cell is measured and tied with best(). True of best() itself; `driver` may be passed too.
    bool isTied(const SweepCell& cell) const;
    /// The sizes of the cells that are tied with best(), the fastest first.
    std::vector<WorkGroup> tied() const;
};

struct SizePoint {
    ImageShape shape;
    Timing kernel;
    Timing roundTrip; ///< upload, kernel and download
    Timing host;      ///< the CPU reference. Each Timing has 0 repeats until it is measured

    double pixels() const { return static_cast<double>(shape.width) * shape.height * shape.depth; }
};

struct SizeSeries {
    Conditions conditions;
    std::vector<SizePoint> points; ///< the smallest first

    /// The pixel count from which the round trip always beats the host, interpolated on log-log axes. The
    /// first point's count if the device wins everywhere, and nothing if the host wins at the largest size.
    std::optional<double> breakEvenPixels() const;
};

struct DeviceProfile {
    /// The conditions name no step, and their image is the noise that was moved.
    Conditions conditions;
    std::uint64_t bytes = 0; ///< of the noise image. A copy moves twice as many
    Timing copy;             ///< each Timing has 0 repeats until it is measured
    Timing upload;
    Timing download;
    Timing launch; ///< of a kernel with one work-item
};

/// The most results of each kind that one file, or the window's charts, may hold.
inline constexpr std::size_t mostResults = 10'000;

/// Adds the device unless `devices` has one of the same index, name, platform and driver version.
void addIfNew(const DeviceInfo& device, std::vector<DeviceInfo>& devices);

/// What a result file holds.
struct ResultSet {
    std::vector<RunResult> runs;
    std::vector<Sweep> sweeps;
    std::vector<SizeSeries> series;
    std::vector<DeviceProfile> profiles;

    bool empty() const { return runs.empty() && sweeps.empty() && series.empty() && profiles.empty(); }
    void append(ResultSet more);
    /// The conditions of every result.
    std::vector<Conditions*> conditions();
    /// The devices of all results, each once, for distinctName().
    std::vector<DeviceInfo> devices() const;
};

} // namespace gridlens
