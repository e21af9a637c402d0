#include "app/io/codec/palette.hpp"

#include "app/io/codec/causes.hpp"
#include "app/io/codec/colour_profile.hpp"

#include <algorithm>

namespace gridlens::io {

Palette::Palette(const std::vector<Colour>& colours, const QByteArray& profile, SampleType type)
    : format_{3, type} {
    const auto isOpaque = [&](const Colour& colour) { return colour[3] == format_.white(); };
    const auto isGray = [](const Colour& colour) { return colour[0] == colour[1] && colour[1] == colour[2]; };
    if (!std::ranges::all_of(colours, isOpaque)) {
        format_.channels = 4;
    } else if (std::ranges::all_of(colours, isGray) && !isRgbProfile(profile)) {
        format_.channels = 1;
    }

    pixelBytes_ = format_.pixelBytes();
    pixels_.resize(colours.size() * pixelBytes_);
    std::size_t next = 0;
    for (const Colour& colour : colours) {
        for (int channel = 0; channel < format_.channels; ++channel) {
            storeSample(pixels_.data(), next++, type == SampleType::U16, colour[channel]);
        }
    }
}

void Palette::lookUp(std::size_t index, std::uint8_t* pixel) const {
    if (index * pixelBytes_ >= pixels_.size()) {
        throw damaged(Message(GRIDLENS_TEXT("a pixel's colour is missing from the palette")));
    }
    std::memcpy(pixel, &pixels_[index * pixelBytes_], pixelBytes_);
}

void Palette::expand(const std::uint8_t* indices, unsigned bits, std::size_t count,
                     std::uint8_t* pixels) const {
    for (std::size_t x = 0; x < count; ++x) {
        lookUp(bits == 8 ? indices[x] : packedValue(indices, x, bits), pixels + x * pixelBytes_);
    }
}

} // namespace gridlens::io
