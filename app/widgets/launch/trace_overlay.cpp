#include "app/widgets/launch/trace_overlay.hpp"

#include "app/widgets/launch/overlay_marks.hpp"

#include <QPainter>

namespace gridlens {

void TraceOverlay::setMarks(const Marks& marks) {
    if (std::exchange(marks_, marks) != marks) {
        Q_EMIT changed();
    }
}

void TraceOverlay::setBeneath(ImageOverlay* overlay) {
    if (overlay == beneath_) {
        return;
    }
    if (beneath_ != nullptr) {
        beneath_->disconnect(this);
    }
    beneath_ = overlay;
    if (beneath_ != nullptr) {
        connect(beneath_, &ImageOverlay::changed, this, &ImageOverlay::changed);
    }
    Q_EMIT changed();
}

void TraceOverlay::click(QPointF point, int slice) {
    const bool endsAnimation = isMoving();
    if (beneath_ != nullptr) {
        beneath_->click(point, slice);
    }
    if (enabled_ && !endsAnimation && point.x() >= 0 && point.y() >= 0) {
        Q_EMIT pixelClicked({static_cast<int>(point.x()), static_cast<int>(point.y()), slice});
    }
}

void TraceOverlay::paint(QPainter& painter, const Stage& stage) {
    if (beneath_ != nullptr) {
        painter.save();
        beneath_->paint(painter, stage);
        painter.restore();
    }
    const bool onInput = !stage.input.visible.isEmpty() && marks_.inputIsShown;
    const bool showsReads = onInput || marks_.keepsSize;
    painter.save();
    markPixels(painter, onInput ? stage.input : stage.result,
               showsReads ? marks_.reads : std::vector<Region>(), readMark);
    markPixels(painter, stage.result, marks_.wrong ? std::vector{*marks_.wrong} : std::vector<Region>(),
               choiceMark);
    markPixels(painter, stage.result, marks_.writes, writeMark);
    painter.restore();
    if (beneath_ == nullptr) {
        paintLegend(painter, stage.footer, showsReads);
    }
}

void TraceOverlay::paintLegend(QPainter& painter, QRectF room, bool showsReads) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const auto write = [&](const QString& text) {
        painter.setPen(QColor(overlayText));
        painter.drawText(room, Qt::AlignVCenter,
                         metrics.elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
        room.setLeft(room.left() + metrics.horizontalAdvance(text) + metrics.height());
    };
    const auto entry = [&](bool isShown, QRgb colour, const QString& text) {
        if (const double side = 0.6 * metrics.height(); isShown) {
            painter.fillRect(QRectF(room.left(), room.center().y() - side / 2, side, side), QColor(colour));
            room.setLeft(room.left() + 1.6 * side);
            write(text);
        }
    };
    entry(marks_.wrong.has_value(), choiceMark, tr("first wrong pixel"));
    entry(!marks_.writes.empty(), writeMark, tr("written"));
    entry(!marks_.reads.empty() && showsReads, readMark, tr("read"));
    write(!marks_.reads.empty() && !showsReads && marks_.inputIsShown ? tr("Side by side shows the reads.")
                                                                      : marks_.hint);
}

} // namespace gridlens
