#include "app/charts/scene.hpp"

#include <QPainter>

#include <algorithm>

namespace gridlens {
namespace {

void paintMark(QPainter& painter, const Scene::Box& box, const QRectF& view) {
    if (box.area.intersects(view)) {
        painter.fillRect(box.area, box.fill);
    }
}

void paintMark(QPainter& painter, const Scene::Shape& shape, const QRectF& view) {
    if (shape.path.controlPointRect().adjusted(-2, -2, 2, 2).intersects(view)) {
        painter.setPen(shape.pen);
        painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
        painter.drawPath(shape.path);
    }
}

void paintMark(QPainter& painter, const Scene::Label& label, const QRectF& view) {
    // A row that is half scrolled away shows no half letters.
    if (label.box.top() >= view.top() && label.box.bottom() <= view.bottom()) {
        // Capitals and digits are about 0.72 of the font's size high; this centres them.
        const double baseline = label.box.center().y() + 0.36 * label.font.pixelSize();
        painter.setFont(label.font);
        painter.setPen(label.colour);
        painter.drawText(QPointF(label.box.left(), baseline), label.text);
    }
}

void paintMarks(QPainter& painter, const std::vector<Scene::Mark>& marks, const QRectF& view) {
    for (const Scene::Mark& mark : marks) {
        std::visit([&](const auto& one) { paintMark(painter, one, view); }, mark);
    }
}

/// The item of the least cost, among those that have one.
template <typename Cost>
const Scene::Item* cheapest(const std::vector<Scene::Item>& items, Cost costOf) {
    const Scene::Item* best = nullptr;
    for (const Scene::Item& item : items) {
        if (const auto cost = costOf(item); cost && (!best || cost < costOf(*best))) {
            best = &item;
        }
    }
    return best;
}

} // namespace

double Scene::Band::shift(const QRectF& view) const {
    return travel > 0 ? std::clamp(view.top() - area.top(), 0.0, travel)
                      : std::clamp(view.bottom() - area.bottom(), travel, 0.0);
}

void Scene::paint(QPainter& painter, const QRectF& view) const {
    painter.save();
    painter.setLayoutDirection(Qt::LeftToRight);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintMarks(painter, marks, uncovered(view));
    for (const Band& band : bands) {
        const double shift = band.shift(view);
        painter.translate(0, shift);
        if (shift != 0) {
            painter.fillRect(band.area, background);
        }
        paintMarks(painter, band.marks, view.translated(0, -shift));
        painter.translate(0, -shift);
    }
    painter.restore();
}

QRectF Scene::uncovered(const QRectF& view) const {
    QRectF free = view;
    for (const Band& band : bands) {
        const double shift = band.shift(view);
        if (shift > 0) {
            free.setTop(std::max(free.top(), band.area.bottom() + shift));
        } else if (shift < 0) {
            free.setBottom(std::min(free.bottom(), band.area.top() + shift));
        }
    }
    return free;
}

const Scene::Item* Scene::itemAt(QPointF point) const {
    return cheapest(items, [&](const Item& item) {
        return item.area.contains(point) ? std::optional(QLineF(point, item.area.center()).length())
                                         : std::nullopt;
    });
}

const Scene::Item* Scene::find(const QString& id) const {
    const auto item = std::ranges::find(items, id, &Item::id);
    return item == items.end() ? nullptr : &*item;
}

const Scene::Item* Scene::neighbour(const Item& from, QPoint direction) const {
    return cheapest(items, [&](const Item& item) {
        const QPoint offset(item.column - from.column, item.row - from.row);
        const int along = QPoint::dotProduct(offset, direction);
        const int across = offset.manhattanLength() - along;
        // Sideways, an item of the same row comes first however far it is.
        const std::pair cost = direction.x() != 0 ? std::pair(across, along) : std::pair(along, across);
        return along > 0 ? std::optional(cost) : std::nullopt;
    });
}

} // namespace gridlens
