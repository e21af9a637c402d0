#pragma once

#include "gpu/core/results.hpp"

#include <QStringList>

// A lesson as plain values. Its texts are as the file has them; lessonText() translates one.
namespace gridlens {

inline constexpr std::size_t mostLessonChoices = 5;

/// What runs, on what, and how.
struct LessonSetup {
    QString image; ///< a sample's name, or a whole path
    std::vector<Step> steps;
    TransferMode transfer = TransferMode::Auto;
    bool roundTrips = false;
    bool onHost = false;
    bool fromCold = false; ///< the host's time from opening the device to having the result

    bool operator==(const LessonSetup&) const = default;
};

/// One line of a step's table: one time of one setup.
struct LessonRow {
    enum class Time { Kernel, Upload, Download, RoundTrip, Copy };

    QString label;
    std::size_t setup = 0; ///< in LessonStep::measured
    Time time = Time::Kernel;
};

struct LessonStep {
    /// The first two choose among the rows, the next two among ranges, and the others among counts.
    enum class Ask { Fastest, Slowest, Ratio, RatioToRecording, Groups, WorkItems };

    QString text;
    QString question;
    QString explanation;
    LessonSetup shown; ///< in the window
    std::vector<LessonSetup> measured;
    std::vector<LessonRow> rows;
    Ask ask = Ask::Fastest;
    std::vector<double> numbers;     ///< rising: the limits between the ranges, or the counts on offer
    QStringList show;                ///< the window's actions while the question stands
    QStringList reveal;              ///< and those after it
    std::vector<RunResult> recorded; ///< one for each of `measured`, or none

    bool asksForRow() const { return ask == Ask::Fastest || ask == Ask::Slowest; }
    bool asksForCount() const { return ask == Ask::Groups || ask == Ask::WorkItems; }
    /// After the rows comes "no real difference", and after the limits what is beyond the last.
    std::size_t choiceCount() const;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<LessonStep> steps;
};

/// The window's actions that a lesson may name, by their kinds. None changes a file or a stored setting.
struct LessonActions {
    static QStringList views();
    static QStringList pages();
    /// On while a step names them, and otherwise off.
    static QStringList switches();
    static QStringList commands();
};

/// From the context "Lessons". A text without a translation stays as it is.
QString lessonText(const QString& text);

} // namespace gridlens
