#pragma once

// What the helper process and the plug-in gridlens-trace.so, which Oclgrind loads into it, tell each other.

#include "gpu/explain/trace.hpp"

namespace gridlens {

inline constexpr const char* tracePluginFile = "gridlens-trace.so";
/// The name of the plug-in's TraceJob*. While that is null, the plug-in records nothing.
inline constexpr const char* traceJobSymbol = "gridlensTraceJob";
/// The name that #line gives to the kernel's own file.
inline constexpr std::string_view tracedFile = "kernel";

/// Oclgrind runs one work-group, whose work-items lie in a line. Each one's global x is its number in the
/// real group.
struct TraceJob {
    /// Some bytes of one of the launch's buffers.
    struct Located {
        Access inMemory; ///< as the kernel addresses them
        Access inImage;  ///< in the layout of the step's images, if they are pixels of those
        bool isImageObject = false;
        bool isWatched = false; ///< they are of TracePlace::pixel
    };

    std::size_t firstLane = 0; ///< the local id of the warp's first work-item
    int lanes = 0;
    int focus = 0; ///< the lane whose steps are recorded
    /// Nothing for memory that is no buffer of the launch.
    std::function<std::optional<Located>(const void* buffer, std::size_t offset, std::size_t bytes)> locate;
    /// Called now and then with a function that gives the trace so far. Returns whether to go on.
    std::function<bool(const std::function<Trace()>&)> goesOn;

    Trace result;
};

} // namespace gridlens
