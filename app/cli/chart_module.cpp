#include "app/cli/chart_module.hpp"

#include "gpu/base/error.hpp"
#include "gpu/platform/this_process.hpp"

namespace gridlens::cli {

const ChartModule& loadChartModule() {
    try {
        return *static_cast<const ChartModule*>(loadFromModule("gridlens-charts.so", "gridlensChartModule"));
    } catch (const Error& error) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("Charts cannot be drawn here: %1"), error.message()));
    }
}

} // namespace gridlens::cli
