#pragma once

#include "gpu/operations/framework/launches.hpp"

// The template for an operation that reads a window around each pixel. The operation states the window's
// radii.
namespace gridlens {

struct Radii {
    int x = 0;
    int y = 0;

    std::size_t taps() const { return std::size_t(2 * x + 1) * (2 * y + 1); }
};

/// Adds to an operation the overlap that its bands need, and the float tolerance of a sum over its window.
Operation windowOperation(Operation operation, const std::function<Radii(const Task&)>& radiiOf);

/// Completes the call of a naive kernel, in which each work-item reads one pixel's whole window.
Plan planWholeWindows(const PlanContext& context, KernelCall call, Radii radii);

/// How far a float sum of so many terms may be off, relative to the largest of them.
double toleranceOfTaps(std::size_t taps);

} // namespace gridlens
