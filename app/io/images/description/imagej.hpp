#pragma once

#include "app/io/images/description/tiff_tags.hpp"
#include "gpu/core/image.hpp"

// What ImageJ adds to TIFF: lines of key=value in the image's description, and two tags of its own.
namespace gridlens::io {

inline constexpr std::uint16_t imageJCountsTag = 50838;
inline constexpr std::uint16_t imageJDataTag = 50839;

/// Fills in the description from the first page's tags. Returns the number of images that the file claims.
std::int64_t describeFromImageJ(const TiffTags& tags, bool isSwapped, Description& description);

/// Whether ImageJ's format has this kind of pixel, and these axes in this order.
bool imageJHolds(const Description& description, PixelFormat format);

/// The first page's tags for all that ImageJ's format holds, which is taken out of the description.
TiffTags takeImageJTags(Description& description, const ImageShape& shape);

} // namespace gridlens::io
