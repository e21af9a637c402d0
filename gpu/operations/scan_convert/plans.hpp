#pragma once

#include "gpu/operations/framework/operation.hpp"

#include <string>

namespace gridlens {

Plan planNaiveScan(const PlanContext& context);
Plan planTableScan(const PlanContext& context);
std::string defaultVariant(const PlanContext& context);

} // namespace gridlens
