#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/operations/parts.hpp"

namespace gridlens {

/// A part of an image that the device can hold.
using Band = Part;

/// One band if the whole image fits. Throws if the steps are wrong, or no band is small enough.
std::vector<Band> cutBands(const std::vector<Step>& steps, const ImageShape& input, const DeviceInfo& device);

/// Steps that run together, band by band, before the next stage starts on their whole result.
using Stage = std::vector<Step>;

/// One stage, unless the image needs bands and the steps' windows together would make those overlap much.
/// With `roundTrips`, one for each step.
std::vector<Stage> cutStages(const std::vector<Step>& steps, ImageShape input, const DeviceInfo& device,
                             bool roundTrips = false);

} // namespace gridlens
