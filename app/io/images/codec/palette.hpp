#pragma once

#include "app/io/images/codec/samples.hpp"
#include "gpu/core/pixel_format.hpp"

#include <QByteArray>

#include <array>

namespace gridlens::io {

/// Turns indices into pixels of the smallest format that holds every entry: gray, RGB or RGBA.
class Palette {
public:
    /// Red, green, blue and alpha, in the range of the sample type.
    using Colour = std::array<unsigned, 4>;

    /// With an RGB `profile`, gray entries stay RGB so that the profile still describes them.
    Palette(const std::vector<Colour>& colours, const QByteArray& profile, SampleType type = SampleType::U8);

    PixelFormat format() const { return format_; }

    /// Stores one pixel. An index without an entry gives black, as it does in browsers.
    void lookUp(std::size_t index, std::uint8_t* pixel) const;
    /// Stores `count` pixels for indices that are packed at `bits` each.
    void expand(const std::uint8_t* indices, unsigned bits, std::size_t count, std::uint8_t* pixels) const;

    /// Adds a note if any index so far had no entry.
    void noteMissingEntries(std::vector<Message>& notes) const;

private:
    PixelFormat format_;
    std::size_t pixelBytes_ = 0;
    Bytes pixels_; ///< the entries, and then black
    mutable bool missed_ = false;
};

} // namespace gridlens::io
