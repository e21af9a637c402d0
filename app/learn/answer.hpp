#pragma once

#include "app/learn/lesson.hpp"

namespace gridlens {

/// What one device's runs say to a step's question.
struct Answer {
    std::vector<std::optional<Timing>> times; ///< for each row; nothing where the device cannot run it
    std::optional<double> figure;             ///< the ratio or the count
    /// The choices that hold: several if the times cannot tell them apart, none if a run is missing.
    std::vector<std::size_t> right;
    bool tied = false; ///< all the times that were compared

    bool isDecided() const { return figure || !right.empty(); }
    bool holds(std::size_t choice) const;
};

/// `runs` has one for each of the step's setups, or none.
Answer answerOf(const LessonStep& step, const std::vector<RunResult>& runs);

} // namespace gridlens
