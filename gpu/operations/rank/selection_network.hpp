#pragma once

#include "gpu/operations/framework/window_tile.hpp"

namespace gridlens {

/// Plans a kernel that picks the value of one rank, counted from the least, in each square filter window. It
/// is a fixed series of minima and maxima without a branch, which the host writes for this radius and rank.
Plan planSelectionNetwork(const PlanContext& context, const std::string& operation, int radius, int rank,
                          bool forCpu);

} // namespace gridlens
