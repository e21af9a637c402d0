#pragma once

#include <vector>

namespace gridlens {

/// The median of repeated times, with its 95% interval.
struct Timing {
    double median = 0;
    double low = 0;
    double high = 0;
    int repeats = 0;
    std::vector<double> samples; ///< in the order that they were taken

    static Timing of(std::vector<double> samples);

    /// Fewer than six repeats give no 95% interval: `low` and `high` are then only their range.
    bool hasInterval() const { return repeats >= 6; }
    /// Whether the interval is within ±2% of the median.
    bool steady() const;
    /// Whether the medians are within 2% of each other, or the intervals overlap.
    bool tiedWith(const Timing& other) const;
    /// The timing with another median. The interval moves with it, but not below 0.
    Timing movedTo(double other) const;
};

} // namespace gridlens
