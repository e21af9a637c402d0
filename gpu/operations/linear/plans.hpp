#pragma once

#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"

// How each variant of linear is launched.
namespace gridlens::linear {

inline constexpr int largestRadius = 64;

inline int radiusOf(const Task& task) {
    return static_cast<int>(task.number("radius"));
}

inline std::uint32_t sideOf(const Task& task) {
    return 2 * radiusOf(task) + 1;
}

/// The samples of a row that a filter window holds beside its own pixel.
std::size_t reachOf(const Task& task);

struct SumType {
    std::string name;
    std::size_t bytes;
};

/// SUM: a type that holds the sum of the largest filter window, 129 × 129 terms.
SumType windowSumType(const Task& task);
/// COLUMN_SUM: a type that holds the sum of one column of the largest filter window, 129 terms.
SumType columnSumType(const Task& task);

/// The call of kernels/linear/FILE.cl, with the Shape and the Window that every kernel takes, and then
/// `more`.
KernelCall linearCall(const Task& task, const std::string& file, ItemBlock item = {},
                      const std::vector<std::string>& defines = {}, const std::vector<Argument>& more = {});

Plan planNaive(const PlanContext& context);
Plan planBlock(const PlanContext& context);
Plan planImage(const PlanContext& context);
Plan planLocal(const PlanContext& context);
bool canPlanLocal(const PlanContext& context);
Plan planVector(const PlanContext& context);
Plan planRows(const PlanContext& context);

} // namespace gridlens::linear
