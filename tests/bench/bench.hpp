#pragma once

#include "gpu/analysis/device_runner.hpp"

#include <string>
#include <vector>

namespace gridlens::bench {

struct Options {
    std::string device;
    std::vector<std::string> images;
    std::vector<Step> steps;
    std::vector<WorkGroup> workGroups;
    TransferMode transfer = TransferMode::Auto;
    int repeats = 0;
    bool target = false;
    bool matrix = false;
    int longestSide = 300;
    bool help = false;
};

extern const char* const usage;

Options parseOptions(const std::vector<std::string>& arguments);

/// Verifies and times the steps on one image, as a Markdown table. Returns false on any failure.
bool printTable(DeviceRunner& runner, const Options& options, const std::string& imageName);

/// Verifies every operation, variant and format on awkward sizes. Returns false on any failure.
bool runMatrix(DeviceRunner& runner, const Options& options);

} // namespace gridlens::bench
