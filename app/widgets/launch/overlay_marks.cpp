#include "app/widgets/launch/overlay_marks.hpp"

#include <QPainter>

#include <algorithm>

namespace gridlens {

QColor seeThrough(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

int strokeOf(const QPainter& painter) {
    return painter.fontMetrics().height() > 20 ? 2 : 1;
}

QRectF onScreen(const ImageOverlay::Pane& pane, const QRectF& area, double least) {
    const QRectF box = pane.placement.toPane(area);
    const double across = std::max(least - box.width(), 0.0) / 2;
    const double down = std::max(least - box.height(), 0.0) / 2;
    return box.adjusted(-across, -down, across, down) & pane.visible.adjusted(-20, -20, 20, 20);
}

void outline(QPainter& painter, const QRectF& box, QRgb colour, int fill) {
    if (box.isEmpty()) {
        return;
    }
    const int stroke = strokeOf(painter) + 1;
    painter.fillRect(box, seeThrough(colour, fill));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(seeThrough(overlayGround, 200), stroke + 2), QPen(QColor(colour), stroke)}) {
        painter.setPen(pen);
        painter.drawRect(box);
    }
}

void pointTowards(QPainter& painter, const QRectF& visible, QPointF target, QRgb colour) {
    const double size = painter.fontMetrics().height();
    const QPointF tip(std::clamp(target.x(), visible.left(), visible.right()),
                      std::clamp(target.y(), visible.top(), visible.bottom()));
    painter.save();
    painter.translate(tip);
    painter.rotate(-QLineF(visible.center(), target).angle());
    painter.setPen(QPen(QColor(overlayGround), 1.5));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(QPolygonF({{-2, 0}, {-1.3 * size, -0.6 * size}, {-1.3 * size, 0.6 * size}}));
    painter.restore();
}

void markPixels(QPainter& painter, const ImageOverlay::Pane& pane, const std::vector<Region>& pixels,
                QRgb colour) {
    if (pane.visible.isEmpty()) {
        return;
    }
    painter.setClipRect(pane.visible);
    QRectF all;
    for (const Region& box : pixels) {
        if (box.z == pane.slice) {
            const QRectF area(box.x, box.y, box.width, box.height);
            all |= pane.placement.toPane(area);
            const QRectF shown = onScreen(pane, area, 3);
            if (std::min(shown.width(), shown.height()) < 8) {
                painter.fillRect(shown, QColor(colour));
            } else {
                outline(painter, shown, colour, 90);
            }
        }
    }
    const double radius = 0.7 * painter.fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!all.isEmpty() && !all.intersects(pane.visible)) {
        pointTowards(painter, pane.visible, all.center(), colour);
    } else if (!all.isEmpty() && std::max(all.width(), all.height()) < radius) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(QColor(overlayGround), 5), QPen(QColor(colour), 2.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(all.center(), radius, radius);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace gridlens
