#pragma once

#include "app/widgets/image/viewport.hpp"

#include <QObject>

class QKeyEvent;
class QPainter;

namespace gridlens {

/// Something that an ImageView draws over its pictures. Points are in the result's pixels.
class ImageOverlay : public QObject {
    Q_OBJECT

public:
    /// Where one picture is shown, in the view's logical coordinates.
    struct Pane {
        QRectF visible; ///< empty if the picture is not shown
        Placement placement;
        int slice = 0;
    };
    struct Stage {
        Pane input;
        Pane result;
        QRectF bounds;
        QRectF footer;
    };

    using QObject::QObject;

    /// The room that the overlay needs right of the result and below it, in the result's pixels.
    virtual QSize overhang() const = 0;
    virtual bool isMoving() const = 0;
    virtual void paint(QPainter& painter, const Stage& stage) = 0;
    /// Tells the overlay where the cursor is. Returns whether it needs repainting.
    virtual bool hover(const std::optional<QPointF>& point, int slice) = 0;
    virtual void click(QPointF point, int slice) = 0;
    /// Offers the overlay a key. Returns whether it used the key.
    virtual bool press(const QKeyEvent& key) = 0;

Q_SIGNALS:
    void changed();
};

} // namespace gridlens
