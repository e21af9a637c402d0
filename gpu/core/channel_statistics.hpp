#pragma once

#include "gpu/core/image.hpp"

#include <vector>

namespace gridlens {

/// Of the finite values of one channel. If it has none, the four numbers are NaN.
struct ChannelStatistics {
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double deviation = 0; ///< the standard deviation of the whole population
    std::uint64_t notFinite = 0;
    /// The bins of 8-bit samples are the values. Those of others span `minimum` to `maximum`.
    std::array<std::uint64_t, 256> histogram{};
};

/// One entry for each channel of the pixel format, alpha included, in each channel of a hyperstack.
std::vector<ChannelStatistics> channelStatistics(const HostImage& image);
/// Of one slice, and only of every `stride`th pixel in every `stride`th row.
std::vector<ChannelStatistics> sampledStatistics(const HostImage& image, int slice, int stride);

} // namespace gridlens
