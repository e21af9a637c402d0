#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens::resize {

Plan planNaive(const PlanContext& context);
/// Down and across: in one launch on a tile, or in two where no tile holds a filter. An area
/// filter at a whole ratio takes plain means instead.
Plan planSeparable(bool forCpu, const PlanContext& context);

} // namespace gridlens::resize
