#pragma once

#include <chrono>
#include <vector>

namespace gridlens {

/// How often to time something.
struct Repeats {
    /// The number of runs. 0 means 21, and up to 201 until the median is steady, while the budget lasts.
    int count = 0;
    double budgetNs = 1e9;
    int least = 1; ///< runs even beyond the budget, so that one pause of the host is not all there is

    bool areDone(const std::vector<double>& times, double elapsedNs) const;
    double shareDone(std::size_t done, double elapsedNs) const;
};

class Stopwatch {
public:
    double elapsedNs() const {
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace gridlens
