#pragma once

#include "app/io/codec/byte_sink.hpp"
#include "app/io/codec/byte_source.hpp"
#include "app/io/codec/causes.hpp"
#include "app/io/codec/output_rows.hpp"
#include "app/io/image_file.hpp"

namespace gridlens::io {

struct DecodeJob {
    ByteSource& source; ///< at its first byte
    HostAllocator& allocator;
    const Progress& progress;
};

struct EncodeJob {
    OutputRows& rows;
    ByteSink& sink;
    QByteArray profile; ///< fits the rows, or is empty
    /// For the encoder that works on after taking the last row.
    const Progress& laterProgress;
    /// Set by an encoder that stored the profile.
    bool profileSaved = false;
};

/// One file format. Its functions throw causes (causes.hpp), which lack the file's name.
struct Codec {
    std::string_view name;
    std::vector<std::string_view> endings;

    /// `start` is the file's first bytes, and may be very short.
    bool (*recognises)(std::string_view start) = nullptr;
    /// Returns the profile as the file has it; the caller checks that it fits the pixels.
    LoadedImage (*decode)(const DecodeJob&) = nullptr;

    /// The nearest pixel format that a file holds. This and `encode` are null if the format only opens.
    PixelFormat (*storedFormat)(PixelFormat format, std::string_view ending) = nullptr;
    void (*encode)(EncodeJob&) = nullptr;
    std::int64_t maxSide = maxImageSide;
    bool holdsStacks = false;
    /// Most of the encoder's work comes after it has taken the last row.
    bool encodesLate = false;
};

Codec pngCodec();
Codec jpegCodec();
Codec tiffCodec();
Codec bmpCodec();
Codec webpCodec();
Codec gifCodec();
Codec pnmCodec();
Codec pbmCodec();
Codec pfmCodec();

/// checkedShape() for a file's header, where a size of nothing is damage and not a matter of memory.
inline ImageShape claimedShape(std::int64_t width, std::int64_t height, PixelFormat format) {
    if (width < 1 || height < 1) {
        throw damaged(Message(GRIDLENS_TEXT("it claims a size of %1 × %2"), width, height));
    }
    return checkedShape(width, height, 1, format);
}

/// A zeroed buffer whose size a file decides.
inline Bytes checkedBuffer(std::size_t bytes) {
    requireHostMemory(bytes);
    return Bytes(bytes);
}

inline Message firstFrameNote() {
    return Message(GRIDLENS_TEXT("The file is an animation: only its first frame was opened."));
}

inline Message warningNote(std::string_view warning) {
    return Message(GRIDLENS_TEXT("The file opened, but may be damaged (%1)."), warning);
}

} // namespace gridlens::io
