#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/late_device.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

using Fate = Candidate::Fate;

QJsonObject candidateJson(const Candidate& candidate) {
    constexpr std::array fates{"finalist", "dropped", "wrong", "unavailable"};
    QJsonObject json{{"variant", toQString(candidate.variant)},
                     {"wg", toQString(candidate.workGroup.text())},
                     {"default", candidate.isDefault},
                     {"fate", fates.at(static_cast<std::size_t>(candidate.fate))}};
    const Timing& time = candidate.time;
    if (candidate.fate == Fate::Finalist) {
        json["kernel_ns"] = qRound64(time.median);
        json["kernel_interval_ns"] = QJsonArray{qRound64(time.low), qRound64(time.high)};
        json["repeats"] = time.repeats;
    } else if (candidate.fate == Fate::Dropped) {
        json["estimate_ns"] = qRound64(time.median);
    } else {
        json["reason"] = toQString(candidate.reason.english());
    }
    return json;
}

void printTuningAsJson(const Tuning& tuning, const Request& request, const DeviceInfo& device) {
    QJsonArray candidates;
    for (const Candidate& candidate : tuning.candidates) {
        candidates.append(candidateJson(candidate));
    }
    Step shareable = request.steps.front();
    shareable.values = withoutFolders(shareable.values);
    printJson(QJsonDocument(QJsonObject{{"format", 1},
                                        {"device", io::toJson(device)},
                                        {"input", io::toJson(request.input.shape())},
                                        {"step", toQString(stepText(shareable))},
                                        {"saved", tuning.notSaved.empty()},
                                        {"winner", candidateJson(tuning.winner())},
                                        {"default", candidateJson(tuning.builtIn())},
                                        {"candidates", candidates}}));
}

std::string groupText(const WorkGroup& group) {
    return group.mode == WorkGroup::Mode::Fixed ? groupSizeText(group.size) : group.text();
}

Row candidateRow(const Candidate& candidate, const Candidate& winner) {
    const std::string name = candidate.variant + (candidate.isDefault ? " (default)" : "");
    const std::string group = groupText(candidate.workGroup);
    const std::string time = formatDuration(candidate.time.median);
    if (candidate.fate == Fate::Finalist) {
        const char* standing = candidate.time.tiedWith(winner.time) ? "tied" : "";
        return {name, group, time, &candidate == &winner ? "winner" : standing};
    }
    if (candidate.fate == Fate::Dropped) {
        return {name, group, "roughly " + time, "dropped early"};
    }
    return {name, group, "", (candidate.fate == Fate::Wrong ? "WRONG: " : "") + candidate.reason.english()};
}

std::string conclusion(const Tuning& tuning) {
    const Candidate& winner = tuning.winner();
    const Candidate& builtIn = tuning.builtIn();
    if (winner.isDefault) {
        return "None is clearly faster than the default, so auto keeps it.";
    }
    std::string text = winner.variant + " in groups of " + groupText(winner.workGroup) + " wins";
    if (builtIn.fate == Fate::Finalist) {
        text +=
            ", " + formatFixed(builtIn.time.median / winner.time.median, 2) + " times as fast as the default";
    }
    return text + (tuning.notSaved.empty() ? ". auto uses it from now on." : ".");
}

void printTuningAsTable(const Tuning& tuning, const Request& request, const DeviceInfo& device) {
    std::cout << "Device  " << device.name << " (" << deviceTypeName(device.type) << ")\n"
              << "Input   " << describe(request.input.shape()) << '\n'
              << "Step    " << stepText(request.steps.front()) << "\n\n";
    std::vector<Row> rows{{"Variant", "Work-group", "Time", "Result"}};
    std::set<std::string> shown;
    for (const Candidate& candidate : tuning.candidates) {
        const bool bestOfVariant = shown.insert(candidate.variant).second;
        if (bestOfVariant || candidate.fate == Fate::Finalist || candidate.fate == Fate::Wrong) {
            rows.push_back(candidateRow(candidate, tuning.winner()));
        }
    }
    printTable(rows, {2});
    std::cout << '\n'
              << tuning.candidates.size() << " candidates were tried, and the winner matches "
              << (haveReferences(request.steps) ? "the CPU reference.\n" : "the default's pixels.\n")
              << conclusion(tuning) << '\n';
}

int forgetWinners(const Arguments& arguments) {
    if (arguments.operands.size() > 1) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("tune --forget takes one operation's name, or nothing.")));
    }
    const std::string operation = arguments.operands.empty() ? "" : findOperation(arguments.operands[0]).name;
    const DeviceInfo device = givenDevice(arguments);
    const std::size_t count = Winners().forget(device, operation);
    if (arguments.json) {
        printJson(QJsonDocument(QJsonObject{
            {"format", 1}, {"device", io::toJson(device)}, {"forgotten", static_cast<qint64>(count)}}));
    } else {
        std::cout << "Forgot " << count << (count == 1 ? " choice" : " choices") << " for " << device.name
                  << ".\n";
    }
    return 0;
}

} // namespace

int tuneCommand(const Arguments& arguments) {
    if (arguments.forget) {
        return forgetWinners(arguments);
    }
    if (arguments.operands.size() != 2) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("tune needs an input and one step, as in: tune in.png linear:radius=7")));
    }
    const Step step = parseStep(arguments.operands[1]);
    if (step != Step{step.operation, step.values}) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("tune chooses variant and wg itself. Leave them out.")));
    }
    LateDevice device(arguments);
    const Request request = device.open(arguments, {step});
    Runner& runner = device.runner();
    const Tuning tuning = runner.tune(request, ProgressLine("Searching").progress());
    (arguments.json ? printTuningAsJson : printTuningAsTable)(tuning, request, runner.device());
    std::cout.flush();
    if (!tuning.notSaved.empty()) {
        printNote(tuning.notSaved);
        return 1;
    }
    return 0;
}

} // namespace gridlens::cli
