#include "app/learn/lesson_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/learn/lesson_runs.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/samples/samples.hpp"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gridlens {
namespace {

using namespace io;
using Ask = LessonStep::Ask;

constexpr int lessonFormat = 1;
constexpr qsizetype mostLessonSteps = 50;
constexpr qsizetype mostChoices = mostLessonChoices;
constexpr qsizetype mostRows = mostChoices - 1; // "no real difference" is a choice too

QString wordsOf(const JsonField& field) {
    QString words = QString::fromStdString(field.text()).simplified();
    if (words.isEmpty()) {
        field.refuse(Message(GRIDLENS_TEXT("some words")));
    }
    return words;
}

QString optionalWordsOf(const JsonField& field) {
    return QString::fromStdString(field.orElse("").text()).simplified();
}

std::vector<JsonField> itemsOf(const JsonField& list, qsizetype least, qsizetype most) {
    std::vector<JsonField> items = list.items(most);
    if (std::ssize(items) < least) {
        list.refuse(Message(GRIDLENS_TEXT("a list of %1 to %2 items"), least, most));
    }
    return items;
}

/// The path of a file that the lesson at `path` names, relative to the lesson's folder.
QString fileBeside(const QString& path, const JsonField& name) {
    const QString whole = QFileInfo(path).absoluteDir().filePath(QString::fromStdString(name.text()));
    if (!QFileInfo(whole).isFile()) {
        name.refuse(Message(GRIDLENS_TEXT("the name of a file, from the lesson's folder")));
    }
    return path.startsWith(":/") ? QDir::cleanPath(whole) : QFileInfo(whole).absoluteFilePath();
}

QString imageAt(const JsonField& field, const QString& path) {
    const std::string name = trimmed(field.text());
    if (!isSampleName(name)) {
        return fileBeside(path, field);
    }
    atPlaceOf(field, [&] { shapeOfSample(name); });
    return QString::fromStdString(name);
}

/// Reads a setup. What `json` leaves out stays as in `setup`.
LessonSetup setupOf(const JsonField& json, LessonSetup setup, const QString& path) {
    if (const JsonField image = json["image"]) {
        setup.image = imageAt(image, path);
    }
    if (json["pipeline"] || setup.steps.empty()) {
        setup.steps = enabledSteps(pipelineIn(json["pipeline"], path));
        if (setup.steps.empty()) {
            json["pipeline"].refuse(Message(GRIDLENS_TEXT("a list with a step that is switched on")));
        }
        // A lesson runs at a key press, with no chance to ask whether the user trusts a kernel.
        if (std::ranges::any_of(
                setup.steps, [](const Step& step) { return findOperation(step.operation).takesSource(); })) {
            throw Error(
                ErrorKind::File,
                Message(GRIDLENS_TEXT(
                            "at %1: A lesson runs only built-in operations, and this list holds a kernel."),
                        json["pipeline"].place()));
        }
    }
    if (const JsonField transfer = json["transfer"]) {
        setup.transfer = atPlaceOf(transfer, [&] { return parseTransferMode(trimmed(transfer.text())); });
    }
    setup.roundTrips = json["round_trips"].orElse(setup.roundTrips).flag();
    setup.fuses = json["fuse"].orElse(setup.fuses).flag();
    return setup;
}

void addRow(LessonStep& step, const JsonField& json, const QString& path) {
    refuseOtherKeys(json, {"label", "time", "image", "pipeline", "transfer", "round_trips", "fuse"});
    // The first five choices are LessonRow::Time. The last two need a run of another kind.
    constexpr std::size_t host = 5;
    constexpr std::size_t fromCold = 6;
    const std::size_t time = json["time"].orElse("kernel").choice(
        {"kernel", "upload", "download", "round-trip", "copy", "host", "from-cold"});
    LessonSetup setup = setupOf(json, step.shown, path);
    setup.onHost = time == host;
    setup.fromCold = time == fromCold;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(step.measured, setup) - step.measured.begin());
    if (index == step.measured.size()) {
        step.measured.push_back(setup);
    }
    step.rows.push_back(
        {wordsOf(json["label"]), index, static_cast<LessonRow::Time>(time < host ? time : 0)});
}

std::vector<double> numbersOf(const JsonField& list, bool counts) {
    std::vector<double> numbers;
    for (const JsonField& item : counts ? itemsOf(list, 2, mostChoices) : itemsOf(list, 1, mostChoices - 1)) {
        const double number = counts ? static_cast<double>(item.whole(1, 1e15)) : item.number(0.001, 1e9);
        if (!numbers.empty() && number <= numbers.back()) {
            item.refuse(Message(GRIDLENS_TEXT("above the number before it")));
        }
        numbers.push_back(number);
    }
    return numbers;
}

QStringList actionsOf(const JsonField& list) {
    const QStringList known = LessonActions::views() + LessonActions::pages() + LessonActions::switches() +
                              LessonActions::commands();
    std::vector<std::string> names(known.size());
    std::ranges::transform(known, names.begin(), &QString::toStdString);
    QStringList actions;
    for (const JsonField& item : list.items(known.size())) {
        actions << known.at(static_cast<qsizetype>(item.choice(names)));
    }
    return actions;
}

LessonStep lessonStepOf(const JsonField& json, const QString& path) {
    LessonStep step;
    step.ask = static_cast<Ask>(
        json["ask"].choice({"fastest", "slowest", "ratio", "ratio-to-recording", "groups", "work-items"}));
    const char* numbersKey = step.asksForCount() ? "counts" : "limits";
    std::vector<std::string> keys{"text",        "question", "explanation", "image", "pipeline", "transfer",
                                  "round_trips", "fuse",     "ask",         "rows",  "show",     "reveal"};
    if (!step.asksForRow()) {
        keys.emplace_back(numbersKey);
    }
    refuseOtherKeys(json, keys);
    step.text = optionalWordsOf(json["text"]);
    step.question = wordsOf(json["question"]);
    step.explanation = optionalWordsOf(json["explanation"]);
    step.shown = setupOf(json, {.image = "sample:card"}, path);
    const bool compares = step.asksForRow() || step.ask == Ask::Ratio;
    for (const JsonField& row : itemsOf(json["rows"], compares ? 2 : 1, mostRows)) {
        addRow(step, row, path);
    }
    if (!step.asksForRow()) {
        step.numbers = numbersOf(json[numbersKey], step.asksForCount());
    }
    step.show = actionsOf(json["show"]);
    step.reveal = actionsOf(json["reveal"]);
    return step;
}

Lesson lessonFrom(const QString& path, bool withRecording) {
    const JsonField root(parseJsonObject(readJsonBytes(path)));
    if (!root["type"].isText() || root["type"].text() != "lesson") {
        throw fileError(Message(
            GRIDLENS_TEXT("it is not a lesson file, which is an object whose \"type\" is \"lesson\".")));
    }
    refuseNewerFormat(root["format"], lessonFormat);
    refuseOtherKeys(root, {"format", "type", "title", "summary", "recording", "steps"});
    Lesson lesson{wordsOf(root["title"]), optionalWordsOf(root["summary"])};
    const ResultSet recording = withRecording && root["recording"]
                                    ? readResultFile(fileBeside(path, root["recording"]))
                                    : ResultSet();
    for (const JsonField& item : itemsOf(root["steps"], 1, mostLessonSteps)) {
        LessonStep& step = lesson.steps.emplace_back(lessonStepOf(item, path));
        step.recorded = recordingOf(step, recording.runs);
        if (withRecording && step.ask == Ask::RatioToRecording && step.recorded.empty()) {
            throw fileError(Message(GRIDLENS_TEXT("at %1: It needs a recording of this step's settings."),
                                    item["ask"].place()));
        }
    }
    return lesson;
}

} // namespace

QStringList shippedLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

bool looksLikeLessonFile(const QString& path) {
    static const QRegularExpression mark(R"re("type"\s*:\s*"lesson"|"question"\s*:)re");
    return startOfJsonFile(path).contains(mark);
}

Lesson readLessonFile(const QString& path) {
    return namingFailures(cannotOpen, nameOf(path), [&] { return lessonFrom(path, true); });
}

Lesson readLessonWithoutRecording(const QString& path) {
    return namingFailures(cannotOpen, nameOf(path), [&] { return lessonFrom(path, false); });
}

} // namespace gridlens
