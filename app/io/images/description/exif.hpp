#pragma once

#include "app/io/images/description/tiff_tags.hpp"
#include "gpu/core/geometry.hpp"
#include "gpu/core/image.hpp"

namespace gridlens::io {

/// The tags of an Exif block, with or without its "Exif" prefix, but not those of its thumbnail.
TiffTags parseExif(const QByteArray& block);

/// Puts into the description what stays true after filtering: the tags about the photograph, the resolution
/// and a colour space that Exif declares. Maker notes are dropped, because they can hide previews and
/// locations.
void describeFromExif(const TiffTags& tags, PixelFormat format, Description& description);

void followGeometry(TiffTags& exif, Geometry geometry);
/// Removes the GPS tags, and returns whether they held a location.
bool removeLocation(TiffTags& exif);

/// The tags with the image's true size.
TiffTags sizedFor(TiffTags exif, const ImageShape& shape);

/// Takes the Exif tags and the pixel size out of the description, as a block without the "Exif" prefix.
/// Empty, with nothing taken, if there is neither or the block would be too long for a JPEG.
QByteArray takeExifBlock(Description& description, const ImageShape& shape);

/// Each tag's title and value, for people.
std::vector<std::pair<QString, QString>> exifInWords(const TiffTags& exif);

} // namespace gridlens::io
