#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/native_path.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/learn/exercises/goals.hpp"
#include "gpu/base/text.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

void listExercises(bool asJson) {
    QJsonArray list;
    std::vector<Row> rows{{"Name", "Title"}};
    for (const Exercise& exercise : shippedExercises()) {
        list.append(QJsonObject{{"name", exercise.name}, {"title", exercise.words.title}});
        rows.push_back({exercise.name.toStdString(), exercise.words.title.toStdString()});
    }
    asJson ? printJson(QJsonDocument(list)) : printTable(rows);
}

void printExercise(const Exercise& exercise, bool asJson) {
    const ExerciseWords& words = exercise.words;
    QStringList goals;
    for (const Goal& goal : exercise.goals) {
        goals << toQString(goalText(goal, DeviceType::Gpu)) +
                     (goal.kind == Goal::Kind::Speed ? ", on a GPU" : "");
    }
    if (asJson) {
        printJson(QJsonDocument(QJsonObject{{"format", 1},
                                            {"name", exercise.name},
                                            {"title", words.title},
                                            {"statement", words.statement},
                                            {"goals", QJsonArray::fromStringList(goals)},
                                            {"hints", QJsonArray::fromStringList(words.hints)}}));
        return;
    }
    const auto section = [](const QString& heading, const QStringList& items) {
        return items.isEmpty() ? QString() : "\n\n" + heading + "\n- " + items.join("\n- ");
    };
    const QString text =
        words.title + "\n\n" + words.statement + section("Goals:", goals) + section("Hints:", words.hints);
    std::cout << printable(text.toStdString(), true) << '\n';
}

} // namespace

int exercisesCommand(const Arguments& arguments) {
    if (arguments.operands.size() > 1 || (arguments.operands.empty() && arguments.starter) ||
        (arguments.cuda && !arguments.starter)) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT(
                        "exercises takes one name or none, as in: exercises flip --starter --cuda")));
    }
    if (arguments.operands.empty()) {
        listExercises(arguments.json);
        return 0;
    }
    const Exercise exercise = findExercise(fromNativePath(arguments.operands[0]));
    const std::string& starter = arguments.cuda ? exercise.cudaStarter : exercise.starter;
    if (!arguments.starter) {
        printExercise(exercise, arguments.json);
    } else if (starter.empty()) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("The exercise has no starter in that language.")));
    } else if (arguments.json) {
        printJson(QJsonDocument(
            QJsonObject{{"format", 1}, {"name", exercise.name}, {"starter", toQString(starter)}}));
    } else {
        std::cout << starter;
    }
    return 0;
}

} // namespace gridlens::cli
