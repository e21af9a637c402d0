#pragma once

#include "app/common/description.hpp"
#include "gpu/core/geometry.hpp"
#include "gpu/core/image.hpp"

namespace gridlens::io {

/// How stored pixels become upright ones: first the transposition, then the mirrors.
struct Orientation {
    bool transposed = false;
    bool mirroredX = false;
    bool mirroredY = false;

    /// From the values 1 to 8 of TIFF and Exif. Any other means upright.
    static Orientation fromTag(unsigned value);
    static Orientation fromExif(const std::vector<TiffTag>& exif);

    Geometry geometry() const;

    ImageShape upright(const ImageShape& stored) const {
        return transposed ? ImageShape{stored.height, stored.width, stored.depth, stored.format} : stored;
    }
    bool operator==(const Orientation&) const = default;
};

} // namespace gridlens::io
