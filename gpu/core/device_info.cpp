#include "gpu/core/device_info.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace gridlens {
namespace {

auto merit(const DeviceInfo& device) {
    const bool gpu = device.type == DeviceType::Gpu;
    // Vendors count compute units differently, so having its own memory counts for more in ranking a GPU.
    return std::tuple(!device.isTooOld(), gpu, gpu && !device.sharesHostMemory, !gpu && device.isPocl(),
                      device.type == DeviceType::Cpu,
                      std::uint64_t{device.computeUnits} * device.clockMegahertz);
}

void requireAny(const std::vector<DeviceInfo>& devices) {
    if (devices.empty()) {
        throw Error(ErrorKind::NoDevice, Message(GRIDLENS_TEXT("No OpenCL device was found.")));
    }
}

} // namespace

std::string deviceTypeName(DeviceType type) {
    if (type == DeviceType::Other) {
        return "other";
    }
    return type == DeviceType::Gpu ? "gpu" : "cpu";
}

Message tooOldText(const DeviceInfo& device) {
    return Message(GRIDLENS_TEXT("The driver of %1 offers only %2, and Gridlens needs OpenCL C 1.2."),
                   device.name, device.languageVersion);
}

std::vector<DeviceInfo> usableDevices(std::vector<DeviceInfo> devices) {
    if (!std::ranges::all_of(devices, &DeviceInfo::isTooOld)) {
        std::erase_if(devices, std::mem_fn(&DeviceInfo::isTooOld));
    }
    return devices;
}

std::string distinctName(const DeviceInfo& device, const std::vector<DeviceInfo>& devices) {
    bool otherPlatform = false;
    bool otherDriver = false;
    bool otherIndex = false;
    for (const DeviceInfo& twin : devices) {
        if (twin.name != device.name || twin.far.host != device.far.host) {
            continue;
        }
        otherPlatform = otherPlatform || twin.platform != device.platform;
        otherDriver =
            otherDriver || (twin.platform == device.platform && twin.driverVersion != device.driverVersion);
        otherIndex = otherIndex || (twin.platform == device.platform &&
                                    twin.driverVersion == device.driverVersion && twin.index != device.index);
    }
    return device.name + (otherIndex ? " #" + std::to_string(device.index) : "") +
           (otherPlatform ? ", " + device.platform : "") + (otherDriver ? ", " + device.driverVersion : "") +
           (device.isFar() ? " @ " + device.far.host : "");
}

const DeviceInfo& defaultDevice(const std::vector<DeviceInfo>& devices) {
    requireAny(devices);
    return *std::ranges::max_element(devices, {}, merit);
}

const DeviceInfo& chooseDevice(const std::vector<DeviceInfo>& devices, std::string_view choice) {
    requireAny(devices);
    const std::string wanted = lowerCase(choice);
    const auto matches = [&](const DeviceInfo& device) {
        if (const auto index = parseInteger(wanted); index && wanted.size() <= 2) {
            return device.index == *index; // longer numbers are parts of names, such as 4090
        }
        if (wanted == "gpu" || wanted == "cpu") {
            return deviceTypeName(device.type) == wanted;
        }
        return lowerCase(device.name).find(wanted) != std::string::npos;
    };
    const DeviceInfo* best = nullptr;
    std::vector<std::string> names;
    for (const DeviceInfo& device : devices) {
        names.push_back(std::to_string(device.index) + ": " + device.name);
        if (matches(device) && (best == nullptr || merit(device) > merit(*best))) {
            best = &device;
        }
    }
    if (best == nullptr) {
        throw Error(ErrorKind::NoDevice, Message(GRIDLENS_TEXT("No device matches '%1'. The devices are %2."),
                                                 choice, join(names, "; ")));
    }
    return *best;
}

} // namespace gridlens
