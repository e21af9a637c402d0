#include "app/charts/size_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

struct Curve {
    QString id;
    Timing SizePoint::* time;
    Key key;
};

bool isRaced(const SizePoint& point) {
    return point.roundTrip.repeats > 0 && point.host.repeats > 0;
}

/// A number of pixels, rounded to two digits, which is all that an interpolation is good for.
QString pixelsText(double pixels) {
    const double rounded = QString::number(pixels, 'g', 2).toDouble();
    return rounded >= 1e6 ? SizeChart::tr("%1 megapixels").arg(rounded / 1e6)
                          : SizeChart::tr("%1 pixels").arg(toQString(formatCount(std::llround(rounded))));
}

void addPixelAxis(Sketch& sketch, const Scale& across, const QRectF& plot) {
    std::vector<std::pair<double, QString>> labels;
    for (const double tick : across.ticks(sketch.tickRoom())) {
        sketch.box({std::floor(across.place(tick)), plot.top(), 1, plot.height()}, sketch.look.shade(0.14));
        labels.emplace_back(across.place(tick),
                            tick >= 1e6
                                ? SizeChart::tr("%1 Mpx").arg(tick / 1e6)
                                : SizeChart::tr("%1 px").arg(toQString(formatCount(std::llround(tick)))));
    }
    sketch.axisLabels(labels, plot.bottom() + 2, sketch.small);
}

void addBreakEven(Sketch& sketch, double pixels, double x, const QRectF& plot) {
    QColor wash = sketch.look.accent;
    wash.setAlphaF(0.07F);
    sketch.box({QPointF(x, plot.top()), plot.bottomRight()}, wash);
    sketch.line({{x, plot.top()}, {x, plot.bottom()}}, sketch.look.text, 1, Qt::DashLine);
    const QString words = SizeChart::tr("the device pays from %1").arg(pixelsText(pixels));
    const TextStyle style = sketch.small.in(sketch.look.text);
    const double before = x - Sketch::gap - style.width(words);
    const double y = plot.top() + sketch.lineHeight() / 2 + 1;
    // The curves rise to the right, so the top is free on the left.
    if (before > plot.left()) {
        sketch.clearText({before, y}, words, style);
    } else {
        sketch.text({x + Sketch::gap, y}, Qt::AlignLeft, words, style, plot.right() - x - Sketch::gap);
    }
}

void addCurve(Sketch& sketch, const SizeSeries& series, const Curve& curve, int row, const Scale& across,
              const Scale& up) {
    QPolygonF places;
    for (int i = 0; i < std::ssize(series.points); ++i) {
        const SizePoint& point = series.points[i];
        const Timing& time = point.*curve.time;
        if (time.repeats == 0) {
            continue;
        }
        places << QPointF(across.place(point.pixels()), up.place(time.median));
        const bool compared = curve.time != &SizePoint::host && point.host.repeats > 0;
        const QString tooltip = Words::lines(
            {Words::joined({curve.key.text, toQString(point.shape.sizeText())}), Words::timing(time),
             compared ? SizeChart::tr("Against the host: %1").arg(Words::comparison(time, point.host))
                      : QString()});
        sketch.scene.items.push_back({curve.id + " " + QString::number(i),
                                      tooltip,
                                      {places.back() - QPointF(9, 9), QSizeF(18, 18)},
                                      row,
                                      i});
    }
    sketch.line(places, curve.key.colour, 1.75);
    for (const QPointF& place : places) {
        sketch.symbol(curve.key.symbol, place, 3.6, curve.key.colour);
    }
}

} // namespace

QStringList SizeChart::findings() const {
    const auto& points = series_.points;
    const SizePoint* largest = nullptr;
    for (const SizePoint& point : points) {
        largest = isRaced(point) ? &point : largest;
    }
    if (!largest) {
        return {tr("No size has been timed on both the device and the host yet.")};
    }
    const std::optional<double> pixels = series_.breakEvenPixels();
    QString verdict =
        tr("With its transfers, the device does not beat plain C++ at the largest size measured.");
    if (pixels) {
        verdict = *pixels <= std::ranges::find_if(points, isRaced)->pixels()
                      ? tr("With its transfers, the device beats plain C++ at every size.")
                      : tr("With its transfers, the device beats plain C++ from about %1.")
                            .arg(pixelsText(*pixels));
    }
    return QStringList{verdict, tr("At %1, the round trip takes %2 and the host %3: %4.")
                                    .arg(toQString(largest->shape.sizeText()),
                                         Words::duration(largest->roundTrip.median),
                                         Words::duration(largest->host.median),
                                         Words::comparison(largest->roundTrip, largest->host))} +
           Words::notes(series_.conditions);
}

QString SizeChart::conditions() const {
    return Words::conditions(series_.conditions,
                             tr("%1 images").arg(toQString(series_.conditions.image.shape.format.name())));
}

Scene SizeChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    const std::array<Curve, 3> curves{{
        {"host", &SizePoint::host, {Symbol::Triangle, look.reference, tr("plain C++ on the host")}},
        {"round-trip", &SizePoint::roundTrip, {Symbol::Square, look.quiet, tr("round trip")}},
        {"kernel", &SizePoint::kernel, {Symbol::Circle, look.accent, tr("kernel alone")}},
    }};
    Range pixels;
    Range times;
    for (const SizePoint& point : series_.points) {
        pixels.include(point.pixels());
        for (const Curve& curve : curves) {
            if ((point.*curve.time).repeats > 0) {
                times.include((point.*curve.time).median);
            }
        }
    }
    if (times.empty()) {
        return Sketch::notice(size, look,
                              tr("Timing images of many sizes shows where the device starts to pay."));
    }

    Sketch sketch(size, look);
    QRectF plot = sketch.plotBelow(
        sketch.heading(0, Words::brief(series_.conditions), {curves[0].key, curves[1].key, curves[2].key}));
    const Scale up = sketch.timeAxis(Spacing::Logarithmic, times, plot);
    const Scale across{
        Spacing::Logarithmic, {pixels.low / 1.3, pixels.high * 1.3}, plot.left(), plot.right()};
    addPixelAxis(sketch, across, plot);
    if (const std::optional<double> breakEven = series_.breakEvenPixels()) {
        addBreakEven(sketch, *breakEven, across.place(*breakEven), plot);
    }
    for (int row = 0; row < std::ssize(curves); ++row) {
        addCurve(sketch, series_, curves.at(row), row, across, up);
    }
    return std::move(sketch.scene);
}

} // namespace gridlens
