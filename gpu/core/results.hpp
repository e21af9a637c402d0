#pragma once

#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

#include <chrono>
#include <optional>

// What measurements leave behind: the values that charts draw and result files hold. Times are nanoseconds.
// A result from a file may name operations and variants that this release does not know.
namespace gridlens {

struct ImageIdentity {
    std::string name; ///< a path or a sample's name, as it was given
    ImageShape shape;
    std::string fingerprint; ///< of the content; empty if unknown

    /// A sample is known by its name, and any other image by a few megabytes from all over it.
    static ImageIdentity of(const HostImage& image, const std::string& name);
    /// The same content, whatever its name. An unknown content is the same as nothing.
    bool sameAs(const ImageIdentity& other) const;
    /// The name without the user's folders. A file that is named like a sample starts with "./".
    std::string shareableName() const;
};

struct Origin {
    enum class Kind {
        Here,
        Imported,
        Recorded, ///< kept for showing; it stays so wherever it is copied
    };

    Kind kind = Kind::Here;
    std::string file; ///< the name of the file that it was read from, without its folder
};

/// What was measured, where and how.
struct Conditions {
    DeviceInfo device;
    ImageIdentity image;
    std::vector<Step> asked;
    /// With every value, and the variant and work-group size that `auto` stood for. A size stays automatic
    /// if it varies: between a step's launches, or over a sweep or a series. Files have their base names, and
    /// a user's kernel has its hash in place of its text.
    std::vector<Step> ran;
    TransferMode transfer = TransferMode::Auto; ///< the one that was used
    bool coldCache = false;
    bool roundTrips = false; ///< one for each step
    ClockSource clock = ClockSource::DeviceEvents;
    std::chrono::sys_seconds date;
    std::vector<Message> notes;
    Origin origin;
};

/// The same operations with the same values on the same image, by whatever kernel, device or mode.
bool likeForLike(const Conditions& first, const Conditions& second);

enum class ResultState {
    Waiting,
    Measured, ///< its samples may still grow while the measurement goes on
    Dropped,  ///< too slow to repeat: its median is rough, and it has no samples
    Unavailable,
};

struct RunResult {
    Conditions conditions;
    std::string label;
    /// Plain C++ on one thread of the computer that has the device. It has no transfers, floor or commands.
    bool onHost = false;
    ResultState state = ResultState::Waiting;
    Message reason; ///< why it is unavailable
    Timing kernel;
    double uploadNs = 0;
    double downloadNs = 0;
    double floorNs = 0; ///< 0 if unknown
    std::uint64_t bytes = 0;
    std::vector<Command> commands; ///< of one round trip, from a time of 0
    Message wrong; ///< why its picture is wrong, if that is known. It is then never called the fastest

    double roundTripNs() const { return uploadNs + kernel.median + downloadNs; }
};

struct SweepCell {
    WorkGroup workGroup;
    ResultState state = ResultState::Waiting;
    Message reason; ///< why it is unavailable
    Timing kernel;
    bool added = false; ///< by the user
};

struct Sweep {
    Conditions conditions;
    /// Row by row, the whole rectangle of powers of two up to the device's longest sides; then added sizes.
    std::vector<SweepCell> cells;
    SweepCell driver{WorkGroup::driver()}; ///< no local size is passed
    bool oneDimensional = false;           ///< the launch is a line, so the rectangle is one row
    double floorNs = 0;                    ///< 0 if unknown
    std::uint64_t bytes = 0;

    /// The fastest measured one of `cells`, or null.
    const SweepCell* best() const;
    /// Whether a cell is measured and tied with the best. The best is, and the driver's choice may be.
    bool isTied(const SweepCell& cell) const;
    /// Those of `cells`, the fastest first.
    std::vector<WorkGroup> tied() const;
};

struct SizePoint {
    ImageShape shape;
    Timing kernel;
    Timing roundTrip; ///< upload, kernel and download
    Timing host;      ///< any of the three has no repeats while it is not measured

    double pixels() const { return static_cast<double>(shape.width) * shape.height * shape.depth; }
};

struct SizeSeries {
    Conditions conditions;
    std::vector<SizePoint> points; ///< the smallest first

    /// The pixels from which the round trip beats the host at every measured size, between two points on
    /// log-log axes. The first point's if it always does, and nothing if the host wins at the largest.
    std::optional<double> breakEvenPixels() const;
};

struct DeviceProfile {
    /// The conditions name no step, and their image is the noise that was moved.
    Conditions conditions;
    std::uint64_t bytes = 0; ///< of that image. A copy moves twice as many
    Timing copy;             ///< any of the four has no repeats while it is not measured
    Timing upload;
    Timing download;
    Timing launch; ///< of a kernel with one work-item
};

/// Of each kind, in one file and in the window's charts.
inline constexpr std::size_t mostResults = 10'000;

/// Adds the device unless distinctName() would take one of `devices` for it.
void addIfNew(const DeviceInfo& device, std::vector<DeviceInfo>& devices);

/// What a result file holds.
struct ResultSet {
    std::vector<RunResult> runs;
    std::vector<Sweep> sweeps;
    std::vector<SizeSeries> series;
    std::vector<DeviceProfile> profiles;

    bool empty() const { return runs.empty() && sweeps.empty() && series.empty() && profiles.empty(); }
    void append(ResultSet more);
    /// Of every result.
    std::vector<Conditions*> conditions();
    /// Each once, for distinctName().
    std::vector<DeviceInfo> devices() const;
};

} // namespace gridlens
