// The inside of gridlens-charts.so.
#include "app/charts/chart_export.hpp"
#include "app/charts/compare_chart.hpp"
#include "app/charts/curve_chart.hpp"
#include "app/charts/leaderboard_chart.hpp"
#include "app/charts/samples_chart.hpp"
#include "app/charts/size_chart.hpp"
#include "app/charts/sweep_chart.hpp"
#include "app/charts/timeline_chart.hpp"
#include "app/cli/chart_module.hpp"
#include "app/common/carried_fonts.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRawFont>

namespace gridlens::cli {
namespace {

void checkName(const QString& fileName) {
    chartFormatOf(fileName);
}

/// The result that NAME:N asks for, counted from 1.
template <typename Result>
const Result& numbered(const std::vector<Result>& results, const QString& panel) {
    const std::string name = panel.section(':', 0, 0).toStdString();
    const int number = panel.contains(':') ? panel.section(':', 1).toInt() : 1;
    if (results.empty()) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("The results hold nothing for the chart '%1'."), name));
    }
    if (number < 1 || number > std::ssize(results)) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("The results have %1:1 to %1:%2, but not '%3'."),
                                              name, results.size(), panel.toStdString()));
    }
    return results[number - 1];
}

std::unique_ptr<Chart> chartOf(const ResultSet& results, const ChartChoice& choice) {
    QString panel = toQString(choice.panel);
    if (panel.isEmpty()) {
        const QString withoutRuns = results.series.empty() || !results.sweeps.empty() ? "sweep" : "size";
        panel = results.runs.empty() ? withoutRuns : "compare";
    }
    std::vector<CompareChart::Bar> bars;
    bars.reserve(results.runs.size());
    for (const RunResult& run : results.runs) {
        bars.push_back({run, QString::number(bars.size()), toQString(run.label)});
    }
    const Spacing spacing = choice.logScale ? Spacing::Logarithmic : Spacing::Linear;
    const QString name = panel.section(':', 0, 0);
    if (panel == "compare" || panel == "round-trip") {
        numbered(bars, panel);
        const auto axes = QStringList{"operation", "image", "one"}.indexOf(toQString(choice.axes));
        return std::make_unique<CompareChart>(
            bars, CompareChart::Options{.spacing = spacing,
                                        .roundTrip = panel == "round-trip",
                                        .axes = static_cast<CompareChart::Axes>(axes)});
    }
    if (name == "curve") {
        return std::make_unique<CurveChart>(numbered(ValueCurve::among(bars), panel), spacing);
    }
    if (name == "sweep") {
        return std::make_unique<SweepChart>(numbered(results.sweeps, panel));
    }
    if (name == "size") {
        return std::make_unique<SizeChart>(numbered(results.series, panel));
    }
    if (name == "timeline") {
        return std::make_unique<TimelineChart>(numbered(results.runs, panel));
    }
    if (name == "samples") {
        const RunResult& run = numbered(results.runs, panel);
        return std::make_unique<SamplesChart>(run.kernel, run.conditions, toQString(run.label));
    }
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("There is no chart '%1'. %2"), choice.panel,
                        suggestName(choice.panel, {"compare", "round-trip", "curve", "sweep", "size",
                                                   "timeline", "samples"})));
}

template <typename MakeChart>
QByteArray drawWithFonts(const MakeChart& makeChart, const QString& fileName) {
    // Fonts need an application. It must not reach for a desktop, nor remark on the lack of one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    QLoggingCategory::setFilterRules("default.warning=false");
    useCarriedFonts();
    int count = 1;
    std::string name = "gridlens-cli";
    std::array<char*, 2> words{name.data(), nullptr};
    const QGuiApplication application(count, words.data());
    // Without any font, Qt still lists its aliases, and draws boxes.
    if (QRawFont::fromFont(Look::light().font).fontTable("cmap").isEmpty()) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("A chart needs a font, and none is installed. Try fonts-inter.")));
    }
    return exportChart(*makeChart(), chartFormatOf(fileName));
}

QByteArray draw(const ResultSet& results, const ChartChoice& choice, const QString& fileName) {
    return drawWithFonts([&] { return chartOf(results, choice); }, fileName);
}

QByteArray drawLeaderboard(const Leaderboard& board, const QString& fileName) {
    return drawWithFonts([&] { return std::make_unique<LeaderboardChart>(board); }, fileName);
}

} // namespace

extern "C" const ChartModule gridlensChartModule{checkName, draw, drawLeaderboard};

} // namespace gridlens::cli
