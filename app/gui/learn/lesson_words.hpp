#pragma once

#include "app/learn/answer.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The texts that the window adds to a lesson's own.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    /// The lesson's title, after its number unless that is 0.
    static QString title(const Lesson& lesson, int number);
    /// The letter that labels a choice and is its key. Not a digit, because most choices are numbers.
    static QString letter(std::size_t index) { return QChar('A' + static_cast<int>(index)); }
    /// A choice's text, with the backticks of any code in it.
    static QString choice(const LessonStep& step, std::size_t index);
    /// The answer in a few words: "4.52× as long".
    static QString verdict(const LessonStep& step, const Answer& answer);
    /// What the user is told of their prediction, and of noise that leaves this device without an answer.
    static QString outcome(const LessonStep& step, const Judgement& judgement,
                           std::optional<std::size_t> prediction);
    /// Why some runs have no time, or only an estimate. Empty if there are no such runs.
    static QString caveats(const std::vector<RunResult>& runs);

private:
    static QString outcomeOfTimes(const LessonStep& step, const Judgement& judgement, std::size_t prediction);
};

} // namespace gridlens
