#include "app/charts/leaderboard_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// A linear scale, unless one slow kernel would leave the others without a length.
Scale leaderboardScale(const Leaderboard& board, double left, double right, double tickRoom) {
    Range times;
    times.include(board.floorNs);
    for (const Standing& each : board.standings) {
        times.include(each.time.median);
        times.include(each.time.high);
    }
    if (times.high < 20 * board.standings.front().time.median) {
        return {Spacing::Linear, {0, times.high}, left, right};
    }
    times.low /= 2;
    return Scale::covering(Spacing::Logarithmic, times, left, right, tickRoom);
}

} // namespace

QStringList LeaderboardChart::findings() const {
    const std::vector<Standing>& all = board_.standings;
    if (all.empty()) {
        return {tr("No submission is correct.")};
    }
    const QString time = Words::duration(all.front().time.median);
    const auto winners = std::ranges::count(all, 1U, &Standing::place);
    return {
        winners > 1 ? tr("%1 submissions tie for the first place, from %2.").arg(winners).arg(time)
                    : tr("%1 is the fastest, at %2.").arg(all.front().name, time),
        tr("Correct: %1 of %2.").arg(all.size()).arg(board_.submissions),
        tr("A place with = is shared: its times are within 2% of its fastest, or their spreads overlap.")};
}

QString LeaderboardChart::conditions() const {
    return Words::joined({board_.exercise, board_.timedCase, Words::device(board_.device)});
}

Scene LeaderboardChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    const std::vector<Standing>& all = board_.standings;
    if (all.empty()) {
        return Sketch::notice(size, look, tr("Each correct submission gets a bar."));
    }
    constexpr double gap = Sketch::gap;
    Sketch sketch(size, look);
    const double line = sketch.lineHeight();
    const double top = std::ceil(sketch.heading(
        0, look.hasHeading ? title() : QString(),
        {{Symbol::Whisker, look.text, tr("spread")},
         {Symbol::Dashes, look.reference, tr("a plain copy: %1").arg(Words::duration(board_.floorNs))}}));
    const auto rows = static_cast<double>(all.size());
    const double rowHeight =
        std::clamp(std::floor((size.height() - top - line - 4) / rows), line, 2.4 * line);
    const double bottom = top + rows * rowHeight;
    double nameWidth = 0;
    for (const Standing& each : all) {
        nameWidth = std::max(nameWidth, std::min(sketch.normal.width(each.name), sketch.right() * 0.4));
    }
    const double bracket =
        Sketch::margin + sketch.normal.bold().width(QString::number(all.size()) + "=") + gap;
    const double left = std::ceil(bracket + 2 * gap + nameWidth + gap);
    const Scale scale = leaderboardScale(
        board_, left, std::max(sketch.right() - sketch.tickRoom(), left + 20), sketch.tickRoom());
    sketch.timeGrid(scale, top, bottom);
    const double floor = scale.place(board_.floorNs);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Standing& each = all[i];
        const double y = top + (static_cast<double>(i) + 0.5) * rowHeight;
        sketch.scene.items.push_back({QString::number(i), Words::lines({each.name, Words::timing(each.time)}),
                                      QRectF(4, y - rowHeight / 2, size.width() - 8, rowHeight),
                                      static_cast<int>(i)});
        sketch.text({Sketch::margin, y}, Qt::AlignLeft,
                    QString::number(each.place) + (each.isTied ? "=" : ""), sketch.normal.bold());
        if (i > 0 && all[i - 1].place == each.place) {
            sketch.box({bracket, y - 1.25 * rowHeight, 3, 1.5 * rowHeight}, look.accent);
        }
        sketch.text({bracket + 2 * gap, y}, Qt::AlignLeft, each.name, sketch.normal, nameWidth + 1);
        const double low = scale.place(each.time.low);
        const double high = scale.place(std::max(each.time.high, each.time.median));
        sketch.box({left, y - 0.32 * rowHeight, std::max(scale.place(each.time.median) - left, 1.5),
                    0.64 * rowHeight},
                   each.place == 1 ? look.accent : look.tint(0.42), 2);
        sketch.box({low, y - 0.5, high - low, 1}, look.text);
        sketch.line(QPolygonF({QPointF(floor, y - rowHeight / 2), QPointF(floor, y + rowHeight / 2)}),
                    look.reference, 2, Qt::DashLine);
        sketch.clearText({std::max(high, floor) + gap, y}, Words::duration(each.time.median), sketch.normal);
    }
    sketch.timeLabels(scale, bottom);
    sketch.scene.size.setHeight(std::max(size.height(), bottom + line + 3));
    return std::move(sketch.scene);
}

} // namespace gridlens
