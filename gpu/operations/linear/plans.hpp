#pragma once

#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/windows.hpp"

// How each variant of linear is launched.
namespace gridlens::linear {

inline constexpr int largestRadius = 64;

inline int radiusOf(const Task& task) {
    return static_cast<int>(task.number("radius"));
}

inline std::uint32_t sideOf(const Task& task) {
    return 2 * radiusOf(task) + 1;
}

/// The samples of a row that a window holds beside its own pixel.
std::size_t reachOf(const Task& task);

struct SumType {
    std::string name;
    std::size_t bytes;
};

/// Holds 129 × 129 terms.
SumType windowSumType(const Task& task);
/// Holds 129 terms.
SumType columnSumType(const Task& task);

KernelSource linearKernel(const Task& task, const std::string& file,
                          const std::vector<std::string>& defines = {});
/// Adds the shape and the window, which every kernel takes, and then `numbers`.
Launch withArguments(Launch launch, const Task& task, const std::vector<std::size_t>& numbers = {});
/// A gridLaunch of linearKernel, with its arguments.
Launch linearLaunch(const PlanContext& context, const std::string& file, ItemBlock item,
                    const std::vector<std::string>& defines = {}, const PreferredGroup& preferred = {});

Plan planNaive(const PlanContext& context);
Plan planBlock(const PlanContext& context);
Plan planImage(const PlanContext& context);
Plan planLocal(const PlanContext& context);
bool canPlanLocal(const PlanContext& context);
Plan planVector(const PlanContext& context);
Plan planRows(const PlanContext& context);

} // namespace gridlens::linear
