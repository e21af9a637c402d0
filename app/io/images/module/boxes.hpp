#pragma once

#include "app/io/causes.hpp"
#include "app/io/images/codec/byte_source.hpp"
#include "app/io/images/description/exif.hpp"

// HEIC, AVIF and most JPEG XL files are a row of boxes, each of which starts with its length and its type.
namespace gridlens::io {

/// Throws if the last box is cut off, which the libraries overlook or call something else.
/// Returns the types of the boxes, and leaves the source at its first byte.
inline QByteArrayList requireWholeBoxes(ByteSource& source) {
    constexpr qsizetype mostBoxes = 100'000;
    constexpr std::uint64_t shortHeader = 8;
    QByteArrayList types;
    while (source.remaining() >= shortHeader && types.size() < mostBoxes) {
        const std::uint64_t start = source.position();
        std::uint64_t length = source.bigEndian<std::uint32_t>();
        types.push_back(source.read(4));
        length = length == 1 ? source.bigEndian<std::uint64_t>() : length;
        // Phones append their own data after the picture's.
        const bool isAppended = types.count("mdat") > 0 && types.back() != "mdat" && types.back() != "meta";
        if (length < shortHeader || (isAppended && length > source.size() - start)) {
            break;
        }
        source.seek(start);
        source.require(length);
        source.skip(length);
    }
    source.seek(0);
    return types;
}

/// Parses an Exif box, which starts with the distance to the TIFF header.
inline TiffTags parseExifBox(const QByteArray& box) {
    return box.size() > 4 ? parseExif(box.mid(4 + qsizetype{qFromBigEndian<std::uint32_t>(box.constData())}))
                          : TiffTags();
}

} // namespace gridlens::io
