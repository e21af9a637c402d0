#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

// Python's tifffile puts an array's shape, and perhaps its axes, into the first page's description as JSON.
namespace gridlens::io {

/// Sets the axes of the pages, each of which holds `pageSamples` samples. Returns the number of pages that
/// the text claims; nothing if it is not tifffile's.
std::optional<std::int64_t> describeFromTifffile(const QByteArray& text, double pageSamples,
                                                 Description& description);

/// Takes the axes, if any, out of the description, as tifffile's JSON text.
QByteArray takeTifffileText(Description& description, const ImageShape& shape);

} // namespace gridlens::io
