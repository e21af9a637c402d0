#pragma once

namespace gridlens {

/// How an operation moves pixels. describeResult() updates the image's description to match.
enum class Geometry {
    Kept,       ///< every pixel stays where it is
    Moved,      ///< pixels move, and keep their width and height
    Scaled,     ///< the same picture is spread over another number of pixels
    Turned,     ///< pixels are resampled, and keep their size if they are square
    Transposed, ///< pixels move, and their width becomes their height
    Warped,     ///< pixels are resampled, so the input's pixel size does not apply
};

} // namespace gridlens
