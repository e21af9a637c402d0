#include "app/charts/samples_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <span>

namespace gridlens {
namespace {

QString countText(std::size_t count) {
    return toQString(formatCount(count));
}

void addOrderAxis(Sketch& sketch, const Scale& across, double top) {
    std::vector<std::pair<double, QString>> labels{{across.place(1), SamplesChart::tr("run 1")}};
    for (const double tick : across.ticks(sketch.tickRoom())) {
        if (tick > 1 && tick == std::floor(tick)) {
            labels.emplace_back(across.place(tick), countText(std::llround(tick)));
        }
    }
    sketch.axisLabels(labels, top, sketch.small);
}

/// Draws a dot for each time sample, or if there are too many, a stroke for several in a row.
void addSamples(Sketch& sketch, const Timing& time, const Scale& across, const Scale& up) {
    constexpr std::size_t mostMarks = 400;
    const std::size_t count = time.samples.size();
    const std::size_t perMark = divideUp(count, mostMarks);
    for (std::size_t first = 0; first < count; first += perMark) {
        const auto part = std::span(time.samples).subspan(first, std::min(perMark, count - first));
        const auto [least, most] = std::ranges::minmax(part);
        const double x = across.place(static_cast<double>(first) + static_cast<double>(part.size() + 1) / 2);
        const QRectF extent(QPointF(x, up.place(most)), QPointF(x, up.place(least)));
        QString tooltip;
        if (perMark == 1) {
            sketch.symbol(Symbol::Circle, extent.topLeft(), count > 80 ? 2.4 : 3.6, sketch.look.accent);
            tooltip = SamplesChart::tr("Run %1 of %2: %3\n%4 ns")
                          .arg(countText(first + 1), countText(count), Words::duration(most),
                               countText(std::llround(most)));
        } else {
            sketch.box({std::round(x), extent.top() - 1, 1, extent.height() + 2}, sketch.look.accent);
            tooltip = SamplesChart::tr("Runs %1 to %2: from %3 to %4")
                          .arg(countText(first + 1), countText(first + part.size()), Words::duration(least),
                               Words::duration(most));
        }
        sketch.scene.items.push_back(
            {QString::number(first), tooltip, extent.adjusted(-7, -7, 7, 7), 0, static_cast<int>(first)});
    }
}

} // namespace

QStringList SamplesChart::findings() const {
    if (time_.samples.empty()) {
        return {tr("There are no samples to show.")};
    }
    if (time_.samples.size() == 1) {
        return QStringList(tr("The one run took %1, which says nothing about the spread.")
                               .arg(Words::duration(time_.median))) +
               Words::notes(conditions_);
    }
    const auto [least, most] = std::ranges::minmax(time_.samples);
    QStringList all{tr("The %1 runs took from %2 to %3, with a median of %4.")
                        .arg(countText(time_.samples.size()), Words::duration(least), Words::duration(most),
                             Words::duration(time_.median))};
    if (!time_.hasInterval()) {
        all << tr("They are too few for an interval.");
    } else {
        all << (time_.steady() ? tr("Its 95% interval, %1 to %2, is steady.")
                               : tr("Its 95% interval, %1 to %2, is too wide to be steady."))
                   .arg(Words::duration(time_.low), Words::duration(time_.high));
    }
    return all + Words::notes(conditions_);
}

QString SamplesChart::conditions() const {
    return Words::conditions(conditions_, Words::image(conditions_));
}

Scene SamplesChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    if (time_.samples.empty()) {
        return Sketch::notice(size, look, tr("A measured run or size shows each of its repeats here."));
    }
    Sketch sketch(size, look);
    const QColor band = look.tint(0.22);
    QRectF plot = sketch.plotBelow(
        sketch.heading(0,
                       Words::joined({Words::originTag(conditions_), Words::operations(conditions_), name_,
                                      Words::device(conditions_.device)}),
                       {{Symbol::Circle, look.accent, tr("one run")},
                        {Symbol::Line, look.text, tr("median: %1").arg(Words::duration(time_.median))},
                        {Symbol::Square, band, time_.hasInterval() ? tr("its 95% interval") : tr("range")}}));

    const auto [least, most] = std::ranges::minmax(time_.samples);
    // The axis spans at least the ±2% that counts as steady, or the timer's last digit would look like noise.
    const Range times{std::min(least, time_.median * 0.98), std::max(most, time_.median * 1.02)};
    const Scale up = sketch.timeAxis(most > 10 * least ? Spacing::Logarithmic : Spacing::Linear, times, plot);
    const Scale across{Spacing::Linear,
                       {0.5, static_cast<double>(time_.samples.size()) + 0.5},
                       plot.left() + Sketch::gap,
                       plot.right() - Sketch::gap};
    addOrderAxis(sketch, across, plot.bottom() + 2);
    sketch.box({QPointF(plot.left(), up.place(time_.high)), QPointF(plot.right(), up.place(time_.low))},
               band);
    addSamples(sketch, time_, across, up);
    sketch.box({plot.left(), up.place(time_.median) - 0.6, plot.width(), 1.2}, look.text);
    return std::move(sketch.scene);
}

} // namespace gridlens
