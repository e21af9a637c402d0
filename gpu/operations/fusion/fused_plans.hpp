#pragma once

#include "gpu/operations/fusion/chain_text.hpp"

// The ways to build one kernel of several steps. Each gives nothing if the steps do not suit it.
namespace gridlens {

/// A kernel of nothing but the chain. `context` has the chain's input and its result.
std::optional<Plan> planChain(Chain chain, const PlanContext& context);
/// Adds the chain to both sides of a plan of planWindowTile().
std::optional<Plan> joinTile(const Chain& chain, Plan plan);
/// One plan of planWindowTile() for two, of radius 1 on integers. The first result stays in local memory.
std::optional<Plan> joinWindows(const Plan& first, const Plan& second, const PlanContext& context);
/// Adds point operations to the end of any plan's last kernel, which must write the blocks that it declares.
std::optional<Plan> joinBlocks(const Chain& chain, Plan plan, const PlanContext& context);

} // namespace gridlens
