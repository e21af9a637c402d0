#include "gpu/in_process/step_times.hpp"

#include <algorithm>
#include <utility>

namespace gridlens {

std::size_t StepTimes::knownOf(const std::vector<Step>& steps) const {
    const std::size_t same = std::ranges::mismatch(steps, steps_).in1 - steps.begin();
    return same > 0 && same == steps.size() ? same - 1 : same;
}

bool StepTimes::complete(const std::vector<Step>& steps, Report& report) const {
    if (std::cmp_less(std::ranges::mismatch(steps, steps_).in1 - steps.begin(), report.stepsReused)) {
        return false;
    }
    Timing& total = report.kernel;
    for (std::size_t i = 0; i < report.stepsReused; ++i) {
        const Timing& time = times_.at(i);
        report.steps[i].timing = time;
        report.steps[i].kernelNs = time.median;
        total.median += time.median;
        total.low += time.low;
        total.high += time.high;
        for (double& sample : total.samples) {
            sample += time.median;
        }
    }
    return true;
}

void StepTimes::remember(const std::vector<Step>& steps, const Report& report) {
    steps_ = steps;
    times_.resize(steps.size());
    std::ranges::transform(report.steps, times_.begin(), [](const StepReport& step) {
        return step.timing.repeats > 0 ? step.timing : Timing::of({step.kernelNs});
    });
}

} // namespace gridlens
