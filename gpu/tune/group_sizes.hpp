#pragma once

#include "gpu/core/work_group.hpp"

namespace gridlens {

/// Every 1D and 2D work-group size with sides that are powers of two, within the device's limits.
std::vector<WorkGroup> powerOfTwoGroups(const DeviceInfo& device);

} // namespace gridlens
