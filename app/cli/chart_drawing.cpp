// The inside of gridlens-charts.so.
#include "app/charts/chart_export.hpp"
#include "app/charts/sweep_chart.hpp"
#include "app/cli/chart_module.hpp"
#include "app/common/carried_fonts.hpp"
#include "gpu/base/error.hpp"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRawFont>

namespace gridlens::cli {
namespace {

void checkName(const QString& fileName) {
    chartFormatOf(fileName);
}

QByteArray drawSweep(const Sweep& sweep, const QString& fileName) {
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
    return exportChart(SweepChart(sweep), chartFormatOf(fileName));
}

} // namespace

extern "C" const ChartModule gridlensChartModule{checkName, drawSweep};

} // namespace gridlens::cli
