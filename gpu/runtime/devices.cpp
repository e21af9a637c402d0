#include "gpu/runtime/devices.hpp"

#include "gpu/base/text.hpp"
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
auto ask(CallLog& calls, const cl::Device& device, const char* name) {
    return calls.create({"clGetDeviceInfo", name},
                        [&](cl_int* status) { return device.getInfo<Name>(status); });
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

/// OpenCL 1.2 has no query for the warp width, so each vendor has its own. Intel's lists several widths.
void askWarpWidth(CallLog& calls, const cl::Device& device, DeviceInfo& info) {
    struct Question {
        const char* extension;
        cl_device_info number;
        const char* name;
    };
    constexpr std::array<Question, 4> questions{{
        {"cl_nv_device_attribute_query", 0x4003, "CL_DEVICE_WARP_SIZE_NV"},
        {"cl_amd_device_attribute_query", 0x4043, "CL_DEVICE_WAVEFRONT_WIDTH_AMD"},
        {"cl_intel_required_subgroup_size", 0x4108, "CL_DEVICE_SUB_GROUP_SIZES_INTEL"},
        {nullptr, 0x1067, "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"}, // from OpenCL 3.0
    }};
    for (const Question& question : questions) {
        if (question.extension != nullptr && std::ranges::count(info.extensions, question.extension) == 0) {
            continue;
        }
        std::array<cl_uint, 32> words{}; // an answer is one cl_uint, or some size_t whose upper halves are 0
        calls.attempt({"clGetDeviceInfo", question.name}, [&] {
            return clGetDeviceInfo(device(), question.number, sizeof words, words.data(), nullptr);
        });
        if (const cl_uint width = std::ranges::max(words); width > 1 && width <= 128) {
            info.warpWidth = width;
            return;
        }
    }
}

DeviceInfo describe(CallLog& calls, const cl::Platform& platform, const cl::Device& device) {
#define ASK(name) ask<name>(calls, device, #name)
    DeviceInfo info{
        .name = cleaned(ASK(CL_DEVICE_NAME)),
        .platform =
            cleaned(calls.create({"clGetPlatformInfo", "CL_PLATFORM_NAME"},
                                 [&](cl_int* status) { return platform.getInfo<CL_PLATFORM_NAME>(status); })),
        .driverVersion = cleaned(ASK(CL_DRIVER_VERSION)),
        .type = typeOf(ASK(CL_DEVICE_TYPE)),
        .maxWorkGroup = ASK(CL_DEVICE_MAX_WORK_GROUP_SIZE),
        .computeUnits = ASK(CL_DEVICE_MAX_COMPUTE_UNITS),
        .clockMegahertz = ASK(CL_DEVICE_MAX_CLOCK_FREQUENCY),
        .memoryBytes = ASK(CL_DEVICE_GLOBAL_MEM_SIZE),
        .maxBufferBytes = ASK(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
        .sharesHostMemory = ASK(CL_DEVICE_HOST_UNIFIED_MEMORY) != CL_FALSE,
        .localMemoryBytes = ASK(CL_DEVICE_LOCAL_MEM_SIZE),
        .vendor = cleaned(ASK(CL_DEVICE_VENDOR)),
        .platformVersion = cleaned(
            calls.create({"clGetPlatformInfo", "CL_PLATFORM_VERSION"},
                         [&](cl_int* status) { return platform.getInfo<CL_PLATFORM_VERSION>(status); })),
        .openClVersion = cleaned(ASK(CL_DEVICE_VERSION)),
        .languageVersion = cleaned(ASK(CL_DEVICE_OPENCL_C_VERSION)),
        .cacheBytes = ASK(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE),
        .cacheLineBytes = ASK(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE),
        .constantMemoryBytes = ASK(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
        .hasOwnLocalMemory = ASK(CL_DEVICE_LOCAL_MEM_TYPE) == CL_LOCAL,
        .correctsErrors = ASK(CL_DEVICE_ERROR_CORRECTION_SUPPORT) != CL_FALSE,
        .timerResolutionNs = ASK(CL_DEVICE_PROFILING_TIMER_RESOLUTION),
        .extensions = split(cleaned(ASK(CL_DEVICE_EXTENSIONS)), ' '),
    };
    std::erase(info.extensions, "");
    if (ASK(CL_DEVICE_IMAGE_SUPPORT) != CL_FALSE) {
        info.maxImageObject = {ASK(CL_DEVICE_IMAGE2D_MAX_WIDTH), ASK(CL_DEVICE_IMAGE2D_MAX_HEIGHT),
                               ASK(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE)};
    }
    const auto sides = ASK(CL_DEVICE_MAX_WORK_ITEM_SIZES);
#undef ASK
    std::copy_n(sides.begin(), std::min(sides.size(), info.maxWorkItems.size()), info.maxWorkItems.begin());
    if (info.type == DeviceType::Gpu) {
        askWarpWidth(calls, device, info);
    }
    return info;
}

std::vector<FoundDevice> enumerate(CallLog& calls) {
    // Loaders and drivers initialise themselves in these calls, and not all of them do it under a lock.
    static std::mutex initialisation;
    const std::scoped_lock lock(initialisation);
    const CallLog::Stage stage(CallStage::FindDevice);

    std::vector<cl::Platform> platforms;
    calls.attempt({"clGetPlatformIDs"}, [&] { return cl::Platform::get(&platforms); });
    std::vector<FoundDevice> found;
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        calls.attempt({"clGetDeviceIDs", "CL_DEVICE_TYPE_ALL"},
                      [&] { return platform.getDevices(CL_DEVICE_TYPE_ALL, &devices); });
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
    if (info.isTooOld()) {
        throw Error(ErrorKind::NoDevice, tooOldText(info));
    }
    device = found[info.index].device;
    context = calls.create({"clCreateContext", info.name}, [&](cl_int* status) {
        return cl::Context(device, nullptr, nullptr, nullptr, status);
    });
}

} // namespace gridlens
