#pragma once

#include "app/learn/exercises/exercise.hpp"
#include "gpu/base/progress.hpp"

namespace gridlens {

/// A case with its pixels.
struct DrawnCase {
    ExerciseCase plain;
    HostImage input;
    Values values; ///< with the further images
    HostImage wanted;

    /// The request to run a kernel on this case. The kernel gets the values that it declares.
    Request requestFor(Step kernel, double timeLimit) const;
};

/// What all kernels of one marking are tried on.
struct DrawnCases {
    std::vector<DrawnCase> cases; ///< the last is the timed one
    DrawnCase traced;             ///< without a wanted result
    DrawnCase shown;
    double floorNs = 0; ///< of the timed case
};

/// The exercise's picture and values, without a wanted result. No kernel runs for it.
DrawnCase shownCaseOf(const Exercise& exercise);

/// Draws fresh random pixels, and computes the reference's results. Throws if the reference cannot run.
DrawnCases drawCases(const Exercise& exercise, const DeviceInfo& device, const Progress& progress);

} // namespace gridlens
