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
    /// In the view's logical coordinates.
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

    /// The room that it wants right of the result and below it.
    virtual QSize overhang() const = 0;
    virtual bool isMoving() const = 0;
    virtual void paint(QPainter& painter, const Stage& stage) = 0;
    /// Returns whether it looks different now.
    virtual bool hover(const std::optional<QPointF>& point, int slice) = 0;
    virtual void click(QPointF point, int slice) = 0;
    /// Returns whether the key was for it.
    virtual bool press(const QKeyEvent& key) = 0;

Q_SIGNALS:
    void changed();
};

} // namespace gridlens
