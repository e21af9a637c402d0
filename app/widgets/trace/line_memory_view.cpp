#include "app/widgets/trace/line_memory_view.hpp"

#include "app/widgets/colours.hpp"
#include "app/widgets/launch/sector_strip.hpp"

#include <QPainter>

#include <bit>

namespace gridlens {

void LineMemoryView::setLine(const TracedLine* line, int lanes, const QString& placeholder) {
    parts_.clear();
    lanes_ = lanes;
    placeholder_ = placeholder;
    if (line != nullptr) {
        addSectors(*line, false);
        addBanks(worstBankConflict(*line));
        addSectors(*line, true);
    }
    QStringList sentences;
    std::ranges::transform(parts_, std::back_inserter(sentences), &Part::sentence);
    setAccessibleDescription(sentences.isEmpty() ? placeholder : sentences.join(' '));
    update();
}

void LineMemoryView::addSectors(const TracedLine& line, bool writes) {
    constexpr std::size_t mostSectors = 96;
    const LineTraffic traffic = lineTraffic(line, writes);
    std::vector<SectorStrip::Touch> touches;
    for (const auto& [lane, access] : line.global) {
        if (access.writes == writes) {
            touches.push_back({access.buffer, lane, access.offset, access.bytes});
        }
    }
    if (touches.empty()) {
        return;
    }
    const SectorStrip strip = SectorStrip::of(std::move(touches), mostSectors);
    const QString figures = tr("Sectors asked for: %1, with %2% of their bytes used.")
                                .arg(traffic.sectors)
                                .arg(traffic.percent());
    const QString count = writes ? tr("Stores: %1.") : tr("Loads: %1.");
    Part& part = parts_.emplace_back(Part{count.arg(traffic.instructions) + ' ' + figures,
                                          traffic.percent() < 50 && traffic.sectors > traffic.instructions,
                                          strip.length(strip.sectors.size())});
    for (std::size_t i = 0; i < strip.sectors.size(); ++i) {
        part.boxes.push_back(
            {strip.position(i), std::popcount(strip.sectors[i].used) / double{SectorStrip::bytesPerSector}});
    }
    for (const SectorStrip::Link& link : strip.links) {
        part.links.emplace_back(
            link.touch.lane,
            strip.position(link.sector,
                           static_cast<double>(link.touch.offset % SectorStrip::bytesPerSector) + 0.5));
    }
}

void LineMemoryView::addBanks(const BankConflict& conflict) {
    if (conflict.lanes.empty()) {
        return;
    }
    const QString sentence =
        conflict.ways == 1
            ? tr("Local memory: no bank is asked for two words.")
            : tr("Local memory: bank %1 is asked for %2 different words, and serves one after another.")
                  .arg(conflict.bank)
                  .arg(conflict.ways);
    Part& part = parts_.emplace_back(Part{sentence, conflict.ways > 1, localBanks});
    for (std::size_t bank = 0; bank < localBanks; ++bank) {
        part.boxes.push_back({static_cast<double>(bank)});
    }
    for (const auto& [lane, access] : conflict.lanes) {
        Part::Box& box = part.boxes[access.offset / bankBytes % localBanks];
        box.filled = 1;
        part.links.emplace_back(lane, box.position + 0.5);
    }
}

void LineMemoryView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (parts_.empty()) {
        painter.setPen(quietText(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
    const double gap = 1.5 * fontMetrics().height();
    const double each = (width() + gap) / static_cast<double>(std::max<std::size_t>(parts_.size(), 1));
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        paintPart(painter, parts_[i],
                  {static_cast<double>(i) * each, 0, each - gap, static_cast<double>(height())});
    }
}

void LineMemoryView::paintPart(QPainter& painter, const Part& part, const QRectF& room) const {
    const double unit = fontMetrics().height();
    const QColor colour = part.isCostly ? warningColour(palette()) : palette().color(QPalette::Highlight);
    const QRectF words(room.left(), room.bottom() - (parts_.size() > 2 ? 3 : 2) * unit, room.width(),
                       (parts_.size() > 2 ? 3 : 2) * unit);
    const double boxWidth = std::min(room.width() / part.length, 8 * unit);
    const QRectF boxes(room.center().x() - boxWidth * part.length / 2, words.top() - 1.1 * unit,
                       boxWidth * part.length, 0.9 * unit);
    const double radius = std::min(0.2 * unit, 0.4 * room.width() / lanes_);
    const auto dotOf = [&](int lane) {
        return QPointF(room.left() + (lane + 0.5) * room.width() / lanes_, room.top() + radius + 2);
    };

    std::vector<bool> asks(lanes_);
    painter.setPen(QPen(colour, 0.8));
    for (const auto& [lane, position] : part.links) {
        asks.at(lane) = true;
        painter.drawLine(dotOf(lane), QPointF(boxes.left() + position * boxWidth, boxes.top()));
    }
    QColor empty = quietText(palette());
    empty.setAlpha(60);
    for (const Part::Box& box : part.boxes) {
        const QRectF whole(boxes.left() + box.position * boxWidth, boxes.top(),
                           std::max(boxWidth - 2, 0.7 * boxWidth), boxes.height());
        painter.fillRect(whole, empty);
        painter.fillRect(whole.adjusted(0, (1 - box.filled) * whole.height(), 0, 0), colour);
    }
    painter.setPen(Qt::NoPen);
    for (int lane = 0; lane < lanes_; ++lane) {
        painter.setBrush(asks[lane] ? palette().color(QPalette::Text) : empty);
        painter.drawEllipse(dotOf(lane), radius, radius);
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(words, Qt::TextWordWrap | Qt::AlignHCenter | Qt::AlignTop, part.sentence);
}

} // namespace gridlens
