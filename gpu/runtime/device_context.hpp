#pragma once

#include "gpu/core/device_info.hpp"
#include "gpu/runtime/call_log.hpp"

#include <CL/opencl.hpp>

namespace gridlens {

/// An opened device, as the parts of an Engine share it.
struct DeviceContext {
    explicit DeviceContext(DeviceInfo deviceInfo);

    DeviceInfo info;
    CallLog calls;
    cl::Device device;
    cl::Context context;
};

} // namespace gridlens
