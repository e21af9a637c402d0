#pragma once

#include "app/io/causes.hpp"
#include "app/io/images/codec/byte_sink.hpp"
#include "app/io/images/codec/byte_source.hpp"
#include "app/io/images/codec/orientation.hpp"
#include "app/io/images/codec/output_rows.hpp"
#include "app/io/images/codec/stored_type.hpp"
#include "app/io/images/image_file.hpp"

namespace gridlens::io {

struct DecodeJob {
    ByteSource& source; ///< at its first byte
    HostAllocator& allocator;
    const Progress& progress;
    /// The decoders in gridlens-codecs.so make their images through this function, so that all images get
    /// their serial numbers from the program's one counter.
    std::function<HostImage(const ImageShape&)> makeImage = [this](const ImageShape& shape) {
        return HostImage(shape, allocator);
    };
};

/// What a decoder found. The pixels are upright, but the description is still as the file has it.
struct Decoded : LoadedImage {
    std::vector<TiffTag> exif;
    Orientation orientation; ///< how the stored pixels were turned upright
    Narrowing narrowing;
};

struct EncodeJob {
    OutputRows& rows;
    ByteSink& sink;
    /// The encoder removes each part that it stores. The user is told what is left.
    Description description;
    /// The progress of the work after the last row, for a Codec that encodesLate.
    const Progress& laterProgress;
    int quality = 0; ///< as in SaveOptions
    QString fileName;
    std::vector<Message> notes;
};

/// One file format. Its functions throw the errors of causes.hpp, which lack the file's name.
struct Codec {
    std::string_view name;
    std::vector<std::string_view> endings;

    /// Whether a file has this format. `start` is the file's first bytes, and may be very short.
    bool (*recognises)(std::string_view start) = nullptr;
    /// Null, as `recognises` is, if the format can only be saved.
    Decoded (*decode)(const DecodeJob&) = nullptr;

    /// The nearest pixel format that a file holds. Null, as `encode` is, if the format can only be opened.
    PixelFormat (*storedFormat)(PixelFormat format, std::string_view ending) = nullptr;
    void (*encode)(EncodeJob&) = nullptr;
    std::int64_t maxSide = maxImageSide;
    bool holdsStacks = false;
    bool (*holdsType)(StoredType) = [](StoredType) { return false; };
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
Codec npyCodec();
Codec csvCodec();
Codec heicCodec();
Codec avifCodec();
Codec jxlCodec();
Codec exrCodec();

/// checkedShape() for the size in a file's header. A width or height below 1 is reported as damage.
inline ImageShape claimedShape(std::int64_t width, std::int64_t height, PixelFormat format) {
    if (width < 1 || height < 1) {
        throw damaged(Message(GRIDLENS_TEXT("it claims a size of %1 × %2"), width, height));
    }
    return checkedShape(width, height, 1, format);
}

/// A zeroed buffer of a size that a file asks for. Throws if the memory does not suffice.
inline Bytes checkedBuffer(std::size_t bytes) {
    requireHostMemory(bytes);
    return Bytes(bytes);
}

inline Message furtherPicturesNote(std::size_t count) {
    return Message(GRIDLENS_TEXT("Only the file's main picture was opened. Further pictures in it: %1."),
                   count);
}

inline Message extraChannelsNote(std::size_t count) {
    return Message(GRIDLENS_TEXT("Extra channels that are not transparency were left out: %1."), count);
}

inline Message unknownColoursNote() {
    return Message(
        GRIDLENS_TEXT("The file's colour space is not one that Gridlens knows: it is shown as sRGB."));
}

inline Message warningNote(std::string_view warning) {
    return Message(GRIDLENS_TEXT("The file opened, but may be damaged (%1)."), warning);
}

} // namespace gridlens::io
