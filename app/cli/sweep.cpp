#include "app/cli/chart_module.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/late_device.hpp"
#include "app/cli/output.hpp"
#include "app/cli/sweep_report.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_csv.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/operations/step_text.hpp"

#include <iostream>

namespace gridlens::cli {

int sweepCommand(const Arguments& arguments) {
    if (arguments.operands.size() != 2) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("sweep needs an input and one step, as in: sweep "
                                                            "sample:card flip-h:variant=naive")));
    }
    const Step step = parseStep(arguments.operands[1]);
    std::vector<WorkGroup> added = arguments.addedGroups;
    added.push_back(step.workGroup);
    if (arguments.chart) {
        loadChartModule().checkName(fromNativePath(*arguments.chart));
    }
    protectUsersFiles(arguments, {arguments.operands[0]}, {step});
    LateDevice device(arguments);
    const Request request = device.open(arguments, {step});
    Runner& runner = device.runner();
    const Sweep sweep = runner.sweep(request, added, ProgressLine("Sweeping").progress(), {});

    std::ranges::for_each(sweep.conditions.notes, printNote);
    (arguments.json ? printSweepAsJson : printSweepAsGrid)(sweep);
    std::cout.flush();
    if (arguments.csv) {
        saveBytes(fromNativePath(*arguments.csv), resultsCsv({.sweeps = {sweep}}));
    }
    while (runner.idle()) {
    }
    if (arguments.chart) {
        const QString path = fromNativePath(*arguments.chart);
        saveBytes(path, loadChartModule().draw({.sweeps = {sweep}}, {}, path));
    }
    return 0;
}

} // namespace gridlens::cli
