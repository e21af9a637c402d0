#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// A box of a launch's work-items, in whole groups.
struct LaunchRegion {
    Size3 offset{0, 0, 0};
    Size3 size{1, 1, 1};
};

/// The launch's first region of at most `items` work-items, and of at least one group.
LaunchRegion firstRegion(const Launch& launch, double items);

/// Regions of up to firstRegion()'s size that cover the launch exactly once.
std::vector<LaunchRegion> splitLaunch(const Launch& launch, double items);

} // namespace gridlens
