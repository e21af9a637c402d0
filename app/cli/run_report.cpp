#include "app/cli/run_report.hpp"

#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/core/text.hpp"
#include "gpu/core/work_group.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

QJsonObject launchJson(const Launch& launch) {
    const auto sides = [&](const Size3& size) {
        QJsonArray array;
        for (int axis = 0; axis < launch.dimensions; ++axis) {
            array.append(static_cast<qint64>(size.at(axis)));
        }
        return array;
    };
    return {{"kernel", toQString(launch.kernel.name)},
            {"global", sides(launch.global())},
            {"local", launch.local ? QJsonValue(sides(*launch.local)) : QJsonValue()},
            {"groups", launch.local ? QJsonValue(static_cast<qint64>(*launch.groups())) : QJsonValue()}};
}

QJsonObject stepJson(const StepReport& step, bool remembered) {
    QJsonArray launches;
    for (const Launch& launch : step.plan.launches) {
        launches.append(launchJson(launch));
    }
    return {{"op", toQString(step.plan.operation)},
            {"variant", toQString(step.plan.variant)},
            {"remembered", remembered},
            {"kernel_ns", qRound64(step.kernelNs)},
            {"bytes", static_cast<qint64>(step.bytes)},
            {"launches", launches}};
}

Row timeRow(const std::string& name, double bytes, double nanoseconds) {
    return {name, "", "", "", formatDuration(nanoseconds), formatBandwidth(bytes, nanoseconds)};
}

void addStepRows(std::vector<Row>& rows, const StepReport& step) {
    const std::size_t first = rows.size();
    rows.push_back(timeRow(step.plan.operation, static_cast<double>(step.bytes), step.kernelNs));
    rows[first][1] = step.plan.variant;
    rows.resize(first + step.plan.launches.size(), Row(4));
    for (std::size_t i = 0; i < step.plan.launches.size(); ++i) {
        const Launch& launch = step.plan.launches[i];
        rows[first + i][2] = launch.local ? groupSizeText(*launch.local) : "driver";
        rows[first + i][3] = launch.local ? formatCount(*launch.groups()) : "";
    }
}

std::string describeTiming(const Report& report) {
    const Timing& time = report.kernel;
    const std::string total = (report.clock == ClockSource::Host ? "Host-clock time " : "Device time ") +
                              formatDuration(time.median);
    if (time.repeats == 1) {
        return total + ", from one run.";
    }
    const std::string median = total + ", median of " + std::to_string(time.repeats);
    const std::string doubt = time.hasInterval() ? " (not steady: " : " (from ";
    return time.steady()
               ? median + "."
               : median + doubt + formatDuration(time.low) + " to " + formatDuration(time.high) + ").";
}

} // namespace

void printRunAsJson(const RunOutcome& outcome) {
    const Report& report = outcome.report;
    QJsonArray steps;
    qint64 kernelNs = 0;
    for (const StepReport& step : report.steps) {
        steps.append(stepJson(step, outcome.remembered.at(steps.size())));
        kernelNs += qRound64(step.kernelNs);
    }
    QJsonArray notes;
    for (const Message& note : outcome.notes) {
        notes.append(toQString(note.english()));
    }
    QJsonObject json{
        {"format", 1},
        {"device", deviceJson(outcome.device)},
        {"input", shapeJson(outcome.input)},
        {"output", shapeJson(report.output.shape())},
        {"upload_ns", qRound64(report.uploadNs)},
        {"kernel_ns", kernelNs},
        {"download_ns", qRound64(report.downloadNs)},
        {"kernel_interval_ns", QJsonArray{qRound64(report.kernel.low), qRound64(report.kernel.high)}},
        {"repeats", report.kernel.repeats},
        {"steady", report.kernel.steady()},
        {"clock", report.clock == ClockSource::Host ? "host" : "events"},
        {"transfer", toQString(transferModeName(report.transfer))},
        {"bands", static_cast<qint64>(report.bands)},
        {"regions", static_cast<qint64>(report.regions)},
        {"steps", steps},
        {"notes", notes}};
    if (outcome.agreement) {
        json["verify"] = QJsonObject{{"agrees", outcome.agreement->agrees()},
                                     {"exact", outcome.agreement->exact()},
                                     {"wrong_samples", static_cast<qint64>(outcome.agreement->wrong)}};
    }
    printJson(QJsonDocument(json));
}

void printRunAsTable(const RunOutcome& outcome) {
    const Report& report = outcome.report;
    std::cout << "Device  " << outcome.device.name << " (" << deviceTypeName(outcome.device.type) << ")\n"
              << "Input   " << describe(outcome.input) << '\n'
              << "Result  " << describe(report.output.shape())
              << (outcome.savedAs.empty() ? "" : ", saved as " + outcome.savedAs) << "\n\n";
    std::vector<Row> rows{{"Step", "Variant", "Work-group", "Groups", "Time", "Speed"}};
    rows.push_back(timeRow("upload", static_cast<double>(outcome.input.imageBytes()), report.uploadNs));
    rows.back()[1] = transferModeName(report.transfer);
    for (const StepReport& step : report.steps) {
        addStepRows(rows, step);
    }
    rows.push_back(
        timeRow("download", static_cast<double>(report.output.shape().imageBytes()), report.downloadNs));
    rows.back()[1] = transferModeName(report.transfer);
    printTable(rows, {3, 4, 5});
    std::cout << '\n' << describeTiming(report) << '\n';
    for (std::size_t i = 0; i < report.steps.size(); ++i) {
        if (outcome.remembered.at(i)) {
            std::cout << report.steps[i].plan.operation
                      << " ran as remembered from a search for the fastest.\n";
        }
    }
    if (outcome.agreement && outcome.agreement->agrees()) {
        std::cout << "The result matches the CPU reference "
                  << (outcome.agreement->exact() ? "exactly.\n" : "within the float tolerance.\n");
    }
}

} // namespace gridlens::cli
