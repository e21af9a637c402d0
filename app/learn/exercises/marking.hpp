#pragma once

#include "app/learn/exercises/goals.hpp"

namespace gridlens {

enum class Verdict { Correct, Wrong, Race, Stray, Crash, Timeout, BuildError };

/// "correct", "build-error" and so on, as the command line and the files have them.
const char* verdictName(Verdict verdict);
Message verdictTitle(Verdict verdict);

/// What one kernel is worth for an exercise.
struct Mark {
    Verdict verdict = Verdict::Correct;
    Message reason;
    std::optional<std::size_t> wrongCase;  ///< an index into DrawnCases::cases, if a result was wrong
    std::optional<SamplePlace> wrongPlace; ///< in that result, if it has the wanted size
    std::optional<Timing> time;            ///< of a correct kernel
    std::vector<GoalResult> goals;
    bool isRaceChecked = false;

    std::size_t goalsMet() const;
    /// The goals that count on the device.
    std::size_t goalCount() const;
};

/// The mark for a kernel that failed with this error.
Mark markOfFailure(const Error& error, std::vector<GoalResult> goals);

/// Marks a kernel in processes of its own. `timeLimit` is for one launch, and the whole marking ends after
/// six times as long and a minute for the compiler. Throws only if it is stopped, or the device fails.
Mark markKernel(const Exercise& exercise, const DrawnCases& drawn, const DeviceInfo& device, Step kernel,
                double timeLimit, const Progress& progress);

/// Times a correct kernel again, in a new process, and widens its spread to cover both times. The speed of a
/// computer drifts more from minute to minute than within one measurement.
void timeAgain(Mark& mark, const DrawnCases& drawn, const DeviceInfo& device, Step kernel, double timeLimit,
               const Progress& progress);

} // namespace gridlens
