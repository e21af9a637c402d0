#include "app/widgets/image/display_range.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// `values`, or for a picture of one value a range that includes 0 and `white`.
ValueRange widened(const ValueRange& values, double white) {
    return values.low < values.high ? values
                                    : ValueRange{std::min(values.low, 0.0), std::max(values.high, white)};
}

/// Whether a 16-bit picture fills only a small part of its range, as a camera's counts often do. A photograph
/// with a colour profile does not count: it is meant to be dark.
bool isDim(const Picture& picture) {
    const PixelFormat format = picture.pixels.shape().format;
    const double span = picture.values.high - picture.values.low;
    return format.type == SampleType::U16 && picture.description.iccProfile.isEmpty() && span > 0 &&
           span < format.white() / 4;
}

ValueRange automaticRange(const Picture& input, int slice) {
    const PixelFormat format = input.pixels.shape().format;
    const Description& description = input.description;
    const ValueRange* given = description.forSlice(description.displayRanges, slice);
    if (given != nullptr && given->low < given->high && format.type != SampleType::U8) {
        return *given;
    }
    const bool leavesOne = format.isFloat() && description.iccProfile.isEmpty() &&
                           (input.values.low < 0 || input.values.high > 1);
    return leavesOne || isDim(input) ? widened(input.values, 1) : ValueRange{0, format.white()};
}

} // namespace

ValueRange DisplayRange::of(const Picture& picture, const Picture& input, int slice) const {
    const PixelFormat format = picture.pixels.shape().format;
    const ValueRange whole{0, format.white()};
    if (format.type == SampleType::U8) {
        return whole;
    }
    if (mode != Mode::Automatic) {
        return mode == Mode::Custom ? custom : widened(picture.values, format.white());
    }
    // A result takes the input's range where that suits it: its own would undo a gain before the user saw it.
    const ValueRange ofInput = automaticRange(input, slice);
    const SampleType inputType = input.pixels.shape().format.type;
    if (format.isFloat()) {
        const bool rescaledToOne =
            inputType != SampleType::F32 && picture.values.low >= 0 && picture.values.high <= 1;
        return rescaledToOne ? whole : ofInput;
    }
    if (inputType != format.type || (isDim(input) && !isDim(picture))) {
        return whole;
    }
    const bool liesOutside = picture.values.low > ofInput.high || picture.values.high < ofInput.low;
    return liesOutside ? widened(picture.values, format.white()) : ofInput;
}

} // namespace gridlens
