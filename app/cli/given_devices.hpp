#pragma once

#include "app/cli/arguments.hpp"

namespace gridlens::cli {

struct GivenDevices {
    std::vector<DeviceInfo> devices;
    std::vector<DriverAdvice> farAdvice;
};

/// The devices of this computer, or with --host those of that one. The link lasts until the program ends.
GivenDevices givenDevices(const Arguments& arguments);

/// The one of them that --device picks.
DeviceInfo givenDevice(const Arguments& arguments);

} // namespace gridlens::cli
