#pragma once

#include "gpu/core/device_info.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// A built-in step as a user's: the very kernels that it launches on this input and device, with the `//@`
/// lines that launch and check them. The step that comes back has the text, and no file's name.
///
/// The lines hold for other sizes, formats and values as far as the built-in plans only differ in numbers
/// that follow simple formulas. An `expects` line names what they do not hold for. A kernel with a table too
/// long to list is replaced by the naive variant. Throws as planStep() does.
Step copyAsUserKernel(const Step& step, const ImageShape& input, const DeviceInfo& device);

} // namespace gridlens
