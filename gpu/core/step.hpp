#pragma once

#include "gpu/core/image.hpp"
#include "gpu/core/parameter.hpp"
#include "gpu/core/transfer_mode.hpp"
#include "gpu/core/work_group.hpp"

#include <string>
#include <vector>

namespace gridlens {

inline constexpr std::string_view autoVariant = "auto";

struct Step {
    std::string operation;
    Values values; ///< a parameter that is left out has its default
    std::string variant{autoVariant};
    WorkGroup workGroup;

    bool operator==(const Step&) const = default;
};

/// One or more steps to run on an image.
struct Request {
    HostImage input;
    std::vector<Step> steps;
    TransferMode transfer = TransferMode::Auto;
    /// Fill the device's output buffers with a pattern first, so that a pixel left unwritten shows.
    bool poison = false;
    /// Push the images out of the device's caches before the first step, so that a small one measures memory.
    bool coldCache = false;
    std::string inputName; ///< a path or a sample's name, for the results to carry
};

} // namespace gridlens
