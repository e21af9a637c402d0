#pragma once

#include "gpu/base/message.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gridlens {

using Size3 = std::array<std::size_t, 3>;

constexpr std::size_t product(const Size3& size) {
    return size[0] * size[1] * size[2];
}

enum class DeviceType { Gpu, Cpu, Other };

/// "gpu", "cpu" or "other"
std::string deviceTypeName(DeviceType type);

class RunnerSource;

/// Where a far device is: one of another computer. Only a connection that the user has asked for fills this
/// in, and no file holds it.
struct FarPlace {
    std::string host; ///< empty for a device of this computer
    std::string launcher;
    int index = 0; ///< among that computer's devices
    std::weak_ptr<RunnerSource> source;
};

struct DeviceInfo {
    int index = 0;
    std::string name;
    std::string platform;
    std::string driverVersion;
    DeviceType type = DeviceType::Other;
    std::size_t maxWorkGroup = 1;
    Size3 maxWorkItems{1, 1, 1};
    unsigned computeUnits = 1;
    unsigned clockMegahertz = 0;
    std::uint64_t memoryBytes = 0;
    std::uint64_t maxBufferBytes = 0;
    bool sharesHostMemory = false;
    std::size_t localMemoryBytes = 0; ///< for one work-group
    Size3 maxImageObject{0, 0, 0};    ///< width, height and slices; 0 if the device has no image objects
    std::string vendor;
    std::string platformVersion;
    std::string openClVersion;
    std::string languageVersion; ///< of OpenCL C
    std::uint64_t cacheBytes = 0;
    unsigned cacheLineBytes = 0;
    std::uint64_t constantMemoryBytes = 0;
    bool hasOwnLocalMemory = false; ///< else local memory is a part of the ordinary memory
    bool correctsErrors = false;
    std::size_t timerResolutionNs = 0;
    std::vector<std::string> extensions;
    unsigned warpWidth = 32; ///< work-items in a warp; 32 if the device does not say
    FarPlace far;

    bool isFar() const { return !far.host.empty(); }
    bool isPocl() const { return platform == "Portable Computing Language"; }
    /// Whether the compiler knows only OpenCL C 1.0 or 1.1, as Mesa's Clover does, and so builds no kernel.
    bool isTooOld() const {
        return languageVersion.starts_with("OpenCL C 1.0") || languageVersion.starts_with("OpenCL C 1.1");
    }

    /// What one run's buffers may take together. The rest is left to the screen, or to the host's images.
    std::uint64_t usableBytes() const { return sharesHostMemory ? memoryBytes / 2 : memoryBytes / 4 * 3; }
};

/// Why a GPU is missing, and the shell command that mends it, if there is one.
struct DriverAdvice {
    Message problem;
    std::string command;
};

/// Why a device that isTooOld() cannot be used.
Message tooOldText(const DeviceInfo& device);

/// The best GPU of any platform, else PoCL, else any device; one that is too old comes last. Throws if there
/// is none.
const DeviceInfo& defaultDevice(const std::vector<DeviceInfo>& devices);

/// The devices that are not too old, or all of them if all are.
std::vector<DeviceInfo> usableDevices(std::vector<DeviceInfo> devices);

/// The device's name, plus its host, and the index, platform or driver version that sets it apart from its
/// namesakes.
std::string distinctName(const DeviceInfo& device, const std::vector<DeviceInfo>& devices);

/// The device for an index, "gpu", "cpu" or part of a name; the default for an empty choice.
const DeviceInfo& chooseDevice(const std::vector<DeviceInfo>& devices, std::string_view choice);

} // namespace gridlens
