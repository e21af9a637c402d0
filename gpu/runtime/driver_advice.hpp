#pragma once

#include "gpu/core/device_info.hpp"

#include <filesystem>

namespace gridlens {

/// Where a Linux system keeps what OpenCL needs.
struct DriverPaths {
    std::filesystem::path loaderEntries = "/etc/OpenCL/vendors"; ///< a folder of .icd files, or one of them
    bool entriesFromEnvironment = false;                         ///< OCL_ICD_VENDORS is set
    std::vector<std::filesystem::path> libraryFolders;
    std::filesystem::path pciDevices = "/sys/bus/pci/devices";

    std::vector<std::string> namedLibraries; ///< in OCL_ICD_FILENAMES, which Khronos's loader reads as well

    static DriverPaths ofThisComputer();
};

/// Why there is no GPU among `devices`, or no device at all. Empty when a GPU can be used.
std::vector<DriverAdvice> adviseOnDrivers(const std::vector<DeviceInfo>& devices,
                                          const DriverPaths& paths = DriverPaths::ofThisComputer());

} // namespace gridlens
