#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace gridlens {

/// Calls `work(first, end)` for ranges that cover the rows, in parallel if there are enough `pixels`.
template <typename Work>
void forRowsInParallel(int rows, std::size_t pixels, const Work& work) {
    constexpr std::size_t leastPixels = 500'000;
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    const std::size_t strips = std::clamp<std::size_t>(pixels / leastPixels, 1, cores);
    const auto start = [&](std::size_t strip) { return static_cast<int>(rows * strip / strips); };
    std::vector<std::future<void>> others;
    for (std::size_t strip = 1; strip < strips; ++strip) {
        others.push_back(std::async(std::launch::async, work, start(strip), start(strip + 1)));
    }
    work(0, start(1));
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace gridlens
