#include "gpu/core/channel_statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridlens {
namespace {

/// `forEachValue(take)` calls `take(value, count)` for all values of a channel.
template <typename ForEachValue>
ChannelStatistics statisticsOf(const ForEachValue& forEachValue, bool binsAreValues) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    ChannelStatistics found{.minimum = infinity, .maximum = -infinity};
    double count = 0;
    double sum = 0;
    forEachValue([&](double value, std::uint64_t times) {
        if (!std::isfinite(value)) {
            found.notFinite += times;
            return;
        }
        found.minimum = std::min(found.minimum, value);
        found.maximum = std::max(found.maximum, value);
        count += static_cast<double>(times);
        sum += value * static_cast<double>(times);
    });
    if (count == 0) {
        return {NAN, NAN, NAN, NAN, found.notFinite};
    }
    found.mean = sum / count;
    const double span = found.maximum > found.minimum ? found.maximum - found.minimum : 1;
    double squares = 0;
    forEachValue([&](double value, std::uint64_t times) {
        if (std::isfinite(value)) {
            squares += (value - found.mean) * (value - found.mean) * static_cast<double>(times);
            const double bin = binsAreValues ? value : std::min((value - found.minimum) * 256 / span, 255.0);
            found.histogram[static_cast<std::size_t>(bin)] += times;
        }
    });
    found.deviation = std::sqrt(squares / count);
    return found;
}

template <typename Sample>
ChannelStatistics statisticsIn(const HostImage& image, const std::vector<int>& slices, int channel,
                               int stride) {
    const ImageShape& shape = image.shape();
    const auto forEachSample = [&](const auto& take) {
        for (const int z : slices) {
            for (int y = 0; y < shape.height; y += stride) {
                const Sample* row = image.row<Sample>(y, z) + channel;
                for (std::ptrdiff_t x = 0; x < shape.width; x += stride) {
                    take(row[x * shape.format.channels], 1);
                }
            }
        }
    };
    if constexpr (std::is_integral_v<Sample>) {
        // Counting first leaves one cheap pass over the pixels.
        std::vector<std::uint32_t> counts(std::size_t{1} << 8 * sizeof(Sample));
        forEachSample([&](Sample value, int) { ++counts[value]; });
        const auto forEachValue = [&](const auto& take) {
            for (std::size_t value = 0; value < counts.size(); ++value) {
                if (counts[value] > 0) {
                    take(static_cast<double>(value), counts[value]);
                }
            }
        };
        return statisticsOf(forEachValue, sizeof(Sample) == 1);
    } else {
        return statisticsOf(forEachSample, false);
    }
}

void addStatistics(const HostImage& image, const std::vector<int>& slices, int stride,
                   std::vector<ChannelStatistics>& all) {
    for (int channel = 0; channel < image.shape().format.channels; ++channel) {
        all.push_back(withSampleType(image.shape().format.type, [&]<typename Sample>(Sample) {
            return statisticsIn<Sample>(image, slices, channel, stride);
        }));
    }
}

} // namespace

std::vector<ChannelStatistics> channelStatistics(const HostImage& image) {
    const AxisSpan axis = image.shape().along(Axis::Channel);
    std::vector<std::vector<int>> slicesOf(axis.size);
    for (int z = 0; z < image.shape().depth; ++z) {
        slicesOf[axis.planeOf(z)].push_back(z);
    }
    std::vector<ChannelStatistics> all;
    for (const std::vector<int>& slices : slicesOf) {
        addStatistics(image, slices, 1, all);
    }
    return all;
}

std::vector<ChannelStatistics> sampledStatistics(const HostImage& image, int slice, int stride) {
    std::vector<ChannelStatistics> all;
    addStatistics(image, {slice}, stride, all);
    return all;
}

} // namespace gridlens
