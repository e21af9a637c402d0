#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// A part of an image that the device can hold. All steps run on `source` as if it were the whole image.
struct Band {
    Region source; ///< in the input
    Region valid;  ///< in the band's own result: the part that its cut edges have not touched
    Region target; ///< in the output
};

/// One band if the whole image fits. Throws if the steps are wrong, or no band is small enough.
std::vector<Band> cutBands(const std::vector<Step>& steps, const ImageShape& input, const DeviceInfo& device);

} // namespace gridlens
