#pragma once

#include "app/io/images/description/tiff_tags.hpp"

// The tags in which a TIFF file holds Exif, XMP, IPTC and a geographic position.
namespace gridlens::io {

inline constexpr std::uint16_t interoperabilityDirectoryTag = 0xA005;

/// The tags of a page and of its Exif directories, less those that are long and describe nothing.
TiffTags readDescribingTags(TagReader& reader, std::uint64_t directory);

/// Fills in XMP, IPTC, the geographic tags and the no-data value.
void describeFromExtraTags(const TiffTags& tags, bool isSwapped, Description& description);

/// Takes XMP, IPTC, the geographic tags and the no-data value out of the description, as tags.
TiffTags takeExtraTags(Description& description, const ImageShape& shape);

} // namespace gridlens::io
