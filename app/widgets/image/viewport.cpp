#include "app/widgets/image/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// An image smaller than the pane is centred, and a larger one leaves no gap.
double clampedCentre(double centre, double extent, double pane) {
    const double spare = std::min(pane / extent / 2, 0.5);
    return std::clamp(centre, spare, 1 - spare);
}

QPointF clampedCentre(QPointF centre, QSizeF extent, QSize pane) {
    return {clampedCentre(centre.x(), extent.width(), pane.width()),
            clampedCentre(centre.y(), extent.height(), pane.height())};
}

} // namespace

QRect Placement::covered(QSize image, QSize pane) const {
    const auto span = [](double start, double extent, int limit) {
        const double end = start + std::max(std::round(extent), 1.0);
        return std::pair(static_cast<int>(std::clamp<double>(start, 0, limit)),
                         static_cast<int>(std::clamp<double>(end, 0, limit)));
    };
    const auto [left, right] = span(origin.x(), image.width() * scaleX(), pane.width());
    const auto [top, bottom] = span(origin.y(), image.height() * scaleY(), pane.height());
    return {left, top, right - left, bottom - top};
}

double Viewport::fittingScale(QSize image, QSize pane) {
    const double fit = std::min(std::max(pane.width(), 1) / static_cast<double>(image.width()),
                                std::max(pane.height(), 1) / static_cast<double>(image.height()));
    return fit > 8 ? std::min(std::floor(fit), largestScale) : fit;
}

Placement Viewport::place(QSize image, QSize pane, double fitScale) const {
    const double used = scale.value_or(fitScale);
    const QSizeF extent = QSizeF(image) * used;
    const QPointF middle = clampedCentre(centre, extent, pane);
    return {used,
            {std::round(pane.width() / 2.0 - middle.x() * extent.width()),
             std::round(pane.height() / 2.0 - middle.y() * extent.height())}};
}

void Viewport::zoomTo(double newScale, QPointF anchor, QSize image, QSize pane, double fitScale) {
    if (fitScale <= 1 && newScale <= fitScale) {
        *this = {};
        return;
    }
    const QPointF held = place(image, pane, fitScale).toImage(anchor);
    scale = std::clamp(newScale, std::min(fitScale, 1.0), largestScale);
    const QPointF middle = held + (QPointF(pane.width(), pane.height()) / 2 - anchor) / *scale;
    centre = {middle.x() / image.width(), middle.y() / image.height()};
    panBy({}, image, pane);
}

void Viewport::panBy(QPointF distance, QSize image, QSize pane) {
    if (scale) {
        const QSizeF extent = QSizeF(image) * *scale;
        centre = clampedCentre(
            centre - QPointF(distance.x() / extent.width(), distance.y() / extent.height()), extent, pane);
    }
}

} // namespace gridlens
