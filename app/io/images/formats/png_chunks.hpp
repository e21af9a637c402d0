#pragma once

#include "app/io/images/codec/animation.hpp"

// The chunks of a PNG file that libpng does not read for us: the description and the animation.
namespace gridlens::io {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

struct PngChunk {
    QByteArray type;
    QByteArray data;
};

struct PngFrame {
    AnimationFrame frame;
    std::vector<std::pair<std::uint64_t, std::uint32_t>>
        data; ///< the offset and length of each piece of its compressed pixels
};

struct PngSurvey {
    std::vector<PngChunk> chunks; ///< those that describe the image or its palette
    std::uint64_t compressedBytes = 0;
    std::vector<PngFrame> frames; ///< of an animation
    bool hasStillPicture = false; ///< whether the file has a default image that is none of the frames
};

/// Reads the chunks before decoding, since the orientation may follow the pixels, and to refuse a cut-off
/// file at once.
PngSurvey surveyChunks(const DecodeJob& job);

/// One frame as a PNG file of its own, since libpng knows no animations.
QByteArray frameAsFile(ByteSource& source, const PngSurvey& survey, const PngFrame& frame);

/// Fills in the description from the chunks. `image` must hold the file's ICC profile already, if there is
/// one.
void describeFromChunks(const std::vector<PngChunk>& chunks, PixelFormat format, Decoded& image);

/// Takes out of the description all that fits into chunks.
std::vector<PngChunk> takeChunks(Description& description, const ImageShape& shape);

} // namespace gridlens::io
