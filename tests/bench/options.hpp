#pragma once

#include "gpu/core/step.hpp"
#include "gpu/measure/repeats.hpp"

#include <optional>

namespace gridlens::bench {

struct Options {
    std::string device;
    std::vector<std::string> sizes;
    std::vector<PixelFormat> formats;
    std::vector<std::string> images; ///< with the noise of each size and format
    std::vector<Step> steps;
    std::vector<WorkGroup> workGroups;
    std::optional<std::vector<std::string>> peers; ///< nothing takes those that suit the device
    /// Even for a large image: the copy before each run also keeps the device busy, as it is for the peers.
    bool coldCache = true;
    TransferMode transfer = TransferMode::Auto;
    Repeats repeats;
    double longestNs = 3e9;
    bool autoOnly = false;
    bool transfers = true;
    bool target = false;
    bool buildOnly = false;
    bool matrix = false;
    int longestSide = 300;
    int sweeps = 0;
    bool help = false;
};

extern const char* const usage;

Options parseOptions(const std::vector<std::string>& arguments);

} // namespace gridlens::bench
