#pragma once

#include "gpu/core/image.hpp"

#include <map>
#include <optional>

namespace gridlens {

/// What the device's compiler gave a kernel, as far as its driver tells.
struct KernelResources {
    std::optional<std::size_t> registers;  ///< for each work-item
    std::optional<std::size_t> spillBytes; ///< for each work-item
    std::size_t localBytes = 0;            ///< for each work-group, arguments included
    int computeCapability = 0;             ///< NVIDIA's, times ten: 90 for 9.0
};

/// A launch as the device is about to run it.
struct LaunchState {
    KernelResources resources;
    /// What earlier launches have left in this one's buffers, by name. Each is a roomFor() its bytes.
    std::map<std::string, HostImage> buffers;
};

/// An image that only holds bytes, since images cross to the helper process without a further copy.
inline HostImage roomFor(std::size_t bytes) {
    constexpr std::size_t rowBytes = 4096;
    return HostImage({rowBytes / 16, static_cast<int>(divideUp(bytes, rowBytes)), 1, {4, SampleType::F32}});
}

} // namespace gridlens
