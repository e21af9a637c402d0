#include "app/io/results/result_trace.hpp"

#include "app/io/results/names.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridlens {
namespace {

double microseconds(std::uint64_t nanoseconds) {
    return static_cast<double>(nanoseconds) / 1000;
}

void addRun(QJsonArray& events, const RunResult& run, int process) {
    const auto add = [&](const char* phase, const QString& name, QJsonObject event) {
        event["ph"] = phase;
        event["name"] = name;
        event["pid"] = process;
        event["tid"] = process; // Perfetto expects thread ids to be unique across processes
        events.append(event);
    };
    const bool recorded = run.conditions.origin.kind == Origin::Kind::Recorded;
    const std::string title = run.label + ", " + run.conditions.device.name + (recorded ? " (recorded)" : "");
    add("M", "process_name", {{"args", QJsonObject{{"name", QString::fromStdString(title)}}}});
    add("M", "thread_name", {{"args", QJsonObject{{"name", "running"}}}});
    for (const Command& command : run.commands) {
        const QString name = QString::fromStdString(command.name);
        add("X", name,
            {{"cat", io::nameIn(io::commandNames, command.kind)},
             {"ts", microseconds(command.start)},
             {"dur", microseconds(command.end - command.start)},
             {"args", QJsonObject{{"step", static_cast<qint64>(command.step)},
                                  {"queued_us", microseconds(command.queued)},
                                  {"submitted_us", microseconds(command.submitted)}}}});
        // Waits overlap without nesting, which only asynchronous events may.
        const auto addWait = [&](const char* wait, std::uint64_t from, std::uint64_t to) {
            QJsonObject event{{"cat", "wait"},
                              {"id2", QJsonObject{{"local", "0x" + QString::number(events.size(), 16)}}},
                              {"ts", microseconds(from)},
                              {"args", QJsonObject{{"command", name}}}};
            add("b", wait, event);
            event["ts"] = microseconds(to);
            add("e", wait, event);
        };
        addWait("queued", command.queued, command.submitted);
        addWait("submitted", command.submitted, command.start);
    }
}

} // namespace

QByteArray resultsTrace(const std::vector<RunResult>& runs) {
    QJsonArray events;
    int process = 0;
    for (const RunResult& run : runs) {
        if (!run.commands.empty()) {
            addRun(events, run, ++process);
        }
    }
    return QJsonDocument(QJsonObject{{"displayTimeUnit", "ns"}, {"traceEvents", events}})
        .toJson(QJsonDocument::Compact);
}

} // namespace gridlens
