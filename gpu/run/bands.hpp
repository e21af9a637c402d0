#pragma once

#include "gpu/core/memory_layout.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Steps as they run on a part of an image.
struct Band {
    std::vector<Step> steps; ///< each with its BandPlace
    Region source;           ///< the first step's input, in the whole input
    Region valid;            ///< the part of the band's own result that the cut edges have not touched
    Region target;           ///< where `valid` lies in the whole output
};

/// The band that makes `target` of the steps' output. The steps must be for the whole of `input`.
Band bandFor(const std::vector<Step>& steps, const ImageShape& input, const Region& target);

/// Cuts the work into bands: just one if the whole image fits the device. Throws if a step is invalid, or no
/// band is small enough.
std::vector<Band> cutBands(const std::vector<Step>& steps, const ImageShape& input, const DeviceInfo& device);

/// Steps that run together, band by band, before the next stage starts on their whole result.
using Stage = std::vector<Step>;

/// Cuts steps into stages: just one, unless the image needs bands and either a step has counts or the steps'
/// filter windows together would make the bands overlap much. With `roundTrips`, each step is a stage. So it
/// is if an image that needs bands meets "@N", which then becomes an image of the right shape for the caller
/// to replace.
std::vector<Stage> cutStages(const std::vector<Step>& steps, ImageShape input, const DeviceInfo& device,
                             bool roundTrips = false);

} // namespace gridlens
