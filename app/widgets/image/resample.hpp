#pragma once

#include "app/widgets/image/display_layer.hpp"
#include "app/widgets/image/viewport.hpp"

namespace gridlens {

/// The screen's pixels for `area` of a pane, in sRGB: sharp squares at 100% and above, and a filtered
/// reduction below.
QImage resample(DisplayLayer& layer, const Placement& placement, const QRect& area,
                const Progress& progress = {});

} // namespace gridlens
