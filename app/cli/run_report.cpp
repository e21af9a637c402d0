#include "app/cli/run_report.hpp"

#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/base/text.hpp"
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

QJsonObject withDetails(QJsonObject json, const StepReport& step, bool remembered,
                        const std::optional<StepFinding>& finding) {
    QJsonArray launches;
    for (const Launch& launch : step.launches()) {
        launches.append(launchJson(launch));
    }
    json["remembered"] = remembered;
    json["kernel_ns"] = qRound64(step.kernelNs);
    json["bytes"] = static_cast<qint64>(step.bytes);
    json["launches"] = launches;
    if (step.fusedInto) {
        json["fused_into"] = static_cast<qint64>(*step.fusedInto);
    }
    if (finding) {
        QJsonArray numbers;
        std::ranges::copy(finding->numbers, std::back_inserter(numbers));
        json[toQString(finding->key)] = numbers;
    }
    return json;
}

/// Whether --verify found nothing wrong, but had no CPU reference for some step.
bool isUnchecked(const RunOutcome& outcome) {
    return outcome.agreement && outcome.agreement->agrees() && outcome.agreement->unchecked;
}

Row timeRow(const std::string& name, double bytes, double nanoseconds) {
    return {name, "", "", "", formatDuration(nanoseconds), formatBandwidth(bytes, nanoseconds)};
}

Row transferRow(const std::string& name, std::uint64_t bytes, double nanoseconds, const Report& report) {
    Row row = timeRow(name, static_cast<double>(bytes), nanoseconds);
    row[1] = transferModeName(report.transfer);
    if (report.zeroCopy) {
        row.back() = "no copy";
    }
    return row;
}

void addStepRows(std::vector<Row>& rows, const StepReport& step) {
    if (step.fusedInto) {
        rows.push_back({"+ " + step.plan.operation, "fused"});
        return;
    }
    const std::size_t first = rows.size();
    rows.push_back(timeRow(step.plan.operation, static_cast<double>(step.bytes), step.kernelNs));
    rows[first][1] = step.isFused() ? "fused" : step.plan.variant;
    rows.resize(first + step.launches().size(), Row(4));
    for (std::size_t i = 0; i < step.launches().size(); ++i) {
        const Launch& launch = step.launches()[i];
        rows[first + i][2] = launch.local ? groupSizeText(*launch.local) : "driver";
        rows[first + i][3] = launch.local ? formatCount(*launch.groups()) : "";
    }
}

std::string describeTiming(const Report& report, bool coldCache) {
    const Timing& time = report.kernel;
    const std::string total = (report.clock == ClockSource::Host ? "Host-clock time " : "Device time ") +
                              formatDuration(time.median) +
                              (coldCache ? " with a cold cache" : " with a warm cache");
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

void printRunAsJson(const RunOutcome& outcome, RunResult result) {
    const Report& report = outcome.report;
    result.conditions.notes = outcome.notes;
    QJsonObject json = io::toJson(result);
    QJsonArray steps;
    qint64 kernelNs = 0;
    for (const StepReport& step : report.steps) {
        steps.append(withDetails(json.value("steps")[steps.size()].toObject(), step,
                                 outcome.remembered.at(steps.size()), outcome.findings.at(steps.size())));
        kernelNs += qRound64(step.kernelNs);
    }
    json["format"] = io::resultFormat;
    json["output"] = io::toJson(report.output.shape());
    json["steps"] = steps;
    json["kernel_ns"] = kernelNs;
    json["bands"] = static_cast<qint64>(report.bands);
    json["regions"] = static_cast<qint64>(report.regions);
    if (outcome.device.isFar()) {
        json["link_ns"] = qRound64(report.linkNs);
    }
    if (outcome.agreement) {
        json["verify"] =
            QJsonObject{{"agrees", isUnchecked(outcome) ? QJsonValue() : outcome.agreement->agrees()},
                        {"no_reference", outcome.agreement->unchecked},
                        {"exact", outcome.agreement->exact()},
                        {"first", firstWrongJson(*outcome.agreement)},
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
    std::uint64_t between = 0; // the bytes that go down and up again between the steps
    for (std::size_t i = 1; report.roundTrips && i < report.steps.size(); ++i) {
        between += report.steps[i].plan.input.imageBytes();
    }
    const std::string times = report.roundTrips ? " × " + std::to_string(report.steps.size()) : "";
    rows.push_back(
        transferRow("upload" + times, outcome.input.imageBytes() + between, report.uploadNs, report));
    for (const StepReport& step : report.steps) {
        addStepRows(rows, step);
    }
    rows.push_back(transferRow("download" + times, report.output.shape().imageBytes() + between,
                               report.downloadNs, report));
    printTable(rows, {3, 4, 5});
    std::cout << '\n' << describeTiming(report, outcome.coldCache) << '\n';
    if (outcome.device.isFar()) {
        std::cout << "The link to " << outcome.device.far.host << " took " << formatDuration(report.linkNs)
                  << ", which no other time includes.\n";
    }
    for (std::size_t i = 0; i < report.steps.size(); ++i) {
        if (const std::optional<StepFinding>& finding = outcome.findings.at(i)) {
            std::cout << finding->sentence.english() << '\n';
        }
        if (outcome.remembered.at(i)) {
            std::cout << report.steps[i].plan.operation
                      << " ran as remembered from a search for the fastest.\n";
        }
    }
    if (isUnchecked(outcome)) {
        std::cout << "Your kernel has no reference, so its result was not checked. A '//@ check' line gives "
                     "it one.\n";
    } else if (outcome.agreement && outcome.agreement->agrees()) {
        std::cout << "The result matches " << referenceText(*outcome.agreement).english() << ' '
                  << (outcome.agreement->exact() ? "exactly.\n" : "within the tolerance.\n");
    }
}

} // namespace gridlens::cli
