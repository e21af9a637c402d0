#pragma once

#include "gpu/operations/framework/operation.hpp"

// Flips, crops and point operations join the kernel of their neighbour, and give the same bits.
namespace gridlens {

/// One plan for all the steps, which reads the input of the first; nothing if they cannot share a kernel.
std::optional<Plan> planFused(const std::vector<Step>& steps, const ImageShape& input,
                              const DeviceInfo& device);

struct FusedSteps {
    std::size_t first = 0;
    std::size_t count = 0;
    Plan plan;
};

/// The runs of `steps` that can be fused. `asked` are the same steps as the user gave them: one with a
/// variant or a work-group size of its own stays apart.
std::vector<FusedSteps> findFusedSteps(const std::vector<Step>& asked, const std::vector<Step>& steps,
                                       const ImageShape& input, const DeviceInfo& device);

/// The steps' plans, with those of steps that say Step::joinsNext fused; see Plan::alone.
std::vector<Plan> fusePlans(const std::vector<Step>& steps, std::vector<Plan> plans,
                            const DeviceInfo& device);

} // namespace gridlens
