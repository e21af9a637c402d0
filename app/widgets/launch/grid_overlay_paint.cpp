#include "app/widgets/launch/grid_overlay.hpp"
#include "app/widgets/launch/overlay_marks.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

void strokeLines(QPainter& painter, const Placement& placement, std::vector<QLineF> lines, QPen pen) {
    for (QLineF& line : lines) {
        line = QLineF(placement.toPane(line.p1()), placement.toPane(line.p2())).toLine();
    }
    const QColor light = pen.color();
    pen.setCapStyle(Qt::FlatCap);
    for (const bool shadow : {true, false}) {
        pen.setColor(shadow ? QColor(0, 0, 0, light.alpha() * 3 / 4) : light);
        painter.setPen(pen);
        painter.save();
        painter.translate(shadow ? QPointF(pen.widthF(), pen.widthF()) : QPointF());
        painter.drawLines(lines.data(), static_cast<int>(lines.size()));
        painter.restore();
    }
}

} // namespace

void GridOverlay::paint(QPainter& painter, const Stage& stage) {
    GridLines lines;
    Pane pane = stage.result;
    pane.visible &= content_.map ? pane.placement.toPane(canvas()) : QRectF();
    if (!pane.visible.isEmpty()) {
        const double gap = 8.0 + 4 * (strokeOf(painter) - 1);
        lines =
            content_.map->lines(pane.placement.toImage(pane.visible), gap / pane.placement.scale, pane.slice);
        painter.save();
        painter.setClipRect(pane.visible.adjusted(-1, -1, 3, 3));
        paintGrid(painter, pane, lines);
        paintChoice(painter, pane);
        if (hovered_ && !stepping_) {
            paintHovered(painter, stage, *hovered_);
        }
        painter.restore();
    }
    footer_ = legend(lines).join("  ");
    const QRectF room = stage.footer.adjusted(0, 0, -footerIndent_, 0);
    painter.setPen(QColor(stepping_ ? writeMark : overlayText));
    painter.drawText(
        room, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(footer_, Qt::ElideRight, static_cast<int>(room.width())));
}

void GridOverlay::paintGrid(QPainter& painter, const Pane& pane, const GridLines& lines) const {
    const LaunchMap& map = *content_.map;
    if (stepping_) {
        for (const QRectF& area : map.areasFromGroup(groupsDone(), pane.slice)) {
            painter.fillRect(onScreen(pane, area), seeThrough(overlayGround, 235));
        }
    }
    for (const QRectF& area : map.idleAreas(pane.slice)) {
        const QRectF box = onScreen(pane, area, 3);
        const bool thin = std::min(box.width(), box.height()) < 6;
        painter.fillRect(box, seeThrough(idleMark, thin ? 255 : 70));
        painter.fillRect(box, QBrush(QColor(idleMark), Qt::BDiagPattern));
    }
    // Bold lines that are close together would hide the picture.
    const bool dense =
        static_cast<double>(lines.groups.size()) * 30 > pane.visible.width() + pane.visible.height();
    const QColor light(255, 255, 255, dense ? 130 : 220);
    const int stroke = dense ? 1 : strokeOf(painter);
    strokeLines(painter, pane.placement, lines.items, QPen(QColor(255, 255, 255, 70), 1));
    strokeLines(painter, pane.placement, lines.thinned, QPen(QColor(255, 255, 255, 110), 1, Qt::DashLine));
    strokeLines(painter, pane.placement, lines.groups,
                QPen(light, lines.items.empty() ? stroke : stroke + 1));
}

void GridOverlay::paintChoice(QPainter& painter, const Pane& pane) const {
    const LaunchMap& map = *content_.map;
    if (stepping_) {
        for (const QRectF& area : map.groupAreas(map.nthGroup(groupsDone(), pane.slice), pane.slice)) {
            outline(painter, onScreen(pane, area, 4), writeMark, 90);
        }
        return;
    }
    if (!choice_) {
        return;
    }
    const std::vector<QRectF> areas = map.groupAreas(choice_->group, pane.slice);
    if (!areas.empty() && !map.launch().groupMakesItem) {
        for (std::size_t i = 0; i < choice_->items; ++i) {
            const Size3 item = map.itemOfGroup(choice_->group, choice_->firstItem + i);
            const QRectF cell = map.itemArea(item);
            if (map.isIdle(item) || map.itemAt(cell.center(), pane.slice) == item) { // not in another slice
                painter.fillRect(onScreen(pane, cell), seeThrough(choiceMark, 130));
            }
        }
    }
    for (const QRectF& area : areas) {
        outline(painter, onScreen(pane, area, 4), choiceMark);
    }
}

void GridOverlay::paintHovered(QPainter& painter, const Stage& stage, const Hovered& hovered) const {
    const LaunchMap& map = *content_.map;
    const Pane& pane = stage.result;
    if (const Size3 group = map.groupOf(hovered.item); !choice_ || choice_->group != group) {
        for (const QRectF& area : map.groupAreas(group, pane.slice)) {
            outline(painter, onScreen(pane, area, 4), overlayText, 40);
        }
    }
    if (hovered.writes.pixels.empty() && !map.launch().groupMakesItem) {
        outline(painter, onScreen(pane, map.itemArea(hovered.item), 4), overlayText);
    }
    markPixels(painter, pane, hovered.writes.pixels, writeMark);
    if (content_.inputIsShown) {
        markPixels(painter, stage.input, hovered.reads.pixels, readMark);
    }
    painter.setClipping(false);
    paintCard(painter, stage, pane.placement.toPane(hovered.point));
}

void GridOverlay::paintCard(QPainter& painter, const Stage& stage, QPointF cursor) const {
    const QStringList lines = card();
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    const double step = painter.fontMetrics().height();
    const double padding = step / 3;
    QRectF box(0, 0, 0, static_cast<double>(lines.size()) * step + 2 * padding);
    for (const QString& line : lines) {
        box.setWidth(std::max(box.width(), QFontMetricsF(bold).horizontalAdvance(line) + 2 * padding));
    }
    // The card goes beside the cursor, where it hides neither the cursor nor the pixels that are read.
    std::vector<QPointF> kept{cursor};
    if (hovered_ && !hovered_->reads.pixels.empty() && !stage.input.visible.isEmpty()) {
        const Region& read = hovered_->reads.pixels.front();
        kept.push_back(
            stage.input.placement.toPane(QRectF(read.x, read.y, read.width, read.height)).center());
    }
    const QRectF& bounds = stage.bounds;
    const double away = 1.6 * step;
    const double right = cursor.x() + away;
    const double left = cursor.x() - away - box.width();
    const double below = cursor.y() + away;
    const double above = cursor.y() - away - box.height();
    for (const QPointF corner : {QPointF(right, below), QPointF(right, above), QPointF(left, below),
                                 QPointF(left, above), QPointF(bounds.left(), below), QPointF(left, below)}) {
        box.moveTo(std::max(std::min(corner.x(), bounds.right() - box.width()), bounds.left()),
                   std::max(std::min(corner.y(), bounds.bottom() - box.height()), bounds.top()));
        const QRectF near = box.adjusted(-step, -step, step, step);
        if (std::ranges::none_of(kept, [&](QPointF point) { return near.contains(point); })) {
            break;
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(seeThrough(overlayText, 110));
    painter.setBrush(seeThrough(overlayGround, 238));
    painter.drawRoundedRect(box, 6, 6);
    const std::array colours{overlayText, overlayText, lines.size() == 4 ? readMark : idleMark, writeMark};
    for (int i = 0; i < lines.size(); ++i) {
        painter.setFont(i == 0 ? bold : plain);
        painter.setPen(QColor(colours.at(i)));
        painter.drawText(QRectF(box.left() + padding, box.top() + padding + i * step, box.width(), step),
                         Qt::AlignVCenter, lines[i]);
    }
}

} // namespace gridlens
