#pragma once

#include <QString>

#include <vector>

namespace gridlens {

/// A linear axis from zero, with round ticks.
struct Axis {
    double end = 1;
    double step = 1;

    /// The shortest axis that holds `largest` in at most `mostSteps` steps of 1, 2 or 5 times a power of ten.
    static Axis covering(double largest, int mostSteps);

    std::vector<double> ticks() const;
    /// From 0 at the start to 1 at the end.
    double share(double value) const { return value / end; }
    /// For an axis in nanoseconds: all ticks in one unit, which the last one names.
    QString timeLabel(double tick) const;
};

} // namespace gridlens
