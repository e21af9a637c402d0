#include "gpu/runtime/devices.hpp"

#include "gpu/core/text.hpp"
#include "gpu/runtime/device_context.hpp"

#include <algorithm>
#include <mutex>

namespace gridlens {
namespace {

struct FoundDevice {
    cl::Device device;
    DeviceInfo info;
};

template <cl_device_info Name>
auto ask(CallLog& calls, const cl::Device& device) {
    return calls.create("clGetDeviceInfo", [&](cl_int* status) { return device.getInfo<Name>(status); });
}

/// Some drivers pad their names with spaces or zeros.
std::string cleaned(const std::string& text) {
    return trimmed(text.substr(0, text.find('\0')));
}

DeviceType typeOf(cl_device_type bits) {
    const bool gpu = (bits & CL_DEVICE_TYPE_GPU) != 0;
    const bool cpu = (bits & CL_DEVICE_TYPE_CPU) != 0;
    if (gpu == cpu) {
        return DeviceType::Other; // a simulator claims every type
    }
    return gpu ? DeviceType::Gpu : DeviceType::Cpu;
}

DeviceInfo describe(CallLog& calls, const cl::Platform& platform, const cl::Device& device) {
    DeviceInfo info{
        .name = cleaned(ask<CL_DEVICE_NAME>(calls, device)),
        .platform = cleaned(calls.create(
            "clGetPlatformInfo", [&](cl_int* status) { return platform.getInfo<CL_PLATFORM_NAME>(status); })),
        .driverVersion = cleaned(ask<CL_DRIVER_VERSION>(calls, device)),
        .type = typeOf(ask<CL_DEVICE_TYPE>(calls, device)),
        .maxWorkGroup = ask<CL_DEVICE_MAX_WORK_GROUP_SIZE>(calls, device),
        .computeUnits = ask<CL_DEVICE_MAX_COMPUTE_UNITS>(calls, device),
        .clockMegahertz = ask<CL_DEVICE_MAX_CLOCK_FREQUENCY>(calls, device),
        .memoryBytes = ask<CL_DEVICE_GLOBAL_MEM_SIZE>(calls, device),
        .maxBufferBytes = ask<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(calls, device),
        .sharesHostMemory = ask<CL_DEVICE_HOST_UNIFIED_MEMORY>(calls, device) != CL_FALSE,
        .localMemoryBytes = ask<CL_DEVICE_LOCAL_MEM_SIZE>(calls, device),
        .vendor = cleaned(ask<CL_DEVICE_VENDOR>(calls, device)),
        .platformVersion = cleaned(
            calls.create("clGetPlatformInfo",
                         [&](cl_int* status) { return platform.getInfo<CL_PLATFORM_VERSION>(status); })),
        .openClVersion = cleaned(ask<CL_DEVICE_VERSION>(calls, device)),
        .languageVersion = cleaned(ask<CL_DEVICE_OPENCL_C_VERSION>(calls, device)),
        .cacheBytes = ask<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(calls, device),
        .cacheLineBytes = ask<CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE>(calls, device),
        .constantMemoryBytes = ask<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>(calls, device),
        .hasOwnLocalMemory = ask<CL_DEVICE_LOCAL_MEM_TYPE>(calls, device) == CL_LOCAL,
        .correctsErrors = ask<CL_DEVICE_ERROR_CORRECTION_SUPPORT>(calls, device) != CL_FALSE,
        .timerResolutionNs = ask<CL_DEVICE_PROFILING_TIMER_RESOLUTION>(calls, device),
        .extensions = split(cleaned(ask<CL_DEVICE_EXTENSIONS>(calls, device)), ' '),
    };
    std::erase(info.extensions, "");
    if (ask<CL_DEVICE_IMAGE_SUPPORT>(calls, device) != CL_FALSE) {
        info.maxImageObject = {ask<CL_DEVICE_IMAGE2D_MAX_WIDTH>(calls, device),
                               ask<CL_DEVICE_IMAGE2D_MAX_HEIGHT>(calls, device),
                               ask<CL_DEVICE_IMAGE_MAX_ARRAY_SIZE>(calls, device)};
    }
    const auto sides = ask<CL_DEVICE_MAX_WORK_ITEM_SIZES>(calls, device);
    std::copy_n(sides.begin(), std::min(sides.size(), info.maxWorkItems.size()), info.maxWorkItems.begin());
    return info;
}

std::vector<FoundDevice> enumerate(CallLog& calls) {
    // Loaders and drivers initialise themselves in these calls, and not all of them do it under a lock.
    static std::mutex initialisation;
    const std::scoped_lock lock(initialisation);

    std::vector<cl::Platform> platforms;
    calls.attempt("clGetPlatformIDs", [&] { return cl::Platform::get(&platforms); });
    std::vector<FoundDevice> found;
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        calls.attempt("clGetDeviceIDs", [&] { return platform.getDevices(CL_DEVICE_TYPE_ALL, &devices); });
        for (const cl::Device& device : devices) {
            try {
                found.push_back({device, describe(calls, platform, device)});
                found.back().info.index = static_cast<int>(found.size()) - 1;
            } catch (const Error&) {
                continue; // one broken driver must not hide the others
            }
        }
    }
    return found;
}

} // namespace

std::vector<DeviceInfo> findDevices() {
    CallLog calls;
    std::vector<DeviceInfo> devices;
    std::ranges::transform(enumerate(calls), std::back_inserter(devices), &FoundDevice::info);
    return devices;
}

DeviceContext::DeviceContext(DeviceInfo deviceInfo) : info(std::move(deviceInfo)) {
    const std::vector<FoundDevice> found = enumerate(calls);
    if (info.index >= std::ssize(found) || found[info.index].info.name != info.name) {
        throw Error(ErrorKind::NoDevice,
                    Message(GRIDLENS_TEXT("The device %1 is no longer there."), info.name));
    }
    device = found[info.index].device;
    context = calls.create("clCreateContext", [&](cl_int* status) {
        return cl::Context(device, nullptr, nullptr, nullptr, status);
    });
}

} // namespace gridlens
