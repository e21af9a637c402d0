#include "app/charts/sweep_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"

#include <algorithm>
#include <bit>

namespace gridlens {
namespace {

constexpr int smallestFont = 8;
constexpr double badgeWidth = 9;

/// The limits between the heat colours, as multiples of the best time. The first colour is for ties, and each
/// further one is darker.
constexpr std::array heatLimits{1.25, 1.5, 2.0, 4.0, 8.0};
constexpr std::array<QRgb, 7> heatColours{0xFDE74C, 0xAADC5A, 0x5EC988, 0x36ABA0,
                                          0x2C728E, 0x3E4F8A, 0x4A2F72};

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 120 ? QColor(0x10151E) : QColor(Qt::white);
}

bool hasTime(const SweepCell& cell) {
    return cell.state == ResultState::Measured || cell.state == ResultState::Dropped;
}

QString sizeText(const SweepCell& cell) {
    return toQString(groupSizeText(cell.workGroup.size));
}

bool isOnMap(const SweepCell& cell) {
    const Size3& size = cell.workGroup.size;
    return !cell.added && std::has_single_bit(size[0]) && std::has_single_bit(size[1]) && size[2] == 1;
}

class SweepLayout {
    Q_DECLARE_TR_FUNCTIONS(SweepChart)
public:
    SweepLayout(const Sweep& sweep, const WorkGroup& current, QSizeF size, const Look& look)
        : sketch_(size, look), sweep_(sweep), best_(sweep.best()), current_(current) {
        for (const SweepCell& cell : sweep.cells) {
            if (isOnMap(cell)) {
                const QPoint place = placeOf(cell);
                grid_ = grid_.expandedTo({place.x() + 1, place.y() + 1});
            }
        }
        const double top = std::ceil(sketch_.heading(0, Words::brief(sweep.conditions), keys()));
        const double mapRight = std::round(sweep.oneDimensional ? 160 : size.width() * 0.63);
        const double mapBottom = addMap({QPointF(Sketch::margin, top), QPointF(mapRight, size.height() - 4)});
        const double paneLeft = addColourKey({mapRight + Sketch::gap + 2, top}, mapBottom) + 2 * Sketch::gap;
        const double lineTop = addChips(paneLeft, top);
        const double bottom = std::max(mapBottom, lineTop + 5 * sketch_.lineHeight());
        addLine({QPointF(paneLeft, lineTop), QPointF(sketch_.right(), bottom)});
        sketch_.scene.size.setHeight(std::max(size.height(), bottom + 4));
    }

    Scene take() { return std::move(sketch_.scene); }

private:
    /// A cell's column and row on the map. A 1D launch's one row stands upright, to leave room for the line
    /// chart.
    QPoint placeOf(const SweepCell& cell) const {
        const QPoint place(std::countr_zero(cell.workGroup.size[0]),
                           std::countr_zero(cell.workGroup.size[1]));
        return sweep_.oneDimensional ? place.transposed() : place;
    }

    bool isTied(const SweepCell& cell) const {
        return best_ && cell.state == ResultState::Measured && cell.kernel.tiedWith(best_->kernel);
    }

    std::vector<Key> keys() const {
        const Look& look = sketch_.look;
        std::vector<Key> all{{Symbol::Star, look.text, tr("best")},
                             {Symbol::Dot, look.text, tr("tied")},
                             {Symbol::Corner, look.quiet, tr("rough")},
                             {Symbol::Cross, look.quiet, tr("impossible")}};
        if (current_.mode != WorkGroup::Mode::Auto) {
            all.push_back({Symbol::Frame, look.text, tr("in use")});
        }
        return all;
    }

    QColor heatOf(const SweepCell& cell) const {
        if (isTied(cell)) {
            return heatColours.front();
        }
        const double ratio = best_ ? cell.kernel.median / std::max(best_->kernel.median, 1.0) : 1;
        return heatColours.at(1 + (std::ranges::lower_bound(heatLimits, ratio) - heatLimits.begin()));
    }

    QString tooltipOf(const SweepCell& cell) const {
        QStringList lines{&cell == &sweep_.driver
                              ? tr("The driver's choice: no size is passed")
                              : tr("%1: groups of %2").arg(sizeText(cell)).arg(product(cell.workGroup.size))};
        switch (cell.state) {
        case ResultState::Waiting:
            lines << tr("Not measured yet");
            break;
        case ResultState::Unavailable:
            lines << toQString(cell.reason);
            break;
        case ResultState::Dropped:
            lines
                << tr("Roughly %1: too slow to be worth repeating").arg(Words::duration(cell.kernel.median));
            break;
        case ResultState::Measured:
            lines << Words::timing(cell.kernel);
            break;
        }
        if (&cell == best_) {
            lines << tr("The best");
        } else if (best_ && hasTime(cell)) {
            lines << tr("Against the best, %1: %2")
                         .arg(sizeText(*best_), Words::comparison(cell.kernel, best_->kernel));
        }
        return Words::lines(lines);
    }

    void addItem(const SweepCell& cell, const QRectF& area, QPoint place) {
        sketch_.scene.items.push_back(
            {toQString(cell.workGroup.text()), tooltipOf(cell), area, place.y(), place.x()});
    }

    /// A cell's time as lines of text: a tall, narrow cell has the unit below the number.
    QStringList timeLines(const SweepCell& cell, double cellHeight) const {
        const QString time = Words::duration(cell.kernel.median);
        return !sweep_.oneDimensional && cellHeight >= 2 * sketch_.small.font.pixelSize() + 2
                   ? time.split(' ')
                   : QStringList{time};
    }

    /// `style`, shrunk until the text fits `room`; nothing if it would be too small to read.
    static std::optional<TextStyle> fitted(const TextStyle& style, double textWidth, QSizeF room) {
        const double largest = style.font.pixelSize();
        const double pixels = std::min({largest, room.height(), largest * room.width() / textWidth});
        return pixels < smallestFont ? std::nullopt : std::optional(style.sized(static_cast<int>(pixels)));
    }

    std::optional<TextStyle> cellStyle(QSizeF cellSize) const {
        double widest = 1;
        for (const SweepCell& cell : sweep_.cells) {
            if (hasTime(cell) && isOnMap(cell)) {
                widest =
                    std::max(widest, sketch_.small.width(timeLines(cell, cellSize.height() - 1).front()));
            }
        }
        return fitted(sketch_.small, widest, cellSize - QSizeF(7, 2));
    }

    void addCell(const SweepCell& cell, const QRectF& area, const std::optional<TextStyle>& style) {
        const Look& look = sketch_.look;
        const QRectF face = area.adjusted(0, 0, -1, -1);
        if (hasTime(cell)) {
            addTime(cell, face, style);
        } else if (cell.state == ResultState::Waiting) {
            sketch_.box(face, look.shade(0.2));
        } else {
            sketch_.box(face, look.shade(0.05));
            sketch_.symbol(Symbol::Cross, face.center(), 3, look.shade(0.5));
        }
        if (cell.workGroup == current_) {
            frame_ = face;
        }
    }

    void addTime(const SweepCell& cell, const QRectF& face, std::optional<TextStyle> style) {
        const QColor fill = heatOf(cell);
        const QColor ink = inkOn(fill);
        sketch_.box(face, fill);
        if (cell.state == ResultState::Dropped) {
            const double radius = std::clamp(face.height() / 7, 2.0, 4.0);
            sketch_.symbol(Symbol::Corner, face.topRight() + QPointF(-radius, radius), radius,
                           blend(fill, ink, 0.7));
        }
        const QStringList lines = timeLines(cell, face.height());
        const double badge = isTied(cell) ? std::min(face.height() * 0.7, badgeWidth + 3) : 0;
        if (style && badge > 0) {
            style = fitted(*style, style->width(lines.back()), face.size() - QSizeF(badge, 0));
        }
        QPointF at = face.center();
        if (style && lines.size() > 1) {
            const QPointF halfLine(0, style->font.pixelSize() / 2.0 + 0.25);
            sketch_.text(at - halfLine, Qt::AlignHCenter, lines.front(), style->in(ink));
            at += halfLine;
        }
        at.rx() -= (badge + (style ? style->width(lines.back()) : 0)) / 2;
        if (badge > 0) {
            sketch_.symbol(&cell == best_ ? Symbol::Star : Symbol::Dot, at + QPointF(badge / 2 - 0.5, 0),
                           badge * 0.36, ink);
        }
        if (style) {
            sketch_.text(at + QPointF(badge, 0), Qt::AlignLeft, lines.back(), style->in(ink));
        }
    }

    /// Frames the current size's cell. Call it after drawing the cells, which would cover the frame.
    void frameCurrent() {
        if (const std::optional<QRectF> face = std::exchange(frame_, std::nullopt)) {
            sketch_.outline(face->adjusted(-1.5, -1.5, 1.5, 1.5), sketch_.look.background, 1, 2);
            sketch_.outline(face->adjusted(-0.25, -0.25, 0.25, 0.25), sketch_.look.text, 1.5, 1);
        }
    }

    /// Draws the heat map, and returns its bottom, which is below the area's if the rows do not fit.
    double addMap(QRectF area) {
        const double headHeight = sketch_.small.font.pixelSize() + 3;
        const double rowHeight = std::max(std::floor((area.height() - headHeight) / grid_.height()), 10.0);
        const TextStyle labels =
            sketch_.small.sized(std::min(sketch_.small.font.pixelSize(), static_cast<int>(rowHeight) - 1));
        const QString firstRow = sweep_.oneDimensional ? tr("size 1") : tr("height 1");
        const QPointF origin(std::ceil(area.left() + labels.width(firstRow) + 6), area.top() + headHeight);
        const QSizeF cellSize(std::max(std::floor((area.right() - origin.x()) / grid_.width()), 4.0),
                              rowHeight);

        for (int row = 0; row < grid_.height(); ++row) {
            sketch_.text(origin + QPointF(-6, (row + 0.5) * rowHeight - 0.5), Qt::AlignRight,
                         row == 0 ? firstRow : QString::number(1ULL << row), labels);
        }
        if (!sweep_.oneDimensional) {
            std::vector<std::pair<double, QString>> widths{
                {origin.x() - 6 - labels.width(tr("width")) / 2, tr("width")}};
            for (int column = 0; column < grid_.width(); ++column) {
                widths.emplace_back(origin.x() + (column + 0.5) * cellSize.width(),
                                    QString::number(1ULL << column));
            }
            sketch_.axisLabels(widths, origin.y() - labels.font.pixelSize() * 1.42 - 3, labels);
        }
        const std::optional<TextStyle> style = cellStyle(cellSize);
        for (const SweepCell& cell : sweep_.cells) {
            if (isOnMap(cell)) {
                const QPoint place = placeOf(cell);
                const QRectF cellArea(origin + QPointF(place.x() * cellSize.width(), place.y() * rowHeight),
                                      cellSize);
                addCell(cell, cellArea, style);
                addItem(cell, cellArea, place);
            }
        }
        frameCurrent();
        return std::max(origin.y() + grid_.height() * rowHeight, area.bottom());
    }

    /// Draws the legend of the heat colours, and returns its right side.
    double addColourKey(QPointF corner, double bottom) {
        const TextStyle style = sketch_.small.sized(sketch_.small.font.pixelSize() - 1);
        const double headHeight = sketch_.small.font.pixelSize() + 3;
        const double step = std::clamp(std::floor((bottom - corner.y() - headHeight) / heatColours.size()),
                                       style.font.pixelSize() + 1.0, sketch_.lineHeight());
        double right =
            sketch_.text(corner + QPointF(0, headHeight / 2 - 1), Qt::AlignLeft, tr("÷ best"), style).right();
        QStringList labels{tr("tied")};
        for (const double limit : heatLimits) {
            labels << QString("≤ %1").arg(limit);
        }
        labels << QString("> %1").arg(heatLimits.back());
        QRectF swatch(corner + QPointF(0, headHeight), QSizeF(10, step));
        for (int i = 0; i < labels.size(); ++i, swatch.translate(0, step)) {
            sketch_.box(swatch, heatColours.at(i));
            const QPointF anchor(swatch.right() + 5, swatch.center().y());
            right = std::max(right, sketch_.text(anchor, Qt::AlignLeft, labels[i], style).right());
        }
        return std::ceil(right);
    }

    /// Draws the driver's choice and the added sizes, which have no place on the map. Returns their bottom.
    double addChips(double left, double top) {
        std::vector<const SweepCell*> cells{&sweep_.driver};
        for (const SweepCell& cell : sweep_.cells) {
            if (!isOnMap(cell)) {
                cells.push_back(&cell);
            }
        }
        const QSizeF size(std::ceil(sketch_.small.width("8.88 ms")) + 2 * badgeWidth,
                          sketch_.lineHeight() - 2);
        QPointF at(left, top);
        QPoint place(grid_.width(), 0);
        for (const SweepCell* cell : cells) {
            const bool driver = cell == &sweep_.driver;
            const Key key{Symbol::Dashes, sketch_.look.reference, tr("driver")};
            const double nameWidth =
                std::ceil(driver ? sketch_.keyWidth(key) : sketch_.small.width(sizeText(*cell))) + 5;
            if (at.x() > left && at.x() + nameWidth + size.width() > sketch_.right()) {
                at = {left, at.y() + size.height() + 3};
            }
            const QPointF anchor = at + QPointF(0, size.height() / 2);
            if (driver) {
                sketch_.key(anchor, key);
            } else {
                sketch_.text(anchor, Qt::AlignLeft, sizeText(*cell), sketch_.small);
            }
            const QRectF area(at + QPointF(nameWidth, 0), size);
            addCell(*cell, area, sketch_.small);
            addItem(*cell, area, place);
            place.rx() += 1;
            at.setX(area.right() + Sketch::gap + 4);
        }
        frameCurrent();
        return at.y() + size.height();
    }

    void addLine(const QRectF& area) {
        const auto widthOf = [](const SweepCell* cell) {
            return static_cast<double>(cell->workGroup.size[0]);
        };
        std::vector<const SweepCell*> cells;
        Range widths{1, 2};
        Range times;
        for (const SweepCell& cell : sweep_.cells) {
            if (product(cell.workGroup.size) == cell.workGroup.size[0] &&
                cell.state != ResultState::Unavailable) {
                widths.include(widthOf(&cell));
                if (hasTime(cell)) {
                    cells.push_back(&cell);
                    times.include(cell.kernel.median);
                }
            }
        }
        if (cells.empty()) {
            sketch_.text(area.center(), Qt::AlignHCenter, tr("No 1D size has a time yet."), sketch_.small,
                         area.width());
            return;
        }
        std::ranges::sort(cells, {}, widthOf);
        if (hasTime(sweep_.driver)) {
            times.include(sweep_.driver.kernel.median);
        }

        const Look& look = sketch_.look;
        QRectF plot = area.adjusted(0, Sketch::gap + 4, 0, -sketch_.lineHeight());
        const Scale up = sketch_.timeAxis(Spacing::Logarithmic, times, plot);
        const Scale across{Spacing::Logarithmic, widths, plot.left() + Sketch::gap,
                           plot.right() - 2 * Sketch::gap};
        addWidthLabels(across, plot);
        if (hasTime(sweep_.driver)) {
            const double y = up.place(sweep_.driver.kernel.median);
            sketch_.line({{plot.left(), y}, {plot.right(), y}}, look.reference, 1.5, Qt::DashLine);
        }
        QPolygonF points;
        for (const SweepCell* cell : cells) {
            points << QPointF(across.place(widthOf(cell)), up.place(cell->kernel.median));
        }
        sketch_.line(points, look.accent, 1.75);
        for (int i = 0; i < points.size(); ++i) {
            addPoint(*cells[i], points[i]);
            addItem(*cells[i], {points[i] - QPointF(8, 8), QSizeF(16, 16)}, {grid_.width() + i, 1});
        }
    }

    void addPoint(const SweepCell& cell, QPointF point) {
        if (&cell == best_) {
            sketch_.symbol(Symbol::Star, point, 5.5, sketch_.look.text);
        } else {
            sketch_.symbol(cell.state == ResultState::Dropped ? Symbol::Ring : Symbol::Circle, point, 3.4,
                           isTied(cell) ? sketch_.look.text : sketch_.look.accent);
        }
    }

    void addWidthLabels(const Scale& across, const QRectF& plot) {
        const int doublings = static_cast<int>(std::log2(across.values.high));
        const double room = sketch_.small.width(QString::number(1ULL << doublings)) + 4;
        const int stride =
            static_cast<int>(std::ceil(room * doublings / std::max(across.end - across.start, 1.0)));
        std::vector<std::pair<double, QString>> labels;
        for (int i = 0; i <= doublings; i += stride) {
            labels.emplace_back(across.place(std::exp2(i)), QString::number(1ULL << i));
        }
        sketch_.axisLabels(labels, plot.bottom() + 3, sketch_.small);
        // A wide group is seldom slow, so this corner is free.
        const QString caption = tr("N × 1");
        sketch_.clearText({plot.right() - sketch_.small.width(caption), plot.top() + 10}, caption,
                          sketch_.small);
    }

    Sketch sketch_;
    const Sweep& sweep_;
    const SweepCell* best_;
    WorkGroup current_;
    QSize grid_{1, 1};
    std::optional<QRectF> frame_;
};

} // namespace

QStringList SweepChart::findings() const {
    const SweepCell* best = sweep_.best();
    if (!best) {
        return {tr("No work-group size has a time yet.")};
    }
    const auto waiting = std::ranges::count(sweep_.cells, ResultState::Waiting, &SweepCell::state);
    const auto ties = std::ssize(sweep_.tied()) - 1;
    const QString time = Words::duration(best->kernel.median);
    QStringList parts{ties == 0 ? tr("The fastest work-group is %1, at %2.").arg(sizeText(*best), time)
                                : tr("The fastest work-group is %1, at %2, tied with %3 more.")
                                      .arg(sizeText(*best), time, QString::number(ties))};
    if (ties > 0 && ties + 1 == std::ranges::count_if(sweep_.cells, hasTime)) {
        parts = {tr("No work-group size is clearly faster: %1, at %2, is tied with all others.")
                     .arg(sizeText(*best), time)};
    }
    const SweepCell& slowest = *std::ranges::max_element(
        sweep_.cells, {}, [](const SweepCell& cell) { return hasTime(cell) ? cell.kernel.median : -1; });
    if (!slowest.kernel.tiedWith(best->kernel)) {
        parts << (slowest.state == ResultState::Dropped ? tr("The slowest, %1, takes roughly %2.")
                                                        : tr("The slowest, %1, takes %2."))
                     .arg(sizeText(slowest), Words::comparison(slowest.kernel, best->kernel));
    }
    if (hasTime(sweep_.driver)) {
        parts << tr("The driver's choice: %1.").arg(Words::comparison(sweep_.driver.kernel, best->kernel));
    }
    if (waiting > 0) {
        parts << tr("Sizes not measured: %1.").arg(waiting);
    }
    return parts + Words::notes(sweep_.conditions);
}

QString SweepChart::conditions() const {
    return Words::conditions(sweep_.conditions, Words::image(sweep_.conditions));
}

Scene SweepChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    if (sweep_.cells.empty()) {
        return Sketch::notice(size, look, tr("A sweep times this kernel with every work-group size."));
    }
    return SweepLayout(sweep_, current_, size, look).take();
}

} // namespace gridlens
