#include "gpu/core/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

constexpr double closeShare = 0.02;

/// How many sorted samples the interval leaves out at each end. Each sample is below the true median
/// with probability one half, so this needs no assumption about how the times are distributed.
std::size_t samplesOutside(std::size_t count) {
    double logChance = -static_cast<double>(count) * std::log(2.0);
    double tail = std::exp(logChance);
    for (std::size_t outside = 0;; ++outside) {
        logChance += std::log(static_cast<double>(count - outside) / static_cast<double>(outside + 1));
        tail += std::exp(logChance);
        if (tail > 0.025) {
            return outside;
        }
    }
}

} // namespace

Timing Timing::of(std::vector<double> samples) {
    if (samples.empty()) {
        return {};
    }
    std::vector<double> sorted = samples;
    std::ranges::sort(sorted);
    const std::size_t count = samples.size();
    const std::size_t outside = samplesOutside(count);
    return {(sorted[(count - 1) / 2] + sorted[count / 2]) / 2, sorted[outside], sorted[count - 1 - outside],
            static_cast<int>(count), std::move(samples)};
}

Timing Timing::movedTo(double other) const {
    return {other, std::max(other - (median - low), 0.0), other + (high - median), repeats, samples};
}

bool Timing::steady() const {
    return hasInterval() && low >= median * (1 - closeShare) && high <= median * (1 + closeShare);
}

bool Timing::tiedWith(const Timing& other) const {
    return std::abs(median - other.median) <= closeShare * std::min(median, other.median) ||
           (low <= other.high && other.low <= high);
}

} // namespace gridlens
