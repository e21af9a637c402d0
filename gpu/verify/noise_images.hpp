#pragma once

#include "gpu/core/step.hpp"

namespace gridlens {

/// The steps with noise for every image parameter, so that they run on an input of any shape.
std::vector<Step> withNoiseImages(std::vector<Step> steps, ImageShape input, std::uint32_t seed = 2);

} // namespace gridlens
