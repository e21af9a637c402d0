#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Compares a step's result with `expected`, its reference for `input`, within the operation's tolerance.
Agreement compareResult(const Step& step, const HostImage& input, const HostImage& result,
                        const HostImage& expected, const Progress& progress = {});

/// The same for some rows of two images of one shape, counted on through the slices.
Agreement compareRows(const Step& step, const HostImage& input, const HostImage& result,
                      const HostImage& expected, int firstRow, int rows, const Progress& progress = {});

/// Computes the reference too.
Agreement checkAgainstReference(const Step& step, const HostImage& input, const HostImage& result,
                                const Progress& progress = {});

} // namespace gridlens
