#pragma once

#include "app/batch/shard.hpp"
#include "app/io/images/image_file.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

struct BatchSettings {
    std::string inputFolder; ///< both folders are native paths
    std::string outputFolder;
    std::vector<Step> steps; ///< with any second images opened
    std::vector<DeviceInfo> devices;
    RunOptions options;
    std::string format; ///< the outputs' ending; empty for each input's own
    SaveOptions saving; ///< its `onLoss` holds for opening too
    bool overwrite = false;
    Shard shard;
    int jobs = 0;                  ///< files under way at once; 0 for the number of cores plus two
    std::uint64_t memoryBytes = 0; ///< the host memory for images; 0 for a quarter of what is free
};

} // namespace gridlens
