#include "app/gui/code/trace_words.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/run/tracing.hpp"
#include "app/session/session.hpp"
#include "app/widgets/colours.hpp"
#include "app/widgets/launch/item_words.hpp"
#include "app/widgets/trace/line_words.hpp"
#include "gpu/explain/slowness.hpp"

namespace gridlens {
namespace {

/// The selected step's time over that of a copy of as many bytes; 0 until both are measured.
double timesTheFloor(const Session& session) {
    const std::optional<Measurement>& measurement = session.run().measurement;
    const std::size_t index = enabledSteps(session.editor().pipeline(), session.editor().selected()).size();
    if (!measurement || index >= measurement->report.steps.size() || measurement->floorNs <= 0 ||
        measurement->report.steps[index].isFused()) {
        return 0;
    }
    const StepReport& step = measurement->report.steps[index];
    const auto copied = static_cast<double>(2 * session.document().picture->pixels.shape().imageBytes());
    return step.kernelNs / (measurement->floorNs * static_cast<double>(step.bytes) / copied);
}

} // namespace

QMap<int, CodeEditor::Remark> TraceWords::remarks(const Session& session, const QPalette& palette) {
    const Trace& trace = session.tracing().result()->trace;
    QMap<int, CodeEditor::Remark> remarks;
    for (const TraceStep& step :
         std::span(trace.steps).first(std::min(session.tracing().step() + 1, trace.steps.size()))) {
        if (!step.values.empty() && step.skipped == 0) {
            remarks[step.line] = {LineWords::values(step.values), quietText(palette)};
        }
    }
    for (const TracedLine& line : trace.lines) {
        const LineWords words = LineWords::of(line, trace.lanes);
        const QColor plain = words.isFrugal ? goodColour(palette) : quietText(palette);
        if (!words.remark.isEmpty()) {
            const QString values = remarks.value(line.line).text;
            remarks[line.line] = {words.remark + (values.isEmpty() ? "" : " · ") + values,
                                  words.isCostly ? warningColour(palette) : plain};
        }
    }
    return remarks;
}

QString TraceWords::cause(const Session& session) {
    constexpr double nearTheFloor = 1.2;
    const TraceResult& result = *session.tracing().result();
    const double ratio = timesTheFloor(session);
    const bool onGpu = session.device()->type == DeviceType::Gpu;
    const QString gap =
        ratio > 0 ? tr("%1× the time of a copy.").arg(ratio, 0, 'f', ratio < 10 ? 1 : 0) + ' ' : QString();
    if (ratio > 0 && ratio <= nearTheFloor && onGpu) {
        return (gap + tr("That is the floor: memory allows no more.")).toHtmlEscaped();
    }
    const SourceProblem cause = likeliestCause(result.trace, result.resources, result.groupItems());
    const QString link = QString(" <a href=\"%1\">%2</a>").arg(QString::number(cause.line), tr("Show it"));
    return (gap + (onGpu ? tr("Likeliest cause:") : tr("On a GPU:")) + ' ' + toQString(cause.message))
               .toHtmlEscaped() +
           (cause.line > 0 ? link : "");
}

QString TraceWords::subject(const Session& session) {
    const TraceResult& result = *session.tracing().result();
    const QString id =
        ItemWords::id({result.place.item.begin(), result.place.item.begin() + result.launch().dimensions});
    QStringList resources;
    for (const Message& phrase : describeResources(result.resources, result.groupItems())) {
        resources << toQString(phrase);
    }
    QStringList sentences{tr("Work-item %1; a model of the source as written.").arg(id),
                          tr("Uses: %1.").arg(resources.join(" · "))};
    if (!result.trace.isComplete) {
        sentences.back() = session.tracing().isRunning()
                               ? tr("It is in a long loop and still running; Esc stops it.")
                               : tr("It was stopped in a long loop.");
    }
    return sentences.join(' ');
}

} // namespace gridlens
