#pragma once

#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// What every format needs after its decoder: refuses or reports values that floats could not hold, and makes
/// the description true of the upright pixels, without thumbnails.
LoadedImage finishDecoding(Decoded image, OnLoss onLoss);

} // namespace gridlens::io
