#include "app/widgets/charts/chart_view.hpp"

#include "app/widgets/colours.hpp"
#include "app/widgets/view_state.hpp"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTimer>

#include <numeric>

namespace gridlens {

ChartView::ChartView(QWidget* parent) : QAbstractScrollArea(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(100);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(20);
}

void ChartView::setChart(std::shared_ptr<const Chart> chart) {
    const bool keepsZoom = chart && chart_ && chart->timeExtent() == chart_->timeExtent();
    chart_ = std::move(chart);
    if (!keepsZoom && !zoom_.empty()) {
        zoom_ = {};
        Q_EMIT zoomChanged();
    }
    layOut();
    describe();
}

void ChartView::keepState(ViewState& state) {
    state.keep(objectName() + " zoom", zoom_, [this](const Range& times) { setZoom(times); });
    state.keep(objectName() + " selection", selectedItem(), [this](const QString& id) {
        QTimer::singleShot(0, this, [this, id] { showItem(id); }); // once the view has its size
    });
    state.keepFocus(objectName(), this);
}

Look ChartView::look() const {
    Look look = (isDark(palette()) ? Look::dark() : Look::light()).withFont(font());
    look.background = palette().color(QPalette::Active, QPalette::Base);
    look.text = palette().color(QPalette::Active, QPalette::Text);
    look.accent = palette().color(QPalette::Active, QPalette::Highlight);
    look.quiet = quietText(palette());
    return look;
}

void ChartView::layOut() {
    const std::optional<Scene::Item> before = selected_ ? std::optional(*selected_) : std::nullopt;
    scene_ = chart_ ? chart_->layOut(viewport()->size(), look(), zoom_) : Scene();
    selected_ = nullptr;
    for (const Scene::Item& item : scene_.items) {
        if (before && item.id == before->id && (!selected_ || item.column == before->column)) {
            selected_ = &item;
        }
    }
    verticalScrollBar()->setPageStep(viewport()->height() * 2 / 3);
    verticalScrollBar()->setRange(0, std::max(qRound(scene_.size.height()) - viewport()->height(), 0));
    viewport()->update();
    if (before && !selected_) {
        Q_EMIT selectionChanged({});
    }
}

void ChartView::describe() {
    setAccessibleName(chart_ ? chart_->title() : QString());
    const QString sentence = chart_ ? chart_->sentence() : QString();
    setAccessibleDescription(selected_ ? selected_->tooltip + "\n" + sentence : sentence);
}

QRectF ChartView::view() const {
    return QRectF(viewport()->rect()).translated(0, verticalScrollBar()->value());
}

QString ChartView::selectedItem() const {
    return selected_ ? selected_->id : QString();
}

void ChartView::select(const Scene::Item* item) {
    if (item != selected_) {
        selected_ = item;
        describe();
        Q_EMIT selectionChanged(selectedItem());
    }
    viewport()->update();
}

void ChartView::showItem(const QString& id) {
    if (const Scene::Item* item = scene_.find(id)) {
        reveal(*item);
        select(item);
    }
}

void ChartView::reveal(const Scene::Item& item) {
    // A scroll can bring a band over the item, so the second pass corrects the first.
    for (int pass = 0; pass < 2; ++pass) {
        const QRectF free = scene_.uncovered(view());
        const double above = item.area.top() - free.top();
        const double distance =
            above < 0 ? above : std::clamp(item.area.bottom() - free.bottom(), 0.0, above);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(distance));
    }
}

QRect ChartView::itemRect(const QString& id) const {
    const Scene::Item* item = scene_.find(id);
    return item ? item->area.translated(0, -view().top()).toRect() : QRect();
}

void ChartView::setZoom(const Range& times) {
    const Range extent = chart_ ? chart_->timeExtent() : Range();
    Range zoom;
    if (!extent.empty() && !times.empty() && times.length() < extent.length()) {
        constexpr double shortest = 20; // nanoseconds; ticks closer than one would mean nothing
        const Range longEnough = times.atLeast(shortest);
        zoom = longEnough.shifted((times.high - longEnough.high) / 2).keptInside(extent);
    }
    if (zoom != zoom_) {
        zoom_ = zoom;
        layOut();
        Q_EMIT zoomChanged();
    }
}

void ChartView::zoomBy(double factor) {
    if (scene_.timeScale) {
        const Range& shown = scene_.timeScale->values;
        const auto middle = [](const Range& range) { return std::midpoint(range.low, range.high); };
        const bool onItem = selected_ && shown.contains(middle(selected_->span));
        zoomAround(factor, middle(onItem ? selected_->span : shown));
    }
}

void ChartView::zoomAround(double factor, double time) {
    setZoom(scene_.timeScale->values.zoomed(factor, time));
}

void ChartView::zoomTo(const Scene::Item& item) {
    const double room = item.span.length() / 2;
    setZoom({item.span.low - room, item.span.high + room});
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (!chart_) {
        return;
    }
    QPainter painter(viewport());
    painter.translate(0, -view().top());
    scene_.paint(painter, view());

    painter.setClipRect(scene_.uncovered(view()));
    painter.setRenderHint(QPainter::Antialiasing);

    if (selected_ && hasFocus() && usingKeys_) {
        for (const QPen& pen : {QPen(scene_.background, 3.5), QPen(palette().highlight(), 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(selected_->area.adjusted(-1, -1, 0, 0), 4, 4);
        }
    }
    QColor ink = palette().color(QPalette::Text);
    ink.setAlphaF(0.3F);
    painter.setPen(ink);
    ink.setAlphaF(0.06F);
    painter.setBrush(ink);
    for (const Scene::Item& item : scene_.items) {
        if (item.id == hovered_) {
            painter.drawRoundedRect(item.area.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
    }
}

void ChartView::resizeEvent(QResizeEvent* event) {
    const QRectF before(view().topLeft(), event->oldSize());
    const bool followed = selected_ && before.contains(selected_->area.center());
    layOut();
    if (followed && selected_) {
        reveal(*selected_);
    }
}

void ChartView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        layOut();
    }
}

} // namespace gridlens
