#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Compares a step's result with `expected`, its reference for `input`, within the operation's tolerance.
Agreement compareResult(const Step& step, const HostImage& input, const HostImage& result,
                        const HostImage& expected, const Progress& progress = {});

/// Like compareResult(), for `rows` rows of images of one shape. Row numbers run on from slice to slice.
Agreement compareRows(const Step& step, const HostImage& input, const HostImage& result,
                      const HostImage& expected, int firstRow, int rows, const Progress& progress = {});

/// Compares any two images by value. `tolerance` is in stored units, and a NaN equals only a NaN.
Agreement compareImages(const HostImage& result, const HostImage& expected, double tolerance,
                        const Progress& progress = {});

/// Computes the CPU reference, and compares `result` with it. A step that has none comes back `unchecked`.
Agreement checkAgainstReference(const Step& step, const HostImage& input, const HostImage& result,
                                const Progress& progress = {});

} // namespace gridlens
