#pragma once

namespace gridlens {

/// What happens to the places of an image's pixels. The image's description follows it.
enum class Geometry {
    Kept,       ///< every pixel stays where it is
    Mirrored,   ///< pixels move, and keep their width and height
    Transposed, ///< pixels move, and their width becomes their height
    Warped,     ///< the size of a pixel no longer holds
};

} // namespace gridlens
