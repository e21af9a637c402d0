#include "app/widgets/launch/warp_view.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/colours.hpp"
#include "gpu/base/text.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <bit>

namespace gridlens {
namespace {

constexpr auto sectorSize = SectorStrip::bytesPerSector;
constexpr double narrowestSector = 5;

QString addressText(std::uint64_t address) {
    return toQString(formatCount(address));
}

double usedShare(const WarpView::Side& side) {
    return static_cast<double>(side.bytesUsed) / static_cast<double>(side.sectors * sectorSize);
}

QPointF laneCentre(const QRectF& row, qsizetype lanes, int lane) {
    const double step = std::min(row.width() / static_cast<double>(lanes), 2 * row.height());
    return row.center() + QPointF(step * (lane - static_cast<double>(lanes - 1) / 2), 0);
}

} // namespace

WarpView::WarpView(QWidget* parent) : QFrame(parent) {
    setMouseTracking(true);
    setAccessibleName(tr("Model of a warp's memory accesses"));
}

void WarpView::setWarp(Warp warp) {
    warp_ = std::move(warp);
    hovered_.reset();
    describe();
}

void WarpView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setWarp({});
}

void WarpView::setSpeed(const QString& speed, const QString& caption) {
    speed_ = speed;
    speedCaption_ = caption;
    describe();
}

void WarpView::describe() {
    const auto [reads, readBytes] = figures(false);
    const auto [writes, writtenBytes] = figures(true);
    setAccessibleDescription(
        warp_.lanes.isEmpty()
            ? placeholder_
            : QStringList{lanesTitle(), reads, readBytes, writes, writtenBytes, speed_, speedCaption_}.join(
                  '\n'));
    update();
}

QSize WarpView::minimumSizeHint() const {
    return {30 * fontMetrics().height(), 6 * fontMetrics().height()};
}

QFont WarpView::figureFont() const {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * (height() < 8 * fontMetrics().height() ? 1.2 : 1.45));
    large.setWeight(QFont::DemiBold);
    return large;
}

std::array<QString, 2> WarpView::figures(bool writes) const {
    const Side& own = side(writes);
    if (own.sectors == 0) {
        return {writes ? tr("No writes") : tr("No reads"), QString()};
    }
    // Rounding must not give 100% unless every byte is used.
    const int percent = std::min(qRound(100 * usedShare(own)), usedShare(own) < 1 ? 99 : 100);
    return {(writes ? tr("Writes: %1% used") : tr("Reads: %1% used")).arg(percent),
            own.sectors == 1
                ? tr("%1 B in 1 sector").arg(own.bytesUsed)
                : tr("%1 B in %2 sectors")
                      .arg(toQString(formatCount(own.bytesUsed)), toQString(formatCount(own.sectors)))};
}

QString WarpView::lanesTitle() const {
    return warp_.lanes.size() == 1 ? tr("Model of 1 work-item")
                                   : tr("Model of %1 work-items").arg(warp_.lanes.size());
}

QString WarpView::moreText(std::uint64_t sectors) const {
    return tr("and %1 more").arg(toQString(formatCount(sectors)));
}

QString WarpView::bufferName(BufferKind buffer) const {
    const std::array names{tr("input"), tr("output"),         tr("scratch"), tr("image object"),
                           tr("table"), tr("earlier result"), tr("counts")};
    return names.at(static_cast<std::size_t>(buffer));
}

QRectF WarpView::Band::box(const SectorStrip& strip, std::size_t sector) const {
    return {boxes.left() + strip.position(sector) * sectorWidth, boxes.top(), sectorWidth, boxes.height()};
}

WarpView::Layout WarpView::arrange() const {
    const QFontMetricsF plain(font());
    const QFontMetricsF large(figureFont());
    const double line = plain.height();
    const QRectF all = QRectF(rect()).adjusted(12, 4, -12, -4);
    const double left = std::max(
        {large.horizontalAdvance(tr("Writes: %1% used").arg(100)),
         large.horizontalAdvance(tr("Reads: %1% used").arg(100)), plain.horizontalAdvance(lanesTitle()),
         plain.horizontalAdvance(figures(false)[1]), plain.horizontalAdvance(figures(true)[1])});
    const double right = std::max({large.horizontalAdvance("00.0 GB/s"), large.horizontalAdvance(speed_),
                                   plain.size(0, speedCaption_).width()});
    Layout places{.figures = {all.topLeft(), QSizeF(left, all.height())},
                  .speed = {all.right() - right, all.top(), right, all.height()}};
    const QRectF middle = all.adjusted(left + 0.7 * line, 0, -right - 1.2 * line, 0);
    places.lanes = {middle.left(), middle.center().y() - 0.3 * line, middle.width(), 0.6 * line};

    // Both strips have the same scale, so that the longer one moves more memory.
    const double boxHeight = std::clamp((all.height() - 2 * line) / 4.5, 0.6 * line, 2.2 * line);
    double longest = 1;
    for (const bool writes : {false, true}) {
        const SectorStrip& strip = side(writes).strip;
        Band& band = places.bands.at(writes ? 1 : 0);
        band.shown = strip.sectors.size();
        while (band.shown > 1 && strip.length(band.shown) * narrowestSector > middle.width()) {
            --band.shown;
        }
        longest = std::max(longest, strip.length(band.shown));
    }
    for (const bool writes : {false, true}) {
        Band& band = places.bands.at(writes ? 1 : 0);
        band.sectorWidth = std::min(middle.width() / longest, middle.width() / 6);
        const double width = side(writes).strip.length(band.shown) * band.sectorWidth;
        band.labels = {middle.left(), writes ? all.bottom() - line : all.top(), middle.width(), line};
        band.boxes = {middle.center().x() - width / 2,
                      writes ? all.bottom() - line - boxHeight : all.top() + line, width, boxHeight};
    }
    return places;
}

QPointF WarpView::lanePosition(int lane) const {
    return laneCentre(arrange().lanes, warp_.lanes.size(), lane);
}

std::optional<int> WarpView::laneAt(QPointF position) const {
    const QRectF row = arrange().lanes;
    std::optional<int> nearest;
    double least = 1.5 * row.height();
    for (int lane = 0; lane < warp_.lanes.size(); ++lane) {
        if (const double distance = QLineF(position, laneCentre(row, warp_.lanes.size(), lane)).length();
            distance < least) {
            least = distance;
            nearest = lane;
        }
    }
    return nearest;
}

QString WarpView::describeAt(QPointF position) const {
    constexpr int mostLines = 6;
    const Layout places = arrange();
    const std::optional<int> lane = laneAt(position);
    QStringList lines;
    if (lane) {
        lines << tr("Lane %1: work-item %2").arg(*lane).arg(warp_.lanes[*lane]);
    }
    for (const bool writes : {false, true}) {
        const SectorStrip& strip = side(writes).strip;
        const Band& band = places.bands.at(writes ? 1 : 0);
        int count = 0;
        for (const SectorStrip::Link& link : strip.links) {
            if (link.touch.lane == lane && ++count <= mostLines) {
                lines << (writes ? tr("writes %1 B at %2 %3") : tr("reads %1 B at %2 %3"))
                             .arg(addressText(link.touch.bytes), bufferName(link.touch.buffer),
                                  addressText(link.touch.offset));
            }
        }
        if (count > mostLines) {
            lines << "…";
        }
        for (std::size_t i = 0; !lane && i < band.shown; ++i) {
            if (const SectorStrip::Sector& sector = strip.sectors[i]; band.box(strip, i).contains(position)) {
                return tr("The sector at %1 %2: %3 of its 32 bytes are used")
                    .arg(bufferName(sector.buffer), addressText(sector.address))
                    .arg(std::popcount(sector.used));
            }
        }
    }
    return lines.join('\n');
}

bool WarpView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), describeAt(help->pos()), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hovered_.reset();
        update();
    }
    return QFrame::event(event);
}

void WarpView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<int> lane = laneAt(event->position()); std::exchange(hovered_, lane) != lane) {
        update();
    }
}

void WarpView::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (warp_.lanes.isEmpty()) {
        painter.setPen(quietText(palette()));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    const Layout places = arrange();
    for (const bool writes : {false, true}) {
        paintLinks(painter, places, writes);
        paintSectors(painter, places.bands.at(writes ? 1 : 0), writes);
        paintAddresses(painter, places, writes);
    }
    paintLanes(painter, places);
    paintFigures(painter, places);
}

void WarpView::paintFigures(QPainter& painter, const Layout& places) const {
    const QColor text = palette().color(QPalette::Text);
    const double line = QFontMetricsF(font()).height();
    const double tall = QFontMetricsF(figureFont()).height();
    const auto write = [&](const QRectF& column, double top, const std::array<QString, 2>& words,
                           const QColor& colour) {
        painter.setFont(figureFont());
        painter.setPen(colour);
        painter.drawText(QRectF(column.left(), top, column.width() + 4, tall), Qt::AlignVCenter, words[0]);
        painter.setFont(font());
        painter.setPen(text);
        painter.drawText(QRectF(column.left(), top + tall, column.width() + 4, column.height()), Qt::AlignTop,
                         words[1]);
    };
    const double inset = std::clamp((places.figures.height() - 2 * tall - 4 * line) / 4, 0.0, 0.7 * line);
    for (const bool writes : {false, true}) {
        const bool wasteful = side(writes).sectors > 0 && usedShare(side(writes)) < 0.5;
        write(places.figures,
              writes ? places.figures.bottom() - tall - line - inset : places.figures.top() + inset,
              figures(writes), wasteful ? warningColour(palette()) : text);
    }
    write(places.speed,
          places.speed.center().y() - (tall + QFontMetricsF(font()).size(0, speedCaption_).height()) / 2,
          {speed_, speedCaption_}, text);
    painter.setPen(quietText(palette()));
    painter.drawText(places.figures.adjusted(0, 0, 4, 0), Qt::AlignVCenter, lanesTitle());
    painter.fillRect(
        QRectF(places.speed.left() - 0.6 * line, places.speed.top() + 4, 1, places.speed.height() - 8),
        palette().mid());
}

void WarpView::paintLinks(QPainter& painter, const Layout& places, bool writes) const {
    const SectorStrip& strip = side(writes).strip;
    const Band& band = places.bands.at(writes ? 1 : 0);
    // The more lines, the fainter each.
    QColor faint = palette().color(QPalette::Active, QPalette::Highlight);
    faint.setAlphaF(
        std::clamp(40.0F / static_cast<float>(strip.links.size() + 1), 0.08F, hovered_ ? 0.3F : 0.8F));
    for (const SectorStrip::Link& link : strip.links) {
        if (link.sector < band.shown) {
            const double byte =
                static_cast<double>(link.touch.offset % sectorSize) +
                static_cast<double>(std::min<std::uint64_t>(link.touch.bytes, sectorSize)) / 2;
            const double x = band.boxes.left() + strip.position(link.sector, byte) * band.sectorWidth;
            painter.setPen(link.touch.lane == hovered_ ? QPen(palette().text(), 2) : QPen(faint, 1.2));
            painter.drawLine(laneCentre(places.lanes, warp_.lanes.size(), link.touch.lane),
                             QPointF(x, writes ? band.boxes.top() : band.boxes.bottom()));
        }
    }
}

void WarpView::paintSectors(QPainter& painter, const Band& band, bool writes) const {
    const SectorStrip& strip = side(writes).strip;
    const QColor wasted = blend(palette().color(QPalette::Base), QColor(0xFF9F1C), 0.45);
    const double byteWidth = band.sectorWidth / sectorSize;
    for (std::size_t i = 0; i < band.shown; ++i) {
        const QRectF box = band.box(strip, i);
        painter.fillRect(box, wasted);
        // One rectangle for each run of used bytes, so that they show no seams.
        int first = 0;
        for (std::uint64_t bits = strip.sectors[i].used; bits != 0;) {
            const int unused = std::countr_zero(bits);
            const int count = std::countr_one(bits >> unused);
            painter.fillRect(QRectF(box.left() + (first + unused) * byteWidth, box.top(),
                                    std::max(count * byteWidth, 1.5), box.height()),
                             palette().color(QPalette::Active, QPalette::Highlight));
            first += unused + count;
            bits >>= unused + count;
        }
    }
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < band.shown; ++i) {
        const bool follows = i > 0 && strip.sectors[i].gaps == strip.sectors[i - 1].gaps;
        if (const QRectF box = band.box(strip, i); follows) {
            painter.setPen(QPen(palette().base(), band.sectorWidth > 24 ? 3 : 1));
            painter.drawLine(box.topLeft(), box.bottomLeft());
        }
    }
}

void WarpView::paintAddresses(QPainter& painter, const Layout& places, bool writes) const {
    const Side& own = side(writes);
    const Band& band = places.bands.at(writes ? 1 : 0);
    const QFontMetricsF metrics(font());
    painter.setPen(quietText(palette()));
    double end = band.labels.right();
    if (own.sectors > band.shown) {
        const QString more = moreText(own.sectors - band.shown);
        painter.drawText(band.labels, Qt::AlignRight | Qt::AlignVCenter, more);
        end -= metrics.horizontalAdvance(more) + metrics.height();
    }
    double free = 0;
    std::optional<BufferKind> named;
    for (std::size_t i = 0; i < band.shown; ++i) {
        const SectorStrip::Sector& sector = own.strip.sectors[i];
        const QString text = named == sector.buffer
                                 ? addressText(sector.address)
                                 : bufferName(sector.buffer) + " " + addressText(sector.address);
        const double left = band.box(own.strip, i).left();
        const double width = metrics.horizontalAdvance(text) + 4;
        if (left >= free && left + width <= end) {
            painter.fillRect(QRectF(left, band.labels.top() + 3, 1, band.labels.height() - 3),
                             quietText(palette()));
            painter.drawText(QRectF(left + 4, band.labels.top(), width, band.labels.height()),
                             Qt::AlignVCenter, text);
            free = left + width + metrics.height() / 2;
            named = sector.buffer;
        }
    }
}

void WarpView::paintLanes(QPainter& painter, const Layout& places) const {
    const qsizetype lanes = warp_.lanes.size();
    const double radius =
        std::min(places.lanes.height() / 2, 0.42 * places.lanes.width() / static_cast<double>(lanes));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    for (int lane = 0; lane < lanes; ++lane) {
        const double own = lane == hovered_ ? 1.5 * radius : radius;
        painter.drawEllipse(laneCentre(places.lanes, lanes, lane), own, own);
    }
}

} // namespace gridlens
