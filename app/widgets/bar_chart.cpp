#include "app/widgets/bar_chart.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/axis.hpp"
#include "app/widgets/colours.hpp"
#include "gpu/core/text.hpp"

#include <QPainter>
#include <QScrollBar>

namespace gridlens {
namespace {

constexpr int padding = 14;
constexpr int gap = 10;

QFont emphasised(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

struct BarChart::Layout {
    QRect plot;
    Axis axis;

    double xOf(double nanoseconds) const { return plot.left() + axis.share(nanoseconds) * plot.width(); }
};

BarChart::BarChart(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("Device time of each run"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(100);
}

void BarChart::setBars(std::vector<Bar> bars, double floorNs) {
    bars_ = std::move(bars);
    floorNs_ = floorNs;
    QStringList spoken;
    for (std::size_t i = 0; i < bars_.size(); ++i) {
        spoken << bars_[i].label + ": " + annotation(i);
    }
    setAccessibleDescription(spoken.join(". "));
    updateScrollRange();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    viewport()->update();
}

QString BarChart::annotation(std::size_t index) const {
    const Timing& time = bars_.at(index).time;
    const Timing& latest = bars_.back().time;
    const double ratio = time.median / latest.median;
    QString comparison = ratio > 1 ? tr("%1× as long") : tr("%1× as fast");
    const double factor = std::max(ratio, 1 / ratio);
    comparison = comparison.arg(factor, 0, 'f', factor < 20 ? 2 : 0);
    if (index + 1 == bars_.size()) {
        comparison = tr("latest run");
    } else if (time.tiedWith(latest)) {
        comparison = tr("tied");
    }
    return toQString(formatDuration(time.median)) + "    " + comparison;
}

int BarChart::rowHeight() const {
    return fontMetrics().height() + 7;
}

/// Whole rows only, so that none is cut.
QRect BarChart::rowsArea() const {
    const int band = fontMetrics().height() + 10;
    const int rows = std::max((viewport()->height() - 2 * band) / rowHeight(), 1);
    const int height = rows * rowHeight();
    return {0, (viewport()->height() - height) / 2, viewport()->width(), height};
}

void BarChart::updateScrollRange() {
    const int visible = rowsArea().height() / rowHeight();
    verticalScrollBar()->setRange(0, std::max(static_cast<int>(bars_.size()) - visible, 0));
    verticalScrollBar()->setPageStep(visible);
}

void BarChart::resizeEvent(QResizeEvent* /*event*/) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    updateScrollRange();
    if (atEnd) {
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

BarChart::Layout BarChart::computeLayout() const {
    const QFontMetrics metrics(emphasised(font()));
    int labels = 0;
    int annotations = 0;
    double longest = floorNs_;
    for (std::size_t i = 0; i < bars_.size(); ++i) {
        labels = std::max(labels, metrics.horizontalAdvance(bars_[i].label) + 1);
        annotations = std::max(annotations, metrics.horizontalAdvance(annotation(i)));
        longest = std::max(longest, bars_[i].time.median);
    }
    const int left = padding + std::min(labels, viewport()->width() * 2 / 5) + gap;
    const QRect plot = rowsArea().adjusted(left, 0, -annotations - gap - padding, 0);
    return {plot, Axis::covering(longest, std::clamp(plot.width() / 64, 2, 10))};
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (bars_.empty()) {
        painter.setPen(quietText(palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Each run adds a bar. Try another kernel or work-group size."));
        return;
    }
    const Layout layout = computeLayout();
    paintAxis(painter, layout);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::size_t first = verticalScrollBar()->value();
    const std::size_t end = std::min(first + layout.plot.height() / rowHeight(), bars_.size());
    for (std::size_t i = first; i < end; ++i) {
        paintBar(painter, layout, i);
    }
    if (floorNs_ > 0) {
        paintFloor(painter, layout);
    }
    for (std::size_t i = first; i < end; ++i) {
        paintWords(painter, layout, i);
    }
}

void BarChart::paintAxis(QPainter& painter, const Layout& layout) const {
    for (const double tick : layout.axis.ticks()) {
        const int x = qRound(layout.xOf(tick));
        painter.fillRect(
            x, layout.plot.top(), 1, layout.plot.height(),
            blend(palette().color(QPalette::Base), palette().color(QPalette::Mid), tick == 0 ? 1 : 0.45));
        painter.setPen(quietText(palette()));
        painter.drawText(QRect(x - 50, layout.plot.bottom() + 4, 100, fontMetrics().height()),
                         Qt::AlignCenter, layout.axis.timeLabel(tick));
    }
}

QRectF BarChart::rowOf(const Layout& layout, std::size_t index) const {
    const double top =
        layout.plot.top() + (static_cast<double>(index) - verticalScrollBar()->value()) * rowHeight();
    const double length = std::max(layout.xOf(bars_[index].time.median) - layout.plot.left(), 2.0);
    return {QPointF(layout.plot.left(), top), QSizeF(length, rowHeight())};
}

void BarChart::paintBar(QPainter& painter, const Layout& layout, std::size_t index) const {
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(index + 1 == bars_.size() ? accent
                                               : blend(palette().color(QPalette::Base), accent, 0.38));
    painter.drawRoundedRect(rowOf(layout, index).adjusted(0, 4, 0, -4), 3, 3);
}

void BarChart::paintWords(QPainter& painter, const Layout& layout, std::size_t index) const {
    const Bar& bar = bars_[index];
    const bool latest = index + 1 == bars_.size();
    const double top = rowOf(layout, index).top();
    const double right = rowOf(layout, index).right();

    painter.setFont(latest ? emphasised(font()) : font());
    painter.setPen(palette().color(QPalette::Text));
    const int room = layout.plot.left() - gap - padding;
    painter.drawText(QRectF(padding, top, room, rowHeight()), Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(bar.label, Qt::ElideMiddle, room));
    // The grid and the floor would run through the figures.
    const QString text = annotation(index);
    const QRectF area(right + gap - 3, top + 1, painter.fontMetrics().horizontalAdvance(text) + 6,
                      rowHeight() - 2);
    painter.fillRect(area, palette().base());
    painter.setPen(latest ? palette().color(QPalette::Text) : quietText(palette()));
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
}

void BarChart::paintFloor(QPainter& painter, const Layout& layout) const {
    const double x = layout.xOf(floorNs_);
    painter.setPen(QPen(warningColour(palette()), 1.5, Qt::DashLine));
    painter.drawLine(QPointF(x, layout.plot.top() - 3), QPointF(x, layout.plot.bottom() + 2));
    const QString text = tr("a plain copy of the input: %1").arg(toQString(formatDuration(floorNs_)));
    const double width = fontMetrics().horizontalAdvance(text);
    const double left =
        std::max<double>(std::min(x - width / 2, viewport()->width() - padding - width), padding);
    painter.drawText(QRectF(left, 0, width + 2, layout.plot.top() - 5), Qt::AlignBottom, text);
}

} // namespace gridlens
