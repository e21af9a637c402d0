#pragma once

#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

// References and comparisons on all cores, because on one they take far longer than the timing does.
namespace gridlens::bench {

/// How far a peer's sample may be from the reference. White is 1 in a float image.
constexpr double peerTolerance(const PixelFormat& format) {
    return format.isFloat() ? 1e-4 : 1;
}

HostImage referenceInParallel(const Step& step, const HostImage& input);

Agreement compareInParallel(const Step& step, const HostImage& input, const HostImage& result,
                            const HostImage& expected);

/// The largest difference between the samples of two images of one shape. A NaN differs infinitely.
double largestDifference(const HostImage& first, const HostImage& second);

} // namespace gridlens::bench
