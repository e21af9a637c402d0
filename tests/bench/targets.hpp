#pragma once

#include "gpu/core/device_info.hpp"
#include "tests/bench/results.hpp"

#include <optional>

namespace gridlens::bench {

/// The share of the pinned rate that `auto` transfers reach on a GPU with memory of its own.
inline constexpr double transferTarget = 0.9;

/// How `auto` did against what is asked of it.
struct Verdict {
    std::optional<double> target; ///< in multiples of the floor
    bool missesFloor = false;
    bool missesPeer = false;

    bool misses() const { return missesFloor || missesPeer; }
};

Verdict judge(const StepResult& result, DeviceType device);

/// The rules of judge() in words.
extern const char* const targetRules;

} // namespace gridlens::bench
