#pragma once

#include "gpu/core/image.hpp"

#include <QByteArray>

namespace gridlens::io {

/// How stored pixels become upright ones: first the transposition, then the mirrors.
struct Orientation {
    bool transposed = false;
    bool mirroredX = false;
    bool mirroredY = false;

    /// From the values 1 to 8 of TIFF and Exif. Any other means upright.
    static Orientation fromTag(unsigned value);
    /// From an Exif block, with or without its "Exif" prefix. A damaged one means upright.
    static Orientation fromExif(const QByteArray& exif);

    ImageShape upright(const ImageShape& stored) const {
        return transposed ? ImageShape{stored.height, stored.width, stored.depth, stored.format} : stored;
    }
    bool operator==(const Orientation&) const = default;
};

} // namespace gridlens::io
