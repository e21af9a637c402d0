#pragma once

#include "gpu/core/device_info.hpp"

namespace gridlens {

/// Every device of every platform. Empty when no driver is installed.
std::vector<DeviceInfo> findDevices();

} // namespace gridlens
