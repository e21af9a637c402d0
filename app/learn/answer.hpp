#pragma once

#include "app/learn/lesson.hpp"

namespace gridlens {

/// The answer that one device's runs give to a lesson step's question.
struct Answer {
    std::vector<std::optional<Timing>> times; ///< for each row; nothing where the device cannot run it
    std::optional<double> figure;             ///< the ratio or the count that was asked for
    /// The right choices: several if the times cannot tell them apart, none if a run is missing.
    std::vector<std::size_t> right;
    bool tied = false;  ///< whether all the times that were compared are tied
    bool noisy = false; ///< whether the times scatter too widely to answer; no choice is then right

    bool isDecided() const { return !noisy && (figure || !right.empty()); }
    bool holds(std::size_t choice) const;
};

/// `runs` has one run for each of LessonStep::measured, or is empty.
Answer answerOf(const LessonStep& step, const std::vector<RunResult>& runs);

/// The answers of this device and of the recorded one. A prediction is right if it holds on either.
struct Judgement {
    Answer here;
    Answer recorded; ///< undecided for a question that has no answer of the recording's own

    bool isDecided() const { return here.isDecided() || recorded.isDecided(); }
    bool isRight(std::size_t choice) const { return here.holds(choice) || recorded.holds(choice); }
};

Judgement judgementOf(const LessonStep& step, const std::vector<RunResult>& runs);

} // namespace gridlens
