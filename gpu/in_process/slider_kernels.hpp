#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Each kernel that dragging one of a built-in step's sliders can call for, once.
std::vector<KernelSource> sliderKernels(const Step& step, const ImageShape& input, const DeviceInfo& device);

} // namespace gridlens
