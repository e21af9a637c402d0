#include "app/charts/curve_chart.hpp"

#include "app/charts/run_labels.hpp"
#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"

#include <ranges>
#include <set>

namespace gridlens {
namespace {

/// Indices of runs, by the value of the number that varies.
using RunOfValue = std::map<double, std::size_t>;

/// Runs that were asked for in one way on one device, by the file that they were read from.
using RunsByFile = std::map<std::string, RunOfValue>;

/// Files that each hold other values make one line. Files that share a value are taken for other computers.
RunsByFile joinedIfApart(const RunsByFile& files) {
    RunOfValue all;
    for (const auto& [file, runs] : files) {
        for (const auto& run : runs) {
            if (!all.insert(run).second) {
                return files;
            }
        }
    }
    return {{{}, all}};
}

/// Adds a line for each file that has two values or more, under the index of its latest run.
void addLines(const RunsByFile& files, const std::vector<RunVerdicts::Bar>& bars,
              std::map<std::size_t, ValueCurve::Line>& lines) {
    for (const auto& [file, runs] : files) {
        if (runs.size() > 1) {
            ValueCurve::Line& line = lines[std::ranges::max(runs | std::views::values)];
            for (const auto& [value, run] : runs) {
                line.points[value] = bars[run];
            }
        }
    }
}

bool mayBeOnACurve(const RunResult& run) {
    constexpr std::size_t mostValues = 500; // each value costs a copy of all others
    std::size_t values = 0;
    for (const Step& step : run.conditions.ran) {
        values += step.values.size() + 1;
    }
    return (run.state == ResultState::Measured || run.state == ResultState::Dropped) && run.wrong.empty() &&
           !run.conditions.image.fingerprint.empty() && values <= mostValues;
}

/// Names each line after what all of its runs have in common.
void nameLines(ValueCurve& curve) {
    std::vector<RunResult> asked;
    std::vector<const RunResult*> runs;
    asked.reserve(curve.lines.size());
    for (const ValueCurve::Line& line : curve.lines) {
        RunResult& run = asked.emplace_back(line.points.begin()->second.run);
        Conditions& shared = run.conditions;
        for (const auto& [value, bar] : line.points) {
            const Conditions& own = bar.run.conditions;
            shared.origin.file = own.origin.file == shared.origin.file ? own.origin.file : "";
            for (std::size_t i = 0; i < shared.ran.size(); ++i) {
                Step& step = shared.ran[i];
                step.variant = own.ran[i].variant == step.variant ? step.variant : std::string(autoVariant);
                step.workGroup = own.ran[i].workGroup == step.workGroup ? step.workGroup : WorkGroup();
            }
        }
        shared.ran[curve.step].values.erase(curve.parameter);
        runs.push_back(&run);
    }
    const RunLabels names(runs, false);
    for (qsizetype i = 0; i < names.labels.size(); ++i) {
        curve.lines[i].label = Words::joined({names.labels[i], Words::originTag(asked[i].conditions)});
    }
    curve.conditions =
        Words::joined({names.heading, asked.size() == 1 ? Words::originTag(asked[0].conditions) : QString()});
}

QString numberText(double value) {
    return QString::number(value, 'g', 6);
}

} // namespace

std::vector<ValueCurve> ValueCurve::among(const std::vector<RunVerdicts::Bar>& bars) {
    using LineKey = std::tuple<Origin::Kind, bool, int, std::string, bool, TransferMode, QString>;
    std::map<std::tuple<std::string, std::size_t, std::string>, std::map<LineKey, RunsByFile>> found;
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const RunResult& run = bars[i].run;
        const Conditions& how = run.conditions;
        const bool counts = mayBeOnACurve(run);
        const LineKey line{how.origin.kind,
                           run.onHost,
                           how.device.index,
                           how.device.name,
                           how.coldCache,
                           how.transfer,
                           Words::variants({.asked = how.asked}) + Words::workGroups({.asked = how.asked})};
        for (std::size_t step = 0; counts && step < how.ran.size(); ++step) {
            for (const auto& [name, value] : how.ran[step].values) {
                if (const double* number = std::get_if<double>(&value)) {
                    Conditions others{.image = how.image, .ran = how.ran};
                    others.ran[step].values.erase(name);
                    found[{stepsKeyOf(others) + hashesOf(others) + imageKeyOf(others), step, name}][line]
                         [how.origin.file][*number] = i;
                }
            }
        }
    }
    std::multimap<std::size_t, ValueCurve> byLatestRun;
    for (const auto& [key, ways] : found) {
        std::map<std::size_t, Line> lines; // by their latest runs
        for (const auto& [way, files] : ways) {
            addLines(joinedIfApart(files), bars, lines);
        }
        if (!lines.empty()) {
            ValueCurve curve{std::get<1>(key), std::get<2>(key)};
            std::ranges::move(lines | std::views::values, std::back_inserter(curve.lines));
            nameLines(curve);
            byLatestRun.emplace(lines.rbegin()->first, std::move(curve));
        }
    }
    std::vector<ValueCurve> curves;
    std::ranges::move(byLatestRun | std::views::values, std::back_inserter(curves));
    return curves;
}

QStringList CurveChart::findings() const {
    if (curve_.lines.empty()) {
        return {tr("No two runs differ in one value alone yet.")};
    }
    QStringList all;
    for (const ValueCurve::Line& line : curve_.lines | std::views::reverse | std::views::take(3)) {
        const auto& [low, first] = *line.points.begin();
        const auto& [high, last] = *line.points.rbegin();
        const Timing& from = first.run.kernel;
        const Timing& to = last.run.kernel;
        const QString found =
            tr("From %1 %2 to %3, the time goes from %4 to %5: %6.")
                .arg(toQString(curve_.parameter), numberText(low), numberText(high),
                     Words::duration(from.median), Words::duration(to.median), Words::comparison(to, from));
        all << (curve_.lines.size() > 1 ? line.label + ": " + found : found);
    }
    return all;
}

QString CurveChart::conditions() const {
    return curve_.conditions;
}

Scene CurveChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    if (curve_.lines.empty()) {
        return Sketch::notice(size, look,
                              tr("Runs that differ in one value, such as a radius, make a curve here."));
    }
    const std::array symbols{Symbol::Circle, Symbol::Square, Symbol::Triangle, Symbol::Diamond, Symbol::Star};
    const std::array colours{look.accent, look.reference, look.quiet};
    std::vector<Key> keys;
    Range times = spacing_ == Spacing::Linear ? Range{0, 0} : Range();
    std::set<double> values;
    for (const ValueCurve::Line& line : curve_.lines) {
        keys.push_back(
            {symbols.at(keys.size() % symbols.size()), colours.at(keys.size() % colours.size()), line.label});
        for (const auto& [value, bar] : line.points) {
            values.insert(value);
            times.include(std::max(bar.run.kernel.median, 1.0));
        }
    }
    Sketch sketch(size, look);
    QRectF plot =
        sketch.plotBelow(sketch.heading(0, curve_.conditions, keys.size() > 1 ? keys : std::vector<Key>()));
    plot.setBottom(plot.bottom() - sketch.lineHeight());
    const Scale up = sketch.timeAxis(spacing_, times, plot);
    const double inset = 2 * sketch.lineHeight();
    const Scale across{*values.begin() > 0 ? spacing_ : Spacing::Linear,
                       {*values.begin(), *values.rbegin()},
                       plot.left() + inset,
                       plot.right() - inset};
    std::vector<std::pair<double, QString>> labels;
    for (const double value : values) {
        sketch.box({std::floor(across.place(value)), plot.bottom(), 1, 4}, look.quiet);
        labels.emplace_back(across.place(value), numberText(value));
    }
    sketch.axisLabels(labels, plot.bottom() + 4, sketch.small);
    sketch.text({plot.center().x(), plot.bottom() + 1.5 * sketch.lineHeight() + 2}, Qt::AlignHCenter,
                toQString(curve_.parameter), sketch.normal, plot.width());

    const double radius = look.font.pixelSize() * 0.3;
    for (int row = 0; row < std::ssize(keys); ++row) {
        QPolygonF places;
        for (const auto& [value, bar] : curve_.lines[row].points) {
            places << QPointF(across.place(value), up.place(bar.run.kernel.median));
            const QString tooltip =
                Words::lines({toQString(curve_.parameter) + " " + numberText(value),
                              Words::timing(bar.run.kernel), RunLabels::settingsOf(bar.run)});
            sketch.scene.items.push_back({bar.id,
                                          tooltip,
                                          {places.back() - QPointF(9, 9), QSizeF(18, 18)},
                                          row,
                                          static_cast<int>(places.size())});
        }
        sketch.line(places, keys[row].colour, radius / 2);
        for (const QPointF& place : places) {
            sketch.symbol(keys[row].symbol, place, radius, keys[row].colour);
        }
    }
    return std::move(sketch.scene);
}

} // namespace gridlens
