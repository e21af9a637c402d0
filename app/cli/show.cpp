#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/results_report.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_csv.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/results/result_trace.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/base/error.hpp"

namespace gridlens::cli {

int showCommand(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("show needs at least one result file.")));
    }
    protectUsersFiles(arguments, arguments.operands);
    ResultSet all;
    for (const std::string& path : arguments.operands) {
        all.append(readResultFile(fromNativePath(path)));
    }
    if (arguments.csv) {
        saveBytes(fromNativePath(*arguments.csv), resultsCsv(all));
    }
    if (arguments.trace) {
        saveBytes(fromNativePath(*arguments.trace), resultsTrace(all.runs));
    }
    (arguments.json ? printResultsAsJson : printResultsAsTable)(all);
    return 0;
}

} // namespace gridlens::cli
