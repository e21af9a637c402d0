#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// The test card: a landscape at dusk, lettering, swatches, a gray ramp, line pairs and a zone plate.
/// The sun sets from slice to slice of a stack. With alpha, the corners are round and transparent.
void paintCard(HostImage& image, const Progress& progress);

} // namespace gridlens
