#pragma once

#include "app/io/images/image_file.hpp"

namespace gridlens::io {

/// Checks whether saving an image in the shape `saved` drops slices, or clips or rescales floats. Each loss
/// is refused, naming the ending or step that avoids it, or returned as a note if `onLoss` allows it.
std::vector<Message> checkLoss(std::string_view fileType, const HostImage& image,
                               const Description& description, const ImageShape& saved, OnLoss onLoss);

} // namespace gridlens::io
