#pragma once

#include "gpu/core/pixel_format.hpp"

#include <QString>

#include <memory>

namespace gridlens::io {

bool isRgbProfile(const QByteArray& profile);
QString profileName(const QByteArray& profile);

/// An ICC profile for pixels of `format` that means the same as `stored`: that profile itself, or for gray
/// values in RGB pixels an RGB profile with the same tone curve. Empty if there is none.
QByteArray profileFor(PixelFormat format, const QByteArray& stored);

/// Converts CMYK or Lab pixels to sRGB.
class SrgbConverter {
public:
    enum class Model { Cmyk, Lab };

    /// Without a usable profile, Lab is relative to D50 and the inks are ideal.
    SrgbConverter(Model model, const QByteArray& profile);

    /// In CMYK 65535 is full ink; Lab is in the 16-bit encoding of ICC version 4.
    void convert(const std::uint16_t* source, std::uint16_t* rgb, std::size_t pixels) const;

    /// The note that tells the user about the conversion.
    Message note() const;

private:
    Model model_;
    std::shared_ptr<void> transform_;
};

} // namespace gridlens::io
