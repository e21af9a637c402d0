#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/slowness.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/helper/tracer.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/program_text.hpp"
#include "gpu/tune/winners.hpp"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <iostream>

namespace gridlens::cli {
namespace {

QJsonValue tracedNumbersJson(const std::vector<double>& numbers) {
    QJsonArray all;
    for (const double number : numbers) {
        all.append(std::isfinite(number) ? QJsonValue(parseNumber(numbersText({number})).value())
                                         : toQString(formatNumber(number)));
    }
    return all.size() == 1 ? all.first() : QJsonValue(all);
}

QJsonObject tracedLineJson(const TracedLine& line) {
    const LineTraffic reads = lineTraffic(line, false);
    const LineTraffic writes = lineTraffic(line, true);
    return {{"line", line.line},
            {"active", line.active},
            {"passes", static_cast<qint64>(line.passes)},
            {"read_sectors", static_cast<qint64>(reads.sectors)},
            {"read_bytes", static_cast<qint64>(reads.bytesUsed)},
            {"write_sectors", static_cast<qint64>(writes.sectors)},
            {"write_bytes", static_cast<qint64>(writes.bytesUsed)},
            {"bank_ways", worstBankConflict(line).ways}};
}

void printTraceAsJson(const TraceResult& result, const SourceProblem& cause) {
    QJsonArray lines;
    QJsonArray values;
    for (const TracedLine& line : result.trace.lines) {
        lines.append(tracedLineJson(line));
    }
    for (const TraceStep& step : result.trace.steps) {
        for (const TracedValue& value : step.values) {
            values.append(QJsonObject{{"line", step.line},
                                      {"name", toQString(value.name)},
                                      {"value", tracedNumbersJson(value.numbers)}});
            if (step.skipped > 0) {
                QJsonObject last = values.last().toObject();
                last["after_steps"] = static_cast<qint64>(step.skipped);
                values.last() = last;
            }
        }
    }
    const auto told = [](const std::optional<std::size_t>& number) {
        return number ? QJsonValue(static_cast<qint64>(*number)) : QJsonValue();
    };
    const KernelResources& resources = result.resources;
    const std::optional<Occupancy> occupancy = occupancyOf(resources, result.groupItems());
    printJson(QJsonDocument(QJsonObject{
        {"format", 1},
        {"kernel", toQString(result.launch().kernel.name)},
        {"lanes", result.trace.lanes},
        {"complete", result.trace.isComplete},
        {"lines", lines},
        {"values", values},
        {"registers", told(resources.registers)},
        {"spill_bytes", told(resources.spillBytes)},
        {"local_bytes", told(resources.localBytes)},
        {"occupancy_percent", told(occupancy ? std::optional(occupancy->percent()) : std::nullopt)},
        {"cause", QJsonObject{{"line", cause.line > 0 ? cause.line : QJsonValue()},
                              {"message", toQString(cause.message.english())}}}}));
}

std::string trafficCell(const LineTraffic& traffic) {
    return traffic.sectors == 0
               ? ""
               : std::to_string(traffic.sectors) + " (" + std::to_string(traffic.percent()) + "%)";
}

std::string sourceCell(const std::vector<std::string>& source, int line) {
    return std::cmp_less_equal(line, source.size()) ? trimmed(source[line - 1]) : "";
}

void printValues(const Trace& trace) {
    constexpr int mostSteps = 40;
    int shown = 0;
    for (const TraceStep& step : trace.steps) {
        std::vector<std::string> values(step.values.size());
        std::ranges::transform(step.values, values.begin(), [](const TracedValue& value) {
            return value.name + " = " + numbersText(value.numbers);
        });
        if (!values.empty() && ++shown <= mostSteps) {
            std::cout << (step.skipped > 0 ? "after " + formatCount(step.skipped) + " more steps"
                                           : "line " + std::to_string(step.line))
                      << ": " << join(values, ", ") << '\n';
        }
    }
    std::cout << (shown > mostSteps ? "--json has the rest.\n" : "");
}

void printTraceAsTable(const TraceResult& result, const std::string& text, const SourceProblem& cause) {
    const Launch& launch = result.launch();
    std::cout << "The warp of work-item " << sizeLiteral(result.place.item, launch.dimensions) << " of "
              << launch.kernel.name << ", in groups of " << groupSizeText(*launch.local)
              << ", the first time that it runs each line.\n"
              << "This is a model of a GPU, and of the source as written. Sectors have 32 bytes, with the "
                 "share used.\n\n";
    const std::vector<std::string> source = split(text, '\n');
    std::vector<Row> rows{{"Line", "Active", "Sectors read", "Sectors written", "Bank ways", "Source"}};
    for (const TracedLine& line : result.trace.lines) {
        rows.push_back({std::to_string(line.line), std::to_string(line.active),
                        trafficCell(lineTraffic(line, false)), trafficCell(lineTraffic(line, true)),
                        line.local.empty() ? "" : std::to_string(worstBankConflict(line).ways),
                        sourceCell(source, line.line)});
    }
    printTable(rows, {0, 1, 2, 3, 4});
    std::cout << '\n';
    printValues(result.trace);
    std::vector<std::string> phrases;
    std::ranges::transform(describeResources(result.resources, result.groupItems()),
                           std::back_inserter(phrases), &Message::english);
    std::cout << "\nOn this device: " << join(phrases, "; ") << ".\n" << cause.message.english() << '\n';
}

} // namespace

int traceCommand(const Arguments& arguments) {
    if (arguments.operands.size() != 2 || !arguments.item) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("trace needs an input, one step and a work-item, as in: "
                                          "trace in.png kernel:file=mine.cl --item 40,12")));
    }
    const std::vector<Step> steps =
        withOpenedImages({parseStep(arguments.operands[1])}, {}, printNote, arguments.onLoss());
    const Request request{
        openImage(fromNativePath(arguments.operands[0]), heapAllocator(), {}, arguments.onLoss()).pixels,
        steps, arguments.options};
    const std::unique_ptr<Runner> runner = makeRunner(givenDevice(arguments), std::make_shared<Winners>());
    const TraceResult result = Tracer().traceItem(
        *runner, request, {static_cast<std::size_t>(arguments.launch - 1), *arguments.item}, {});
    const SourceProblem cause = likeliestCause(result.trace, result.resources, result.groupItems());
    if (arguments.json) {
        printTraceAsJson(result, cause);
    } else {
        printTraceAsTable(result,
                          result.plan.byUser() ? valueText(steps[0].values.at(sourceKey))
                                               : mainText(result.launch().kernel),
                          cause);
    }
    for (const SourceProblem& problem : result.problems) {
        printNote(problem.inFile(result.launch().kernel.file).message());
    }
    if (!result.trace.isComplete) {
        printNote(Message(GRIDLENS_TEXT(
            "The work-group was still running at the time limit, so the trace has only its start.")));
    }
    return 0;
}

} // namespace gridlens::cli
