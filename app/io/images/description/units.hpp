#pragma once

#include "app/common/description.hpp"

// Lengths and times as files name them.
namespace gridlens::io {

/// One spelling for each unit of length: "um" and "micron" become "µm", and "pixel" becomes empty.
QString plainUnit(const QString& name);
std::optional<double> metresIn(const QString& unit);
std::optional<double> secondsIn(const QString& unit);
/// `length` in another unit; unchanged if either unit is unknown.
double convertedLength(double length, const QString& from, const QString& to);

/// The pixel size for `x` and `y` pixels per unit. Nothing for square pixels without a unit, or for numbers
/// that make no sense.
std::optional<PixelSize> sizeFromResolution(double x, double y, const QString& unit);
/// The pixel size for the pixels per metre of PNG and BMP. Whole dots per inch come back as such.
std::optional<PixelSize> sizeFromPixelsPerMetre(std::uint32_t x, std::uint32_t y);
/// Takes the pixel size out of the description, unless its unit is unknown or whole numbers would be 0.1%
/// off.
std::optional<std::array<std::uint32_t, 2>> takePixelsPerMetre(Description& description);

/// The nearest fraction whose numerator and denominator are at most `largest`.
std::array<std::uint32_t, 2> fractionOf(double value, std::uint32_t largest = UINT32_MAX);

} // namespace gridlens::io
