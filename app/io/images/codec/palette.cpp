#include "app/io/images/codec/palette.hpp"

#include "app/io/images/codec/colour_profile.hpp"

#include <algorithm>

#include <cstring>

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
    pixels_.resize((colours.size() + 1) * pixelBytes_);
    if (format_.hasAlpha()) {
        storeSample(pixels_.data(), 4 * colours.size() + 3, type == SampleType::U16,
                    static_cast<unsigned>(format_.white()));
    }
    std::size_t next = 0;
    for (const Colour& colour : colours) {
        for (int channel = 0; channel < format_.channels; ++channel) {
            storeSample(pixels_.data(), next++, type == SampleType::U16, colour[channel]);
        }
    }
}

void Palette::lookUp(std::size_t index, std::uint8_t* pixel) const {
    const std::size_t black = pixels_.size() - pixelBytes_;
    missed_ |= index * pixelBytes_ >= black;
    std::memcpy(pixel, &pixels_[std::min(index * pixelBytes_, black)], pixelBytes_);
}

void Palette::noteMissingEntries(std::vector<Message>& notes) const {
    const Message note(GRIDLENS_TEXT("Some pixels' colours are missing from the palette: they are black."));
    if (missed_ && std::ranges::count(notes, note) == 0) {
        notes.push_back(note);
    }
}

void Palette::expand(const std::uint8_t* indices, unsigned bits, std::size_t count,
                     std::uint8_t* pixels) const {
    for (std::size_t x = 0; x < count; ++x) {
        lookUp(bits == 8 ? indices[x] : packedValue(indices, x, bits), pixels + x * pixelBytes_);
    }
}

} // namespace gridlens::io
