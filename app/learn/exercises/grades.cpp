#include "app/learn/exercises/grades.hpp"

#include "app/common/qt_text.hpp"
#include "app/io/csv_field.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/base/text.hpp"
#include "gpu/helper/kernel_check.hpp"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace gridlens {
namespace {

template <typename Submissions>
auto correctByTime(Submissions& submissions) {
    std::vector<decltype(submissions.data())> timed;
    for (auto& grade : submissions) {
        if (grade.mark.time) {
            timed.push_back(&grade);
        }
    }
    std::ranges::sort(timed, {},
                      [](const Grade* grade) { return std::pair(grade->mark.time->median, grade); });
    return timed;
}

/// Marks a file, and leaves its kernel in `kernel`.
Mark markFile(const Exercise& exercise, const DrawnCases& drawn, const DeviceInfo& device,
              const std::string& path, Step& kernel, double timeLimit, const Progress& progress) {
    try {
        kernel = readSubmission(path);
    } catch (const Error& error) {
        return markOfFailure(error, openGoals(exercise, device.type));
    }
    return markKernel(exercise, drawn, device, kernel, timeLimit, progress);
}

QJsonObject gradeJson(const Grade& grade, DeviceType device) {
    constexpr std::array states{"met", "missed", "unknown", "not-for-device"};
    const Mark& mark = grade.mark;
    QJsonArray goals;
    for (const GoalResult& result : mark.goals) {
        goals.append(
            QJsonObject{{"goal", toQString(goalNames.at(static_cast<std::size_t>(result.goal.kind)))},
                        {"text", toQString(goalText(result.goal, device).english())},
                        {"state", states.at(static_cast<std::size_t>(result.state))},
                        {"message", toQString(result.finding.english())}});
    }
    return {{"file", toQString(grade.file.path)},
            {"verdict", verdictName(mark.verdict)},
            {"message", toQString(mark.reason.english())},
            {"kernel_ns", mark.time ? QJsonValue(std::round(mark.time->median)) : QJsonValue()},
            {"place", mark.time ? QJsonValue(static_cast<int>(grade.place)) : QJsonValue()},
            {"tied", grade.isTied},
            {"goals_met", static_cast<int>(mark.goalsMet())},
            {"goals_set", static_cast<int>(mark.goalCount())},
            {"goals", goals}};
}

} // namespace

std::size_t Grades::correct() const {
    return std::ranges::count_if(submissions,
                                 [](const Grade& grade) { return grade.mark.verdict == Verdict::Correct; });
}

void Grades::rank() {
    Grade* leader = nullptr;
    std::size_t count = 0;
    for (Grade* grade : correctByTime(submissions)) {
        ++count;
        grade->isTied = leader != nullptr && grade->mark.time->tiedWith(*leader->mark.time);
        leader = grade->isTied ? leader : grade;
        grade->place = grade->isTied ? leader->place : count;
        leader->isTied = grade->isTied;
    }
}

Leaderboard Grades::leaderboard() const {
    Leaderboard board{exercise.shownWords().title, toQString(exercise.timed.text()), device, floorNs,
                      submissions.size()};
    for (const Grade* grade : correctByTime(submissions)) {
        board.standings.push_back(
            {toQString(grade->file.name), *grade->mark.time, grade->place, grade->isTied});
    }
    return board;
}

QByteArray Grades::json() const {
    QJsonArray all;
    for (const Grade& grade : submissions) {
        all.append(gradeJson(grade, device.type));
    }
    QJsonArray others;
    for (const std::string& path : skipped) {
        others.append(toQString(path));
    }
    return QJsonDocument(QJsonObject{{"format", 1},
                                     {"exercise", exercise.name},
                                     {"device", io::toJson(device)},
                                     {"floor_ns", std::round(floorNs)},
                                     {"submissions", all},
                                     {"skipped", others}})
        .toJson();
}

QByteArray Grades::csv() const {
    std::string text = "file,verdict,message,kernel_ns,place,tied,goals_met,goals_set,goals_missed\r\n";
    for (const Grade& grade : submissions) {
        const Mark& mark = grade.mark;
        std::vector<std::string> missed;
        for (const GoalResult& result : mark.goals) {
            if (result.state == GoalResult::State::Missed) {
                missed.push_back(goalText(result.goal, device.type).english() + ". " +
                                 result.finding.english());
            }
        }
        text += join({csvField(grade.file.name), verdictName(mark.verdict), csvField(mark.reason.english()),
                      mark.time ? formatFixed(mark.time->median, 0) : "",
                      mark.time ? std::to_string(grade.place) : "", grade.isTied ? "yes" : "no",
                      std::to_string(mark.goalsMet()), std::to_string(mark.goalCount()),
                      csvField(join(missed, " "))},
                     ",") +
                "\r\n";
    }
    return QByteArray::fromStdString(text);
}

Grades gradeSubmissions(const Exercise& exercise, const SubmittedFiles& files, const DeviceInfo& device,
                        double timeLimit, const Progress& progress, const Partial<Grades>& soFar) {
    oclgrindCommand({});
    const DrawnCases drawn = drawCases(exercise, device, progress);
    Grades grades{exercise, device, drawn.floorNs, {}, files.skipped};
    const std::size_t count = files.kernels.size();
    const auto advance = [&](std::size_t index, std::size_t round) {
        grades.rank();
        progress.advance(round == 0 ? 2 * (index + 1) : 2 * count + index + 1, 3 * count);
        if (soFar) {
            soFar(grades);
        }
    };
    std::vector<Step> kernels(count);
    for (std::size_t i = 0; i < count; ++i) {
        const SubmittedFile& file = files.kernels[i];
        grades.submissions.push_back(
            {file, markFile(exercise, drawn, device, file.path, kernels[i], timeLimit, {progress.stop})});
        advance(i, 0);
    }
    for (std::size_t i = 0; i < count && grades.correct() > 1; ++i) {
        if (Mark& mark = grades.submissions[i].mark; mark.time) {
            timeAgain(mark, drawn, device, kernels[i], timeLimit, {progress.stop});
        }
        advance(i, 1);
    }
    return grades;
}

} // namespace gridlens
