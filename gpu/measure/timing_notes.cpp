#include "gpu/measure/timing_notes.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>

namespace gridlens {

std::vector<Message> notesOnTiming(const Timing& time, std::size_t timerResolutionNs) {
    constexpr double fewSteps = 20;
    constexpr double noisyShare = 0.15;
    std::vector<Message> timingNotes;
    const auto stepNs = static_cast<double>(timerResolutionNs);
    if (time.repeats > 0 && time.median < fewSteps * stepNs) {
        timingNotes.emplace_back(
            GRIDLENS_TEXT("The time of %1 is near the timer's resolution of %2. A larger "
                          "image gives a better figure."),
            formatDuration(time.median), formatDuration(stepNs));
    }
    if (time.hasInterval() && !time.steady() && !time.samples.empty()) {
        // The middle half, so that one pause of the host is not called noise.
        std::vector<double> sorted = time.samples;
        std::ranges::sort(sorted);
        const double low = sorted[sorted.size() / 4];
        const double high = sorted[sorted.size() - 1 - sorted.size() / 4];
        if (high - low > std::max(noisyShare * time.median, stepNs)) {
            timingNotes.emplace_back(
                GRIDLENS_TEXT("This computer is noisy: even the middle half of the times runs "
                              "from %1 to %2. Other programs may be using the device."),
                formatDuration(low), formatDuration(high));
        }
    }
    return timingNotes;
}

} // namespace gridlens
