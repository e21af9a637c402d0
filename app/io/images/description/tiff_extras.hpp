#pragma once

#include "app/io/images/description/tiff_tags.hpp"

// The tags in which a TIFF file holds Exif, XMP, IPTC and a map's position.
namespace gridlens::io {

inline constexpr std::uint16_t interoperabilityDirectoryTag = 0xA005;

/// The tags of a page and of its Exif directories, less those that are long and describe nothing.
TiffTags readDescribingTags(TagReader& reader, std::uint64_t directory);

/// Fills in XMP, IPTC, the geographic tags and the no-data value.
void describeFromExtraTags(const TiffTags& tags, bool isSwapped, Description& description);

/// The tags for those parts, which are taken out of the description.
TiffTags takeExtraTags(Description& description, const ImageShape& shape);

} // namespace gridlens::io
