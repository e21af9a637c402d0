#pragma once

#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// The times of the pipeline that was measured last, for the steps that a change does not run again.
class StepTimes {
public:
    /// How many of the first steps have a time. Never the last, so that something is left to measure.
    std::size_t knownOf(const std::vector<Step>& steps) const;
    /// Gives a report's reused steps their times, and counts them into its total and its interval. False,
    /// and no change, if one of them has none.
    bool complete(const std::vector<Step>& steps, Report& report) const;
    void remember(const std::vector<Step>& steps, const Report& report);

private:
    std::vector<Step> steps_;
    std::vector<Timing> times_;
};

} // namespace gridlens
