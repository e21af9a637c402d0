#include "gpu/measure/repeats.hpp"

#include "gpu/core/statistics.hpp"

#include <algorithm>

namespace gridlens {

bool Repeats::areDone(const std::vector<double>& times, double elapsedNs) const {
    constexpr std::size_t usualRepeats = 21;
    constexpr std::size_t mostRepeats = 201;
    if (count > 0 || std::ssize(times) < least) {
        return count > 0 && std::ssize(times) >= count;
    }
    if (elapsedNs + times.back() > budgetNs || times.size() >= mostRepeats) {
        return true;
    }
    return times.size() >= usualRepeats && times.size() % 10 == 1 && Timing::of(times).steady();
}

double Repeats::shareDone(std::size_t done, double elapsedNs) const {
    return count > 0 ? static_cast<double>(done) / count : std::min(elapsedNs / budgetNs, 1.0);
}

} // namespace gridlens
