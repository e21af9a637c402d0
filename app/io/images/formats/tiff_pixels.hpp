#pragma once

#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/formats/tiff_page.hpp"

#include <span>

namespace gridlens::io {

/// Turns the decompressed samples of a TIFF page into pixels on a canvas.
class TiffPixels {
public:
    /// `converter` is for a CMYK or Lab page, and null otherwise.
    TiffPixels(const TiffPage& page, const SrgbConverter* converter, Canvas& canvas, Narrowing& narrowing);

    /// The samples that make the pixels of one of the page's channels: the colours, then any alpha.
    std::vector<unsigned> samplesOf(unsigned channel) const;

    /// Stores `count` pixels from (x, y) on. `rows` holds a row of each plane in samplesOf(channel), or the
    /// one interleaved row.
    void put(std::span<const std::uint8_t* const> rows, unsigned channel, std::size_t x, std::size_t y,
             std::size_t count);

private:
    void unpack(const std::uint8_t* row, std::size_t first, std::size_t stride, std::vector<double>& values,
                Narrowing& narrowing) const;
    void straightenAlpha();
    void convertToSrgb();
    std::uint16_t encodeForConverter(std::size_t channel, double value) const;
    void lookUpColours();
    template <typename Sample>
    void store(std::size_t channel, const std::vector<double>& values, double scale);
    void makePixels();

    const TiffPage& page_;
    const SrgbConverter* converter_;
    Canvas& canvas_;
    Narrowing& narrowing_;
    std::vector<unsigned> used_; ///< the samples of the first channel
    double maximum_;             ///< the stored value of white, full ink and opaque alpha
    bool storedAsPixels_;
    std::vector<std::vector<double>> values_; ///< a few consecutive values of each sample in used_
    Bytes pixels_;
};

} // namespace gridlens::io
