#pragma once

#include "gpu/operations/framework/operation.hpp"

// What the operations that read a window around each pixel share.
namespace gridlens {

/// `region` and the windows around it, as far as they lie in the task's input.
Region withWindows(const Task& task, const Region& region, int radiusX, int radiusY);

/// The floatTolerance of a sum of so many terms.
double toleranceOfTaps(std::size_t taps);

} // namespace gridlens
