#pragma once

#include "app/widgets/image/viewport.hpp"
#include "gpu/core/image.hpp"

#include <QImage>

class QPainter;

namespace gridlens {

/// The part of a pane that an image covers, as it has been drawn.
struct DrawnArea {
    Placement placement;
    QRect area;
    QImage pixels;
    double pixelRatio = 1;
};

/// Writes each pixel's stored values into its corner, if the pixels are large enough. The painter's
/// coordinates are the pane's.
void paintPixelNumbers(QPainter& painter, const HostImage& image, int slice, const DrawnArea& drawn);

} // namespace gridlens
