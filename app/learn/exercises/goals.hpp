#pragma once

#include "app/learn/exercises/cases.hpp"
#include "gpu/run/runner.hpp"

namespace gridlens {

struct GoalResult {
    enum class State { Met, Missed, Unknown, NotForDevice };

    Goal goal;
    State state = State::Unknown;
    Message finding; ///< what was counted or measured, or why nothing was

    /// Whether the goal counts on the device, and is not met.
    bool isOpen() const { return state == State::Missed || state == State::Unknown; }
};

/// What a goal asks on this kind of device, in a few words.
Message goalText(const Goal& goal, DeviceType device);

/// The goals before anything is known of a kernel.
std::vector<GoalResult> openGoals(const Exercise& exercise, DeviceType device);

/// Judges the goals of a right kernel: by a trace of each launch, and by its time on the timed case.
std::vector<GoalResult> judgeGoals(const Exercise& exercise, const DrawnCases& drawn, Runner& runner,
                                   const Step& kernel, double kernelNs, double timeLimit,
                                   const Progress& progress);

} // namespace gridlens
