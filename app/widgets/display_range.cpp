#include "app/widgets/display_range.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// A flat picture has no range of its own.
ValueRange widened(const ValueRange& values, double white) {
    return values.low < values.high ? values
                                    : ValueRange{std::min(values.low, 0.0), std::max(values.high, white)};
}

} // namespace

ValueRange DisplayRange::of(const Picture& picture, const Picture& input) const {
    const PixelFormat format = picture.pixels.shape().format;
    if (format.type == SampleType::U8 || (mode == Mode::Automatic && !format.isFloat())) {
        return {0, format.white()};
    }
    if (mode != Mode::Automatic) {
        return mode == Mode::Custom ? custom : widened(picture.values, format.white());
    }
    // A float result takes the input's range: its own would undo a gain before the user saw it.
    const PixelFormat inputFormat = input.pixels.shape().format;
    if (!inputFormat.isFloat()) {
        const bool rescaledToOne = picture.values.low >= 0 && picture.values.high <= 1;
        return {0, rescaledToOne ? 1 : inputFormat.white()};
    }
    return input.values.low >= 0 && input.values.high <= 1 ? ValueRange{0, 1} : widened(input.values, 1);
}

} // namespace gridlens
