#include "app/learn/lesson_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/learn/lesson_kernels.hpp"
#include "app/learn/lesson_runs.hpp"
#include "gpu/base/text.hpp"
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
constexpr qsizetype longestPassage = 10'000;

/// What the reading of each step needs of the whole file.
struct LessonSource {
    QString path;
    LessonKernels kernels;
};

QString wordsOf(const JsonField& field) {
    QString words = QString::fromStdString(field.text()).simplified();
    if (words.isEmpty()) {
        field.refuse(Message(GRIDLENS_TEXT("some words")));
    }
    return words;
}

/// An optional text of any number of lines, which may hold code.
QString passageOf(const JsonField& field) {
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    QString text = QString::fromStdString(field.orElse("").lines());
    if (text.size() > longestPassage) {
        field.refuse(Message(GRIDLENS_TEXT("at most %1 characters long"), formatCount(longestPassage)));
    }
    return text.replace("\r\n", "\n").replace('\t', "    ").replace(control, " ").trimmed();
}

QString requiredPassageOf(const JsonField& field) {
    QString text = passageOf(field);
    if (text.isEmpty()) {
        field.refuse(Message(GRIDLENS_TEXT("some words")));
    }
    return text;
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

std::vector<Step> stepsAt(const JsonField& list, const LessonSource& source) {
    Pipeline pipeline = pipelineIn(list, source.path);
    const std::vector<JsonField> items = list.items(mostPipelineSteps);
    for (std::size_t i = 0; i < pipeline.size(); ++i) {
        if (pipeline[i].enabled) {
            source.kernels.complete(pipeline[i].step, items[i]["values"]);
        }
    }
    std::vector<Step> steps = enabledSteps(pipeline);
    if (steps.empty()) {
        list.refuse(Message(GRIDLENS_TEXT("a list with a step that is switched on")));
    }
    return steps;
}

/// Reads a setup. What `json` leaves out stays as in `setup`.
LessonSetup setupOf(const JsonField& json, LessonSetup setup, const LessonSource& source) {
    if (const JsonField image = json["image"]) {
        setup.image = imageAt(image, source.path);
    }
    if (json["pipeline"] || setup.steps.empty()) {
        setup.steps = stepsAt(json["pipeline"], source);
    }
    if (const JsonField transfer = json["transfer"]) {
        setup.transfer = atPlaceOf(transfer, [&] { return parseTransferMode(trimmed(transfer.text())); });
    }
    setup.roundTrips = json["round_trips"].orElse(setup.roundTrips).flag();
    setup.fuses = json["fuse"].orElse(setup.fuses).flag();
    return setup;
}

void addRow(LessonStep& step, const JsonField& json, const LessonSource& source) {
    refuseOtherKeys(json, {"label", "time", "image", "pipeline", "transfer", "round_trips", "fuse"});
    // The first five choices are LessonRow::Time. The last two need a run of another kind.
    constexpr std::size_t host = 5;
    constexpr std::size_t fromCold = 6;
    const std::size_t time = json["time"].orElse("kernel").choice(
        {"kernel", "upload", "download", "round-trip", "copy", "host", "from-cold"});
    LessonSetup setup = setupOf(json, step.shown, source);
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

std::vector<LessonChoice> choicesOf(const JsonField& list) {
    std::vector<LessonChoice> choices;
    for (const JsonField& item : itemsOf(list, 2, mostChoices)) {
        refuseOtherKeys(item, {"label", "right"});
        choices.push_back({wordsOf(item["label"]), item["right"].flag()});
    }
    if (std::ranges::none_of(choices, &LessonChoice::isRight)) {
        list.refuse(Message(GRIDLENS_TEXT("a list in which a choice has \"right\": true")));
    }
    return choices;
}

QString exerciseAt(const JsonField& field, const QString& path) {
    static const QRegularExpression shippedName("^[a-z][a-z0-9-]*$");
    const QString name = wordsOf(field);
    return name.contains(shippedName) ? name : fileBeside(path, field);
}

Ask askOf(const JsonField& json) {
    if (!json["ask"] && json["choices"]) {
        return Ask::Choice;
    }
    if (!json["ask"] && !json["question"] && !json["rows"]) {
        return Ask::Nothing;
    }
    return static_cast<Ask>(json["ask"].choice(
        {"fastest", "slowest", "ratio", "ratio-to-recording", "groups", "work-items", "choice"}));
}

const char* numbersKeyOf(const LessonStep& step) {
    return step.asksForCount() ? "counts" : "limits";
}

/// The keys that a step of this kind may have.
std::vector<std::string> keysOfKind(const LessonStep& step) {
    std::vector<std::string> keys{"text", "image", "pipeline", "transfer", "round_trips", "fuse", "show"};
    if (!step.hasQuestion()) {
        keys.insert(keys.end(), {"exercise", "question"}); // the second is only there to be suggested
        return keys;
    }
    keys.insert(keys.end(),
                {"question", "ask", "explanation", "reveal", step.isMeasured() ? "rows" : "choices"});
    if (step.isMeasured() && !step.asksForRow()) {
        keys.emplace_back(numbersKeyOf(step));
    }
    return keys;
}

void addMeasurement(LessonStep& step, const JsonField& json, const LessonSource& source) {
    const bool compares = step.asksForRow() || step.ask == Ask::Ratio;
    for (const JsonField& row : itemsOf(json["rows"], compares ? 2 : 1, mostRows)) {
        addRow(step, row, source);
    }
    if (!step.asksForRow()) {
        step.numbers = numbersOf(json[numbersKeyOf(step)], step.asksForCount());
    }
}

/// A step that measures nothing goes on showing what it leaves out, as it was `before`.
LessonStep lessonStepOf(const JsonField& json, const LessonSetup& before, const LessonSource& source) {
    LessonStep step;
    step.ask = askOf(json);
    if (json["exercise"] && step.hasQuestion()) {
        throw fileError(
            Message(GRIDLENS_TEXT("at %1: An exercise needs a step of its own, with no question."),
                    json["exercise"].place()));
    }
    refuseOtherKeys(json, keysOfKind(step));
    step.text = step.hasQuestion() ? passageOf(json["text"]) : requiredPassageOf(json["text"]);
    step.question = step.hasQuestion() ? requiredPassageOf(json["question"]) : QString();
    step.explanation = passageOf(json["explanation"]);
    step.shown = setupOf(json, step.isMeasured() ? LessonSetup{.image = "sample:card"} : before, source);
    if (step.isMeasured()) {
        addMeasurement(step, json, source);
    } else if (step.hasQuestion()) {
        step.choices = choicesOf(json["choices"]);
    } else if (json["exercise"]) {
        step.exercise = exerciseAt(json["exercise"], source.path);
    }
    step.show = actionsOf(json["show"]);
    step.reveal = step.isMeasured() || json["reveal"] ? actionsOf(json["reveal"]) : step.show;
    return step;
}

Lesson lessonFrom(const QString& path, bool withRecording) {
    const JsonField root(parseJsonObject(readJsonBytes(path)));
    if (!root["type"].isText() || root["type"].text() != "lesson") {
        throw fileError(Message(
            GRIDLENS_TEXT("it is not a lesson file, which is an object whose \"type\" is \"lesson\".")));
    }
    refuseNewerFormat(root["format"], lessonFormat);
    refuseOtherKeys(root, {"format", "type", "title", "summary", "recording", "kernels", "steps"});
    Lesson lesson{wordsOf(root["title"]), passageOf(root["summary"])};
    const LessonSource source{path, LessonKernels(root["kernels"], path)};
    const ResultSet recording = withRecording && root["recording"]
                                    ? readResultFile(fileBeside(path, root["recording"]))
                                    : ResultSet();
    const std::vector<JsonField> items = itemsOf(root["steps"], 1, mostLessonSteps);
    LessonSetup before{.image = "sample:card", .steps = {{"copy"}}};
    for (const JsonField& item : items) {
        if (item["exercise"] && &item != &items.back()) {
            throw fileError(Message(GRIDLENS_TEXT("at %1: Only a lesson's last step may have an exercise."),
                                    item["exercise"].place()));
        }
        LessonStep& step = lesson.steps.emplace_back(lessonStepOf(item, before, source));
        before = step.shown;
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
    std::ranges::sort(paths, {}, [](const QString& path) { // "10-" comes after "9-"
        return QFileInfo(path).fileName().section('-', 0, 0).toInt();
    });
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
