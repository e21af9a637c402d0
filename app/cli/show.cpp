#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/results_report.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_csv.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/results/result_trace.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/base/error.hpp"
#include "gpu/run/contenders.hpp"

namespace gridlens::cli {

int showCommand(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("show needs at least one result file.")));
    }
    if (arguments.chart) {
        loadChartModule().checkName(fromNativePath(*arguments.chart));
    } else if (!arguments.chartChoice.panel.empty() || arguments.chartChoice.logScale) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("--panel and --log-scale go with --chart.")));
    }
    protectUsersFiles(arguments, arguments.operands);
    ResultSet all;
    for (const std::string& path : arguments.operands) {
        all.append(readResultFile(fromNativePath(path)));
    }
    if (arguments.chart) {
        ResultSet named = all;
        for (RunResult& run : named.runs) {
            run.label = givenName(run);
        }
        const QString path = fromNativePath(*arguments.chart);
        saveBytes(path, loadChartModule().draw(named, arguments.chartChoice, path));
    }
    if (arguments.csv) {
        saveBytes(fromNativePath(*arguments.csv), resultsCsv(all));
    }
    if (arguments.trace) {
        saveBytes(fromNativePath(*arguments.trace), resultsTrace(all.runs));
    }
    if (arguments.json) {
        printResultsAsJson(all);
    } else {
        printResultsAsTable(all, arguments.chartChoice.axes);
    }
    return 0;
}

} // namespace gridlens::cli
