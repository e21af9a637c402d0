#pragma once

#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// Completes any decoder's work: refuses or reports values that floats could not hold, removes thumbnails
/// from the description, and makes it true of the upright pixels.
LoadedImage finishDecoding(Decoded image, OnLoss onLoss);

} // namespace gridlens::io
