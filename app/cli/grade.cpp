#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/output.hpp"
#include "app/io/native_path.hpp"
#include "app/io/save_bytes.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/learn/exercises/grades.hpp"
#include "gpu/base/text.hpp"

#include <iostream>

namespace gridlens::cli {
namespace {

void printGrades(const Grades& grades) {
    std::vector<Row> rows{{"File", "Verdict", "Goals", "Time", "Place", "Reason"}};
    for (const auto& [file, mark, place, isTied] : grades.submissions) {
        std::string reason = mark.reason.english();
        for (const GoalResult& result : mark.goals) {
            if (mark.time && result.isOpen()) {
                reason += " Not met: " + goalText(result.goal, grades.device.type).english() + ". " +
                          result.finding.english();
            }
        }
        rows.push_back({file.name, verdictName(mark.verdict),
                        std::to_string(mark.goalsMet()) + "/" + std::to_string(mark.goalCount()),
                        mark.time ? formatDuration(mark.time->median) : "",
                        mark.time ? std::to_string(place) + (isTied ? "=" : " ") : "", reason});
    }
    printTable(rows, {2, 3, 4});
    std::cout << '\n'
              << grades.correct() << " of " << grades.submissions.size() << " correct. Times are for "
              << grades.exercise.timed.text() << " on " << grades.device.name << ", where a copy takes "
              << formatDuration(grades.floorNs) << ".\n";
    for (const std::string& path : grades.skipped) {
        std::cout << "Not a kernel, so skipped: " << printable(path) << '\n';
    }
}

} // namespace

int gradeCommand(const Arguments& arguments) {
    if (arguments.operands.size() < 2) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT(
                        "grade needs an exercise and files or folders, as in: grade flip handed-in")));
    }
    const Exercise exercise = findExercise(fromNativePath(arguments.operands[0]));
    const SubmittedFiles files = findSubmissions({arguments.operands.begin() + 1, arguments.operands.end()});
    if (arguments.chart) {
        loadChartModule().checkName(fromNativePath(*arguments.chart));
    }
    protectUsersFiles(arguments, arguments.operands);
    const Grades grades = gradeSubmissions(exercise, files, givenDevice(arguments),
                                           arguments.options.timeLimit, ProgressLine("Marking").progress());
    arguments.json ? printJson(grades.json()) : printGrades(grades);
    std::cout.flush();
    if (arguments.csv) {
        saveBytes(fromNativePath(*arguments.csv), grades.csv());
    }
    if (arguments.chart) {
        const QString path = fromNativePath(*arguments.chart);
        saveBytes(path, loadChartModule().drawLeaderboard(grades.leaderboard(), path));
    }
    return grades.correct() == grades.submissions.size() ? 0 : 1;
}

} // namespace gridlens::cli
