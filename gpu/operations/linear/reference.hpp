#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// The mean of each pixel's filter window, in 64-bit integers or doubles. `weighted` weighs colour by alpha.
void linearReference(const HostImage& input, HostImage& output, int radius, bool weighted,
                     const Progress& progress);

} // namespace gridlens
