#include "app/learn/exercises/exercise_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/samples/samples.hpp"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gridlens {
namespace {

using io::JsonField;

constexpr int exerciseFormat = 1;
constexpr qsizetype mostExerciseItems = 20; ///< cases, hints, goals, values or languages

QString exerciseTextOf(const JsonField& field) {
    QString text = QString::fromStdString(field.lines()).trimmed();
    if (text.isEmpty()) {
        field.refuse(Message(GRIDLENS_TEXT("some words")));
    }
    return text;
}

ExerciseWords exerciseWordsOf(const JsonField& json) {
    ExerciseWords words{exerciseTextOf(json["title"]).simplified(), exerciseTextOf(json["statement"])};
    std::ranges::transform(json["hints"].items(mostExerciseItems), std::back_inserter(words.hints),
                           exerciseTextOf);
    return words;
}

bool namesKernelFile(const std::string& text) {
    return lowerCase(text).ends_with(".cl") || lowerCase(text).ends_with(".cu");
}

/// The step for a kernel file that the exercise at `path` names.
Step exerciseKernelAt(const JsonField& name, const QString& path) {
    const QString whole = QFileInfo(path).absoluteDir().filePath(QString::fromStdString(name.text()));
    if (!namesKernelFile(name.text()) || !QFileInfo(whole).isFile()) {
        name.refuse(Message(GRIDLENS_TEXT("the name of a .cl or .cu file, from the exercise's folder")));
    }
    const std::string file = toNativePath(whole);
    return {"kernel", {{"file", file}, {sourceKey, readKernelFile(file).text}}};
}

std::vector<Step> exerciseReferenceOf(const JsonField& field, const QString& path) {
    if (namesKernelFile(field.text())) {
        Step kernel = exerciseKernelAt(field, path);
        attachHeaders(kernel);
        return {kernel};
    }
    std::vector<Step> steps;
    for (const QString& word : exerciseTextOf(field).simplified().split(' ')) {
        steps.push_back(io::atPlaceOf(field, [&] { return parseStep(word.toStdString()); }));
    }
    if (!haveReferences(steps)) {
        field.refuse(Message(GRIDLENS_TEXT("built-in steps, or the name of a .cl or .cu file")));
    }
    return steps;
}

ExerciseCase exerciseCaseOf(const JsonField& json) {
    constexpr std::size_t mostBytes = 256 << 20;
    io::refuseOtherKeys(json, {"image", "most", "values"});
    const Message wanted(GRIDLENS_TEXT("a size and a format of at most 256 MiB, as in 37x19:rgb8"));
    ExerciseCase made{json["image"].parsed(
        [](const std::string& text) { return shapeOfSample("sample:noise:" + trimmed(text)); }, wanted)};
    if (made.shape.imageBytes() > mostBytes) {
        json["image"].refuse(wanted);
    }
    if (json["most"]) {
        made.most =
            static_cast<int>(json["most"].whole(0, made.shape.format.type == SampleType::U8 ? 255 : 65535));
    }
    for (const std::string& key : json["values"].keys(mostExerciseItems)) {
        made.values[key] = json["values"][QString::fromStdString(key)].number(-1e9, 1e9);
    }
    return made;
}

Goal exerciseGoalOf(const JsonField& json) {
    Goal goal{static_cast<Goal::Kind>(json["goal"].choice(goalNames))};
    std::vector<std::string> keys{"goal"};
    if (goal.kind >= Goal::Kind::Reads) {
        keys.emplace_back("most");
        goal.most = json["most"].number(0, 1e6);
    }
    if (goal.kind == Goal::Kind::Speed) {
        keys.emplace_back("most_on_cpu");
    }
    io::refuseOtherKeys(json, keys);
    if (json["most_on_cpu"]) {
        goal.mostOnCpu = json["most_on_cpu"].number(0, 1e6);
    }
    return goal;
}

void readExerciseCases(const JsonField& root, Exercise& exercise) {
    std::ranges::transform(root["cases"].items(mostExerciseItems), std::back_inserter(exercise.cases),
                           exerciseCaseOf);
    if (std::ranges::none_of(exercise.cases, &ExerciseCase::isSimulated)) {
        root["cases"].refuse(
            Message(GRIDLENS_TEXT("a list with a case of at most %1 pixels, to look for races"),
                    formatCount(ExerciseCase::mostSimulated)));
    }
    exercise.timed = root["timed"] ? exerciseCaseOf(root["timed"]) : exercise.cases.back();
    const std::string card = "sample:card:480x270:" + exercise.timed.shape.format.name();
    exercise.picture = root["picture"].orElse(QString::fromStdString(card)).text();
    if (!isSampleName(exercise.picture) || io::atPlaceOf(root["picture"], [&] {
                                               return shapeOfSample(exercise.picture);
                                           }).imageBytes() > 16 << 20) {
        root["picture"].refuse(Message(GRIDLENS_TEXT("a sample image of at most 16 MiB, as in %1"), card));
    }
    std::ranges::transform(root["inputs"].items(mostExerciseItems), std::back_inserter(exercise.inputs),
                           &JsonField::text);
}

Exercise exerciseFrom(const QString& path) {
    const JsonField root(io::parseJsonObject(io::readJsonBytes(path)));
    if (!root["type"].isText() || root["type"].text() != "exercise") {
        throw fileError(Message(
            GRIDLENS_TEXT("it is not an exercise file, which is an object whose \"type\" is \"exercise\".")));
    }
    io::refuseNewerFormat(root["format"], exerciseFormat);
    io::refuseOtherKeys(root, {"format", "type", "name", "title", "statement", "hints", "translations",
                               "starter", "cuda_starter", "reference", "inputs", "cases", "timed", "picture",
                               "tolerance", "goals"});
    Exercise exercise{QString::fromStdString(root["name"].text()), path, exerciseWordsOf(root)};
    static const QRegularExpression plainName("^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$");
    if (!exercise.name.contains(plainName)) {
        root["name"].refuse(Message(GRIDLENS_TEXT("up to 40 letters, digits and hyphens")));
    }
    for (const std::string& key : root["translations"].keys(mostExerciseItems)) {
        const JsonField words = root["translations"][QString::fromStdString(key)];
        io::refuseOtherKeys(words, {"title", "statement", "hints"});
        exercise.translations[QString::fromStdString(key)] = exerciseWordsOf(words);
    }
    const auto textAt = [&](const char* key) {
        return valueText(exerciseKernelAt(root[key], path).values.at(sourceKey));
    };
    exercise.starter = textAt("starter");
    exercise.cudaStarter = root["cuda_starter"] ? textAt("cuda_starter") : "";
    exercise.reference = exerciseReferenceOf(root["reference"], path);
    readExerciseCases(root, exercise);
    exercise.tolerance = root["tolerance"].orElse(0).number(0, 1e9);
    std::ranges::transform(root["goals"].items(mostExerciseItems), std::back_inserter(exercise.goals),
                           exerciseGoalOf);
    return exercise;
}

} // namespace

const std::vector<Exercise>& shippedExercises() {
    static const std::vector<Exercise> all = [] {
        std::vector<Exercise> exercises;
        for (const QFileInfo& folder : QDir(":/exercises").entryInfoList(QDir::Dirs, QDir::Name)) {
            exercises.push_back(exerciseFrom(folder.filePath() + "/exercise.json"));
        }
        return exercises;
    }();
    return all;
}

bool looksLikeExerciseFile(const QString& path) {
    static const QRegularExpression mark(R"re("type"\s*:\s*"exercise"|"statement"\s*:)re");
    return io::startOfJsonFile(path).contains(mark);
}

Exercise findExercise(const QString& nameOrPath) {
    std::vector<std::string> names;
    for (const Exercise& exercise : shippedExercises()) {
        if (exercise.name == nameOrPath) {
            return exercise;
        }
        names.push_back(exercise.name.toStdString());
    }
    const QFileInfo file(nameOrPath.startsWith(':') ? "./" + nameOrPath : nameOrPath);
    if (!file.exists() && !nameOrPath.contains('.') && !nameOrPath.contains('/')) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("There is no exercise '%1'. %2"), nameOrPath.toStdString(),
                            suggestName(nameOrPath.toStdString(), names)));
    }
    const QString path = file.absoluteFilePath() + (file.isDir() ? "/exercise.json" : "");
    return io::namingFailures(io::cannotOpen, io::nameOf(path), [&] { return exerciseFrom(path); });
}

} // namespace gridlens
