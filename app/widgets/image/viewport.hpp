#pragma once

#include <QPointF>
#include <QRectF>
#include <QSize>

#include <optional>

namespace gridlens {

/// Where an image lies in a pane. Pane coordinates are the screen's own pixels, not Qt's logical ones.
struct Placement {
    double scale = 1; ///< screen pixels to an image pixel
    QPointF origin;   ///< the image's top left corner; whole numbers, so that pixels stay sharp

    QSizeF stretch{1, 1}; ///< the shape of pixels that are not square; one side is 1

    double scaleX() const { return scale * stretch.width(); }
    double scaleY() const { return scale * stretch.height(); }
    QPointF toImage(QPointF inPane) const {
        return {(inPane.x() - origin.x()) / scaleX(), (inPane.y() - origin.y()) / scaleY()};
    }
    QPointF toPane(QPointF inImage) const {
        return origin + QPointF(inImage.x() * scaleX(), inImage.y() * scaleY());
    }
    QRectF toPane(const QRectF& inImage) const {
        return {toPane(inImage.topLeft()), QSizeF(inImage.width() * scaleX(), inImage.height() * scaleY())};
    }
    QRectF toImage(const QRectF& inPane) const {
        return {toImage(inPane.topLeft()), QSizeF(inPane.width() / scaleX(), inPane.height() / scaleY())};
    }
    /// The pixels of the pane that the image covers.
    QRect covered(QSize image, QSize pane) const;
    bool operator==(const Placement&) const = default;
};

/// The zoom and pan that all panes share.
struct Viewport {
    static constexpr double largestScale = 128;

    std::optional<double> scale; ///< without a value, the image is fitted to the pane
    QPointF centre{0.5, 0.5};    ///< the pane's centre, from 0 to 1 across the image, whatever its size

    /// The largest scale that shows the whole image. Above 8 it is whole, so that large pixels are all alike.
    static double fittingScale(QSize image, QSize pane);

    Placement place(QSize image, QSize pane, double fitScale) const;
    /// Keeps the image's point under `anchor` where it is. Zooming out ends at the fit, or at 100% if that is
    /// less.
    void zoomTo(double newScale, QPointF anchor, QSize image, QSize pane, double fitScale);
    void panBy(QPointF distance, QSize image, QSize pane);
};

} // namespace gridlens
