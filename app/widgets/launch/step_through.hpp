#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace gridlens {

/// The pace of the step-through: the first groups come one by one, and the rest ever faster.
struct StepThrough {
    static constexpr double groupsPerSecond = 3;
    static constexpr double slowSeconds = 2;
    static constexpr double longestSeconds = 10;

    std::size_t groups = 0;

    double seconds() const { return std::min(static_cast<double>(groups) / groupsPerSecond, longestSeconds); }

    std::size_t doneAfter(double elapsed) const {
        if (elapsed >= seconds()) {
            return groups;
        }
        const double hurried = std::max(static_cast<double>(groups) - groupsPerSecond * longestSeconds, 0.0);
        const double share = std::max(elapsed - slowSeconds, 0.0) / (longestSeconds - slowSeconds);
        return static_cast<std::size_t>(groupsPerSecond * elapsed + hurried * std::pow(share, 3));
    }
};

} // namespace gridlens
