#include "app/io/images/codec/orientation.hpp"

#include "app/io/images/description/tiff_tags.hpp"

namespace gridlens::io {

Orientation Orientation::fromTag(unsigned value) {
    return {value >= 5 && value <= 8, value == 2 || value == 3 || value == 6 || value == 7,
            value == 3 || value == 4 || value == 7 || value == 8};
}

Orientation Orientation::fromExif(const std::vector<TiffTag>& exif) {
    return fromTag(static_cast<unsigned>(std::min(numberIn(findTag(exif, TIFFTAG_ORIENTATION)), 9.0)));
}

Geometry Orientation::geometry() const {
    if (transposed) {
        return Geometry::Transposed;
    }
    return mirroredX || mirroredY ? Geometry::Moved : Geometry::Kept;
}

} // namespace gridlens::io
