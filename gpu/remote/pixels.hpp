#pragma once

#include "gpu/core/image.hpp"

#include <tuple>

// An exact image on the link, in pieces, so that a transfer can be watched, stopped and resumed.
namespace gridlens::remote {

struct PixelPiece {
    std::uint64_t image = 0; ///< its number
    ImageShape shape;
    std::uint64_t offset = 0; ///< into the rows without their padding
    std::string bytes;        ///< each less the same byte of the pixel before, which compresses better

    /// Where the next piece starts; shape.imageBytes() after the last.
    std::uint64_t end() const { return offset + bytes.size(); }
};

inline auto fieldsOf(PixelPiece& piece) {
    return std::tie(piece.image, piece.shape, piece.offset, piece.bytes);
}

PixelPiece pieceOf(const HostImage& image, std::uint64_t number, std::uint64_t offset);

/// An image that is arriving.
struct ArrivingImage {
    HostImage pixels;
    std::uint64_t filled = 0;

    bool isWhole() const { return !pixels.isNull() && filled == pixels.shape().imageBytes(); }
    /// Throws unless the piece is the next one.
    void add(PixelPiece piece, HostAllocator& memory);
};

/// A hash of the pixels, which two processes of one build agree on.
std::uint64_t fingerprintOf(const HostImage& image);

} // namespace gridlens::remote
