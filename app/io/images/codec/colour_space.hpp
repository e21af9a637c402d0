#pragma once

#include "app/common/description.hpp"
#include "gpu/core/pixel_format.hpp"

// Files that name their colour space by numbers get an ICC profile, so that all else deals with profiles
// only.
namespace gridlens::io {

/// x and y of white, red, green and blue.
using Chromaticities = std::array<double, 8>;
inline constexpr Chromaticities srgbChromaticities{0.3127, 0.3290, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06};

/// An ICC profile in which light is the value to the power of `gamma`; 0 stands for sRGB's own curve. Empty
/// if the numbers make no sense. The same numbers always give the same bytes.
QByteArray profileOf(const Chromaticities& chromaticities, double gamma, PixelFormat format,
                     const QString& name);

QByteArray adobeRgbProfile();

/// Sets the colour space from ITU-T H.273's numbers for the primaries and the transfer function.
/// Returns false if it does not know one of them.
bool describeCodePoints(int primaries, int transfer, PixelFormat format, Description& description);

/// The chromaticities of a profile whose values are linear light; nothing for any other.
std::optional<Chromaticities> linearChromaticities(const QByteArray& profile);

} // namespace gridlens::io
