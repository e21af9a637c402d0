#pragma once

#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// The times of the pipeline that was measured last, for the steps that a change does not run again.
class StepTimes {
public:
    /// How many leading steps have a remembered time. Never all, so that something is left to measure.
    std::size_t knownOf(const std::vector<Step>& steps) const;
    /// Gives a report's reused steps their times, and adds them to its total and its interval. Returns false,
    /// and changes nothing, if a reused step has no time.
    bool complete(const std::vector<Step>& steps, Report& report) const;
    void remember(const std::vector<Step>& steps, const Report& report);

private:
    std::vector<Step> steps_;
    std::vector<Timing> times_;
};

} // namespace gridlens
