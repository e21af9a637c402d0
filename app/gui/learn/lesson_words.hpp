#pragma once

#include "app/learn/answer.hpp"

#include <QCoreApplication>

namespace gridlens {

/// What the window says of a lesson, beside the lesson's own texts.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    /// With its number, unless that is 0.
    static QString title(const Lesson& lesson, int number);
    /// A choice's name and key. Not a digit, because most choices are numbers.
    static QString letter(std::size_t index) { return QChar('A' + static_cast<int>(index)); }
    static QString choice(const LessonStep& step, std::size_t index);
    /// The answer in a few words: "4.52× as long".
    static QString verdict(const LessonStep& step, const Answer& answer);
    /// Why runs are missing or rough. Empty if none is.
    static QString caveats(const std::vector<RunResult>& runs);
};

} // namespace gridlens
