#pragma once

#include "gpu/core/results.hpp"

#include <QStringList>

// A lesson as plain values. Its texts are as the file has them; lessonText() translates one.
namespace gridlens {

inline constexpr std::size_t mostLessonChoices = 5;

/// What runs, on what, and how.
struct LessonSetup {
    QString image; ///< a sample image's name, or an absolute path
    std::vector<Step> steps;
    TransferMode transfer = TransferMode::Auto;
    bool roundTrips = false;
    bool fuses = false;
    bool onHost = false;
    bool fromCold = false; ///< time the host from opening the device to having the result

    bool operator==(const LessonSetup&) const = default;
};

/// One line of a step's table: one time of one setup.
struct LessonRow {
    enum class Time { Kernel, Upload, Download, RoundTrip, Copy };

    QString label;
    std::size_t setup = 0; ///< an index into LessonStep::measured
    Time time = Time::Kernel;
};

/// A choice that the lesson's author wrote.
struct LessonChoice {
    QString label;
    bool isRight = false;
};

struct LessonStep {
    /// Fastest and Slowest offer the rows as choices, the ratios offer ranges, Groups and WorkItems offer
    /// counts, and Choice offers the author's own. A step that asks Nothing only has its text.
    enum class Ask { Fastest, Slowest, Ratio, RatioToRecording, Groups, WorkItems, Choice, Nothing };

    QString text;
    QString question;
    QString explanation;
    LessonSetup shown; ///< what the window shows during this step
    std::vector<LessonSetup> measured;
    std::vector<LessonRow> rows;
    Ask ask = Ask::Fastest;
    std::vector<double> numbers;     ///< rising: the limits between the ranges, or the counts on offer
    QStringList show;                ///< the window's actions while the question stands
    QStringList reveal;              ///< the window's actions once the answer is revealed
    std::vector<RunResult> recorded; ///< a recorded run for each of `measured`, or none
    std::vector<LessonChoice> choices;
    QString exercise; ///< a shipped exercise's name, or an absolute path. Only a last step has one

    bool hasQuestion() const { return ask != Ask::Nothing; }
    bool isMeasured() const { return hasQuestion() && ask != Ask::Choice; }
    bool asksForRow() const { return ask == Ask::Fastest || ask == Ask::Slowest; }
    bool asksForCount() const { return ask == Ask::Groups || ask == Ask::WorkItems; }
    /// The number of choices on offer. The rows come with "no real difference".
    std::size_t choiceCount() const;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<LessonStep> steps;

    /// A step for each different kernel that the lesson holds. Each has its text and its headers.
    std::vector<Step> kernels() const;
};

/// The window's actions that a lesson may name, by their kinds. None changes a file or a stored setting.
struct LessonActions {
    static QStringList views();
    static QStringList pages();
    /// Toggles, which are on while a step names them and otherwise off.
    static QStringList switches();
    static QStringList commands();
};

} // namespace gridlens
