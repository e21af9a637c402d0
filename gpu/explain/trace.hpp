#pragma once

// What one warp did in a simulator, line by line. It is a model of the source as written: the simulator runs
// it unoptimised, and a real compiler may join or drop accesses.

#include "gpu/core/plan.hpp"

namespace gridlens {

inline constexpr std::size_t localBanks = 32;
inline constexpr std::size_t bankBytes = 4;

/// One lane's part in a load or a store. In local memory, Access::buffer means nothing.
struct LaneAccess {
    int lane = 0;
    Access access;
};

/// The first time that the warp runs a line of the kernel's own file. What the line calls in other files
/// counts as part of it.
struct TracedLine {
    int line = 0;
    int active = 0;                 ///< the work-items that run it
    std::uint64_t passes = 0;       ///< about how often the warp runs it in all
    std::vector<LaneAccess> global; ///< without constant memory and image objects
    std::vector<LaneAccess> local;
    bool readsImage = false;
    int atomicWays = 0; ///< the most lanes that update one address atomically; 0 without atomics
};

struct TracedValue {
    std::string name;            ///< "sum", or "window[3]"
    std::vector<double> numbers; ///< more than one for a vector
};

struct LocalArray {
    std::string name;
    std::size_t columns = 0;   ///< 0 for an array of one dimension
    std::vector<double> cells; ///< its scalars, or the first of many; NaN where nothing is written yet
};

/// The traced work-item runs one line.
struct TraceStep {
    int line = 0;
    std::uint64_t skipped = 0;       ///< above 0 in the summary of a long loop: the steps that it stands for
    std::vector<TracedValue> values; ///< what the step assigns; in a summary, each variable's last value
    std::size_t accessesEnd = 0;     ///< how many of Trace::itemAccesses are made by the step's end
    std::vector<LocalArray> localMemory; ///< if the step is a barrier
};

/// What the work-items that ran in the simulator did in global memory, together.
struct GroupTraffic {
    std::uint64_t items = 0;
    std::uint64_t bytesRead = 0; ///< with image objects, and without constant memory and atomics
    std::uint64_t atomics = 0;
};

struct Trace {
    int lanes = 0; ///< a group's last warp may be short
    std::vector<TracedLine> lines;
    std::vector<TraceStep> steps;
    /// The first loads and stores in global memory and image objects. Offsets into the input and the output
    /// are those of the step's images.
    std::vector<Access> itemAccesses;
    std::vector<LaneAccess> warpAccesses;
    std::optional<std::size_t>
        writer;              ///< the number in the group of the work-item that wrote TracePlace::pixel
    bool isComplete = false; ///< else the work-group was still running
    GroupTraffic traffic;

    const TracedLine* line(int number) const;
};

/// Where in a step to trace.
struct TracePlace {
    std::size_t launch = 0;
    Size3 item{};                ///< a global id
    std::optional<Region> pixel; ///< of the result, whose writer is looked for

    bool operator==(const TracePlace&) const = default;
};

/// The loads or the stores of a line, each instruction counted for itself.
struct LineTraffic {
    std::uint64_t instructions = 0;
    std::uint64_t sectors = 0;
    std::uint64_t bytesUsed = 0;

    /// The used part of the sectors, in whole percent.
    int percent() const;
};
LineTraffic lineTraffic(const TracedLine& line, bool writes);

/// The access to local memory that is served in the most turns.
struct BankConflict {
    int ways = 1; ///< 1 is none
    std::size_t bank = 0;
    std::vector<LaneAccess> lanes; ///< empty if the line does not use local memory
};
BankConflict worstBankConflict(const TracedLine& line);

/// A work-item's number in its group, counted along x first.
std::size_t numberInGroup(const Size3& item, const Size3& local);
/// The global id of the work-item with this number in the group of `item`.
Size3 itemOfSameGroup(const Size3& item, const Size3& local, std::size_t number);

/// "3", or "(255, 0, 0, 255)" for a vector.
std::string numbersText(const std::vector<double>& numbers);

} // namespace gridlens
