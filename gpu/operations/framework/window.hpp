#pragma once

#include "gpu/operations/framework/launches.hpp"

// The template for an operation that reads a filter window around each pixel. The operation states that
// window's radii.
namespace gridlens {

struct Radii {
    int x = 0;
    int y = 0;

    std::size_t taps() const { return std::size_t(2 * x + 1) * (2 * y + 1); }
};

/// Gives an operation the overlap that its bands need, and the float tolerance of a filter window's sum.
Operation windowOperation(Operation operation, const std::function<Radii(const Task&)>& radiiOf);

/// Plans the call of a naive kernel, in which each work-item reads one pixel's whole filter window.
Plan planWholeWindows(const PlanContext& context, KernelCall call, Radii radii);

/// The call of kernels/FOLDER/naive.cl, whose arguments after the images are the shape and the radius.
Plan planNaiveWindows(const PlanContext& context, const std::string& folder, int radius,
                      const std::vector<std::string>& defines = {});

/// For windowOperation, where the filter window is a square of the parameter "radius".
inline Radii squareOfRadius(const Task& task) {
    return {task.integer("radius"), task.integer("radius")};
}

/// How far a float sum of `taps` terms may be off, relative to the largest of them.
double toleranceOfTaps(std::size_t taps);

} // namespace gridlens
