#pragma once

#include "app/io/images/image_file.hpp"

namespace gridlens::io {

/// The one rule for saving an image in the shape `saved`. Dropping slices and clipping floats are losses.
/// Each is refused with the ending or step that avoids it or, if it is allowed, returned as a note.
std::vector<Message> checkLoss(std::string_view fileType, const HostImage& image,
                               const Description& description, const ImageShape& saved, OnLoss onLoss);

} // namespace gridlens::io
