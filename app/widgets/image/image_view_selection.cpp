// The rectangle that the user drags on a picture of the image view.
#include "app/widgets/image/image_view.hpp"

#include <QPainter>

namespace gridlens {

QPointF ImageView::pointIn(Side side, QPointF position) const {
    return placement(side).toImage(position * devicePixelRatioF() - pane(side).topLeft());
}

QRect ImageView::selectedPixels() const {
    const ImageShape& shape = pictures_[selection_->side]->pixels.shape();
    return QRectF(selection_->start, selection_->end).normalized().toAlignedRect() &
           QRect(0, 0, shape.width, shape.height);
}

void ImageView::paintSelection(QPainter& painter) const {
    if (!selection_ || pressed_ || selectedPixels().isEmpty()) {
        return;
    }
    const Side side = selection_->side;
    const QRect pixels = selectedPixels();
    const auto logical = [this](const QRectF& onScreen) {
        return QRectF(onScreen.topLeft() / pixelRatio_, onScreen.size() / pixelRatio_);
    };
    const QRectF chosen = logical(placement(side).toPane(QRectF(pixels)).translated(pane(side).topLeft()));
    const QRectF visible = logical(visiblePart(side));
    painter.save();
    painter.setClipRegion(QRegion(visible.toRect()) - chosen.toRect());
    painter.fillRect(visible, QColor(0, 0, 0, 150));
    painter.setClipRect(visible);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(chosen);
    const QString size = QString(" %1 × %2 ").arg(pixels.width()).arg(pixels.height());
    const QRectF label =
        painter.boundingRect(chosen.adjusted(4, 4, -4, -4), Qt::AlignLeft | Qt::AlignTop, size);
    painter.fillRect(label, QColor(0, 0, 0, 190));
    painter.drawText(label, size);
    painter.restore();
}

} // namespace gridlens
