#pragma once

#include <QString>

#include <limits>
#include <vector>

namespace gridlens {

/// A span of values. A new one is empty.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool empty() const { return low > high; }
    double length() const { return high - low; }
    bool contains(double value) const { return value >= low && value <= high; }
    void include(double value);
    /// This range made `factor` times shorter, with `anchor` staying in its place.
    Range zoomed(double factor, double anchor) const;
    /// This range lengthened at its high end to at least `least`, and so that a double can still divide it.
    Range atLeast(double least) const;
    Range shifted(double distance) const { return {low + distance, high + distance}; }
    /// This range moved into `limits`, and cut only if it is longer than they are.
    Range keptInside(const Range& limits) const;
    bool operator==(const Range&) const = default;
};

enum class Spacing { Linear, Logarithmic };

/// Maps values to places along one axis, and knows that axis's round ticks.
struct Scale {
    Spacing spacing = Spacing::Linear;
    Range values{0, 1};
    double start = 0; ///< the place of the lowest value
    double end = 1;

    /// A scale for `values`, widened to round ends. A linear one's ticks are at least `tickRoom` apart.
    static Scale covering(Spacing spacing, Range values, double start, double end, double tickRoom);

    /// A value's place on the axis. A value beyond an end gives that end.
    double place(double value) const;
    double valueAt(double place) const;
    /// The ticks' values, placed about `room` apart or more: 1, 2 or 5 times a power of ten.
    std::vector<double> ticks(double room) const;
    /// A tick's label on a scale in nanoseconds. On a linear scale, all labels have the same unit and enough
    /// digits to tell them apart.
    QString timeLabel(double tick, double room) const;
};

} // namespace gridlens
