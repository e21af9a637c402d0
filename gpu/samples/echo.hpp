#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// Ultrasound-like scan lines, one to a column: speckle, two layers, a cyst and a row of wires.
void paintEcho(HostImage& image, const Progress& progress);

} // namespace gridlens
