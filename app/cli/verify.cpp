#include "gpu/verify/verify.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/platform/this_process.hpp"

#include <QJsonArray>

#include <cstdlib>
#include <iostream>

namespace gridlens::cli {
namespace {

struct Checked {
    VerifyCase test;
    CaseOutcome outcome;
};

std::vector<VerifyCase> chosenCases(const std::vector<std::string>& operations) {
    for (const std::string& name : operations) {
        if (findOperation(name).takesSource()) {
            throw Error(ErrorKind::Usage,
                        Message(GRIDLENS_TEXT("Your kernel has no CPU reference. Try the command check.")));
        }
    }
    std::vector<VerifyCase> cases = verifyCases();
    std::erase_if(cases, [&](const VerifyCase& test) {
        return !operations.empty() && std::ranges::count(operations, test.step.operation) == 0;
    });
    return cases;
}

QJsonObject caseJson(const Checked& checked) {
    const Agreement& agreement = checked.outcome.agreement;
    QJsonObject json{{"op", toQString(checked.test.step.operation)},
                     {"variant", toQString(checked.test.step.variant)},
                     {"step", toQString(stepText(checked.test.step))},
                     {"format", toQString(checked.test.format.name())},
                     {"runs", checked.outcome.runs}};
    if (!checked.outcome.unavailable.empty()) {
        json["unavailable"] = toQString(checked.outcome.unavailable.english());
        return json;
    }
    if (!checked.outcome.failure.empty()) {
        json["agrees"] = json["exact"] = false;
        json["failure"] = toQString(checked.outcome.failure.english());
        return json;
    }
    json["agrees"] = agreement.agrees();
    json["exact"] = agreement.exact();
    if (!agreement.agrees()) {
        json["first_difference"] = toQString(agreement.firstWrong.english());
    }
    return json;
}

const char* gradeOf(const Agreement& agreement, int runs) {
    if (runs == 0) {
        return "-";
    }
    return agreement.exact() ? "exact" : "close";
}

/// A row for each variant and a column for each format.
void printGrid(const std::vector<Checked>& all) {
    std::vector<Row> rows{{"Operation", "Variant"}};
    for (const PixelFormat& format : allPixelFormats) {
        rows[0].push_back(format.name());
    }
    for (auto checked = all.begin(); checked != all.end();) {
        const VerifyCase& first = checked->test;
        if (rows.back().size() == rows[0].size()) {
            rows.push_back({first.step.operation, first.step.variant});
        }
        Agreement cell;
        int runs = 0;
        bool failed = false;
        for (; checked != all.end() && checked->test.format == first.format; ++checked) {
            cell.include(checked->outcome.agreement);
            runs += checked->outcome.runs;
            failed = failed || !checked->outcome.failure.empty();
        }
        const char* grade = failed ? "FAILED" : gradeOf(cell, runs);
        rows.back().emplace_back(cell.agrees() ? grade : "WRONG");
    }
    printTable(rows);
    std::cout << "\n'close' is a result within its tolerance, '-' a variant that does not apply, and "
                 "'FAILED' one that the\n"
                 "device could not build or run.\n";
}

} // namespace

int verifyCommand(const Arguments& arguments) {
    const std::vector<VerifyCase> cases = chosenCases(arguments.operands);
    // PoCL would compile every kernel again for each work-group size, which takes five times as long.
    setEnvironmentDefault("POCL_WORK_GROUP_SPECIALIZATION", "0");
    const DeviceInfo device = givenDevice(arguments);
    const std::unique_ptr<Runner> runner = makeRunner(device, {}, RunnerUse::Verifying);
    std::vector<Checked> all;
    {
        const ProgressLine line("Verifying on " + device.name);
        for (const VerifyCase& test : cases) {
            line.progress().advance(all.size(), cases.size());
            all.push_back(
                {test, runCase(*runner, test, awkwardTrials(test, device, 120), arguments.options.transfer)});
        }
    }
    int passed = 0;
    int failed = 0;
    QJsonArray list;
    for (const Checked& checked : all) {
        list.append(caseJson(checked));
        if (!checked.outcome.agreement.agrees()) {
            ++failed;
            printNote(Message(GRIDLENS_TEXT("%1 in %2 is wrong: %3."), stepText(checked.test.step),
                              checked.test.format.name(), checked.outcome.agreement.firstWrong));
        } else if (!checked.outcome.failure.empty()) {
            ++failed;
            printNote(Message(GRIDLENS_TEXT("%1 in %2 could not run: %3"), stepText(checked.test.step),
                              checked.test.format.name(), checked.outcome.failure));
        } else if (checked.outcome.runs > 0) {
            ++passed;
        }
    }
    if (arguments.json) {
        printJson(QJsonDocument(QJsonObject{{"format", 1},
                                            {"device", io::toJson(device)},
                                            {"passed", passed},
                                            {"failed", failed},
                                            {"cases", list}}));
    } else {
        std::cout << "Device  " << device.name << "\n\n";
        printGrid(all);
        std::cout << passed << " cases agree with the CPU reference, and " << failed << " do not.\n";
    }
    return failed == 0 ? 0 : 1;
}

} // namespace gridlens::cli
