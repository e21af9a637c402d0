#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/late_device.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results_report.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_file.hpp"
#include "gpu/base/text.hpp"

#include <iostream>

namespace gridlens::cli {
namespace {

ResultSet survey(Runner& runner, const Request& request, const std::vector<WorkGroup>& added,
                 const Progress& progress) {
    const std::size_t parts = request.steps.size() + 4;
    std::size_t part = 0;
    const auto nextPart = [&] { return progress.part(part++, parts); };
    ResultSet results;
    const auto compare = [&](const std::vector<Contender>& contenders) {
        std::ranges::move(runner.compare(contenders, nextPart(), {}), std::back_inserter(results.runs));
    };
    Request single = request;
    for (const Step& step : request.steps) {
        single.steps = {step};
        std::vector<Contender> contenders = allKernels(single);
        contenders.push_back(hostContender(single));
        compare(contenders);
    }
    single.steps = {request.steps.front()};
    results.sweeps = {runner.sweep(single, added, nextPart(), {})};
    results.series = {runner.sizeSeries(single, nextPart(), {})};
    results.profiles = {runner.profile(request.options.transfer, nextPart(), {})};
    compare(allTransfers(single));
    return results;
}

} // namespace

int surveyCommand(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    if (operands.size() < (arguments.pipeline ? 2 : 3)) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("survey needs an input, a result file and at least one step, as in: "
                                  "survey sample:card results.json flip-h")));
    }
    if (!lowerCase(operands[1]).ends_with(".json")) { // else a step could be taken for the file's name
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("The result file's name must end in .json, and '%1' does not."),
                            operands[1]));
    }
    const std::vector<Step> steps = givenSteps(arguments, 2);
    const QString path = fromNativePath(operands[1]);
    protectUsersFiles(arguments, {operands[0]}, steps, {{operands[1], SideOutput::Kind::Results}});

    LateDevice device(arguments);
    const Request request = device.open(arguments, steps);
    Runner& runner = device.runner();
    ResultSet results = survey(runner, request, arguments.addedGroups, ProgressLine("Measuring").progress());
    if (arguments.recorded) {
        for (Conditions* conditions : results.conditions()) {
            conditions->origin.kind = Origin::Kind::Recorded;
        }
    }
    writeResultFile(path, results);
    if (arguments.json) {
        printResultsAsJson(results);
    } else {
        printResultsAsTable(results, "operation");
    }
    std::cout.flush();
    while (runner.idle()) {
    }
    return 0;
}

} // namespace gridlens::cli
