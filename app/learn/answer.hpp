#pragma once

#include "app/learn/lesson.hpp"

namespace gridlens {

/// The answer that one device's runs give to a lesson step's question.
struct Answer {
    std::vector<std::optional<Timing>> times; ///< for each row; nothing where the device cannot run it
    std::optional<double> figure;             ///< the ratio or the count that was asked for
    /// The right choices: several if the times cannot tell them apart, none if a run is missing.
    std::vector<std::size_t> right;
    bool tied = false; ///< whether all the times that were compared are tied

    bool isDecided() const { return figure || !right.empty(); }
    bool holds(std::size_t choice) const;
};

/// `runs` has one run for each of LessonStep::measured, or is empty.
Answer answerOf(const LessonStep& step, const std::vector<RunResult>& runs);

} // namespace gridlens
