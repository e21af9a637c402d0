#pragma once

#include "gpu/core/results.hpp"

// A device in plain words.
namespace gridlens {

struct DeviceFact {
    Message name;
    Message value;
    Message meaning; ///< may be empty
};

struct DeviceSection {
    Message title;
    std::vector<DeviceFact> facts;
};

/// The device's platform, limits, memory and extensions. Facts that a result file lacks are left out.
std::vector<DeviceSection> describeDevice(const DeviceInfo& device);

/// The speeds that have been measured so far.
DeviceSection describeSpeeds(const DeviceProfile& profile);

} // namespace gridlens
