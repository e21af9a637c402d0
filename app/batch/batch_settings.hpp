#pragma once

#include "app/batch/shard.hpp"
#include "app/io/images/image_file.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

struct BatchSettings {
    std::string inputFolder; ///< native paths
    std::string outputFolder;
    std::vector<Step> steps; ///< with their further images opened
    std::vector<DeviceInfo> devices;
    RunOptions options;
    std::string format; ///< the outputs' ending; empty for each input's own
    SaveOptions saving; ///< its rule for loss holds for opening too
    bool overwrite = false;
    Shard shard;
    int jobs = 0;                  ///< files under way at once; 0 for the cores, and two more
    std::uint64_t memoryBytes = 0; ///< for their images; 0 for a quarter of what is free
};

} // namespace gridlens
