#include "app/common/picture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridlens {
namespace {

template <typename Sample>
ValueRange scanValues(const HostImage& image, std::optional<double> noData) {
    const auto mark = static_cast<float>(noData.value_or(NAN));
    const ImageShape shape = image.shape();
    const bool hasAlpha = shape.format.hasAlpha();
    Sample low = std::numeric_limits<Sample>::max();
    Sample high = std::numeric_limits<Sample>::lowest();
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        const auto* samples = image.row<Sample>(row % shape.height, row / shape.height);
        for (int i = 0; i < shape.width * shape.format.channels; ++i) {
            if (std::isfinite(samples[i]) && samples[i] != mark && (!hasAlpha || i % 4 != 3)) {
                low = std::min(low, samples[i]);
                high = std::max(high, samples[i]);
            }
        }
    }
    return low <= high ? ValueRange{static_cast<double>(low), static_cast<double>(high)} : ValueRange{};
}

} // namespace

SharedPicture makePicture(HostImage pixels, Description description, int reduction) {
    const PixelFormat format = pixels.shape().format;
    ValueRange values{0, format.white()};
    if (format.type != SampleType::U8) {
        values = format.isFloat() ? scanValues<float>(pixels, description.noData)
                                  : scanValues<std::uint16_t>(pixels, description.noData);
    }
    return makeFreedInBackground<Picture>(std::move(pixels), std::move(description), values, reduction);
}

} // namespace gridlens
