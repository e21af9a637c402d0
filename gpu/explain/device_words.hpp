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

/// Platform, limits, memory and extensions. What a device from a file does not tell is left out.
std::vector<DeviceSection> describeDevice(const DeviceInfo& device);

/// The speeds that have been measured so far.
DeviceSection describeSpeeds(const DeviceProfile& profile);

} // namespace gridlens
