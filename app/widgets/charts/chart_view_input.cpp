#include "app/widgets/charts/chart_view.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// Plain text as markup. Qt takes a tooltip for markup whenever it looks like it, so every one is escaped.
QString asMarkup(const QString& plain) {
    const bool wraps =
        std::ranges::any_of(plain.split('\n'), [](const QString& line) { return line.size() > 90; });
    return QString("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", plain.toHtmlEscaped());
}

} // namespace

const Scene::Item* ChartView::itemAt(QPointF position) const {
    const QPointF point = position + view().topLeft();
    return scene_.uncovered(view()).contains(point) ? scene_.itemAt(point) : nullptr;
}

void ChartView::hover(const Scene::Item* item) {
    const QString id = item ? item->id : QString();
    if (id != hovered_) {
        hovered_ = id;
        viewport()->update();
    }
}

void ChartView::showTooltip(const Scene::Item& item, QPoint globalPosition) {
    QToolTip::showText(globalPosition, asMarkup(item.tooltip), viewport());
}

bool ChartView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Scene::Item* item = itemAt(help->pos())) {
            showTooltip(*item, help->globalPos());
        } else {
            QToolTip::hideText();
        }
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hover(nullptr);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    usingKeys_ = false;
    if (event->button() == Qt::LeftButton) {
        const Scene::Item* item = itemAt(event->position());
        press_ = Press{event->position(), item ? item->id : QString(),
                       scene_.timeScale ? scene_.timeScale->values : Range(), verticalScrollBar()->value()};
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && scene_.timeScale) {
        const QPointF moved = event->position() - press_->position;
        press_->dragged = press_->dragged || moved.manhattanLength() >= QApplication::startDragDistance();
        if (press_->dragged) {
            const double perPixel =
                press_->times.length() / (scene_.timeScale->end - scene_.timeScale->start);
            viewport()->setCursor(Qt::ClosedHandCursor);
            verticalScrollBar()->setValue(press_->scroll - qRound(moved.y()));
            if (!zoom_.empty()) {
                setZoom(press_->times.shifted(-moved.x() * perPixel));
            }
        }
        return;
    }
    const Scene::Item* item = itemAt(event->position());
    if (QToolTip::isVisible() && item && item->id != hovered_) {
        showTooltip(*item, event->globalPosition().toPoint());
    }
    hover(item);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    viewport()->unsetCursor();
    const Scene::Item* item = itemAt(event->position());
    if (press && !press->dragged && item && item->id == press->item) {
        select(item);
        Q_EMIT itemActivated(press->item);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (scene_.timeScale && event->button() == Qt::LeftButton) {
        if (const Scene::Item* item = itemAt(event->position()); item && zoom_.empty()) {
            zoomTo(*item);
        } else {
            setZoom({});
        }
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    // Over the names, left of the plot, the wheel scrolls as it does in other charts.
    if (!scene_.timeScale || event->position().x() < scene_.timeScale->start) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const Scale scale = *scene_.timeScale;
    if (std::abs(notches.x()) > std::abs(notches.y())) {
        setZoom(zoom_.empty() ? zoom_ : zoom_.shifted(-notches.x() * zoom_.length() / 10));
    } else {
        zoomAround(std::pow(1.4, notches.y()), scale.valueAt(std::min(event->position().x(), scale.end)));
    }
    event->accept();
}

bool ChartView::zoomByKey(int key) {
    switch (key) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomBy(2);
        return true;
    case Qt::Key_Minus:
        zoomBy(0.5);
        return true;
    case Qt::Key_0:
        setZoom({});
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        setZoom(zoom_.empty() ? zoom_ : zoom_.shifted(zoom_.length() / (key == Qt::Key_Left ? -5 : 5)));
        return true;
    default:
        return false;
    }
}

const Scene::Item* ChartView::itemForKey(int key) const {
    if (scene_.items.empty()) {
        return nullptr;
    }
    const auto step = [&](QPoint direction) {
        if (!selected_) {
            return &scene_.items.front();
        }
        const Scene::Item* next = scene_.neighbour(*selected_, direction);
        return next ? next : selected_;
    };
    switch (key) {
    case Qt::Key_Left:
        return step({-1, 0});
    case Qt::Key_Right:
        return step({1, 0});
    case Qt::Key_Up:
        return step({0, -1});
    case Qt::Key_Down:
        return step({0, 1});
    case Qt::Key_Home:
        return &scene_.items.front();
    case Qt::Key_End:
        return &scene_.items.back();
    default:
        return nullptr;
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (scene_.timeScale && zoomByKey(key)) {
        return;
    }
    if (const Scene::Item* item = itemForKey(key)) {
        usingKeys_ = true;
        reveal(*item);
        const QPointF below(item->area.center().x(), item->area.bottom() - view().top());
        showTooltip(*item, viewport()->mapToGlobal(below.toPoint()));
        select(item);
    } else if (selected_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        const QString id = selected_->id;
        if (scene_.timeScale) {
            zoomTo(*selected_);
        }
        Q_EMIT itemActivated(id);
    } else if (key == Qt::Key_Menu || (key == Qt::Key_F10 && event->modifiers() == Qt::ShiftModifier)) {
        QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
        contextMenuEvent(&request);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        select(itemAt(event->pos()));
        Q_EMIT menuRequested(selectedItem(), event->globalPos());
        return;
    }
    if (selected_) {
        reveal(*selected_);
    }
    const QPointF centre = (selected_ ? selected_->area : view()).center() - view().topLeft();
    Q_EMIT menuRequested(selectedItem(), viewport()->mapToGlobal(centre.toPoint()));
}

} // namespace gridlens
