#pragma once

#include "app/common/picture.hpp"
#include "gpu/operations/framework/operation.hpp"

#include <QImage>

namespace gridlens {

/// A picture's middle slice with so few pixels that it fits `size`.
SharedPicture shrunkPicture(const Picture& picture, QSize size);

/// What an operation with its default values makes of a small picture, computed by the CPU reference. Null if
/// the operation has no reference, or cannot run on that picture.
QImage thumbnailOf(const Operation& operation, const SharedPicture& small);

} // namespace gridlens
