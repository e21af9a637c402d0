#pragma once

// Oclgrind runs work-items one after another. A warp runs them together: all take the same pass of a loop,
// and wait for each other after a branch. So each instruction that a lane runs gets a Moment, and the lanes
// that run it at the same Moment do so together.

#include "gpu/explain/trace.hpp"
#include "gpu/helper/trace_plugin/program_map.hpp"

#include <map>

namespace gridlens::tracing {

/// A loop or a call that a lane is in, or at the end of a Moment the instruction itself.
struct Level {
    std::uint32_t place = 0;
    std::uint64_t pass = 0;
    bool isOwnCall = false; ///< of a function in the kernel's own file

    auto operator<=>(const Level&) const = default;
};
/// The outermost level comes first, so that Moments sort in the order in which a warp runs them.
using Moment = std::vector<Level>;

/// A load or a store, before it is known whose turn it belongs to.
struct PendingAccess {
    Access access;
    enum class Space { Global, Local, Image } space = Space::Global;
    bool isAtomic = false;
};

/// Finds out what a warp does the first time that it runs each line.
class Lockstep {
public:
    explicit Lockstep(int lanes) : lanes_(lanes) {}

    /// Takes an instruction that a lane has run, with its accesses. Returns the line that it counts for.
    int take(int lane, const Site& site, const std::vector<PendingAccess>& accesses);
    std::vector<TracedLine> lines() const;

private:
    struct Frame {
        std::size_t firstLevel = 0; ///< of the function's own loops
        std::size_t path = 0;       ///< numbers the chain of calls that led here
        int callersLine = 0;
    };
    struct Lane {
        Moment now;
        std::vector<Frame> frames{1};
        int line = 0;
        bool hasJustCalled = false;
    };
    /// The earliest Moment at which a line or an instruction is run.
    struct First {
        Moment moment;
        int line = 0;
        std::uint64_t lanes = 0; ///< a bit for each
        std::uint64_t runs = 0;  ///< by all lanes, at any Moment
        std::vector<std::pair<int, PendingAccess>> accesses;

        /// Returns whether `now` is the earliest so far.
        bool offer(int lane, const Moment& now);
    };

    static void enterBlock(Lane& lane, const Block& block);

    std::vector<Lane> lanes_;
    std::unordered_map<int, First> lines_;
    std::map<std::pair<std::size_t, std::uint32_t>, First> instructions_; ///< by path and place
    std::map<std::pair<std::size_t, std::uint32_t>, std::size_t> paths_;
};

} // namespace gridlens::tracing
