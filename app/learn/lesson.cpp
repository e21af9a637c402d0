#include "app/learn/lesson.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gridlens {

std::size_t LessonStep::choiceCount() const {
    if (asksForRow()) {
        return rows.size() + 1;
    }
    return asksForCount() ? numbers.size() : numbers.size() + 1;
}

QStringList LessonActions::views() {
    return {"result", "side-by-side", "wipe", "difference"};
}

QStringList LessonActions::pages() {
    return {"compare-tab", "sweep-tab",  "curve-tab", "size-tab",   "timeline-tab", "samples-tab",
            "memory-tab",  "source-tab", "calls-tab", "device-tab", "info-tab"};
}

QStringList LessonActions::switches() {
    return {"grid", "step-through", "enlarge", "round-trips", "log-scale"};
}

QStringList LessonActions::commands() {
    return {"run-from-cold", "all-kernels", "all-transfers",     "all-devices",  "sweep",
            "curve",         "image-sizes", "record-round-trip", "device-speeds"};
}

QString lessonText(const QString& text) {
    static const QRegularExpression size(R"((?<=\d) × (?=\d))"); // it must not be broken across lines
    return QCoreApplication::translate("Lessons", text.toUtf8().constData()).replace(size, "\u00A0×\u00A0");
}

} // namespace gridlens
