#include "app/io/codec/orientation.hpp"

#include <QtEndian>

namespace gridlens::io {

Orientation Orientation::fromTag(unsigned value) {
    return {value >= 5 && value <= 8, value == 2 || value == 3 || value == 6 || value == 7,
            value == 3 || value == 4 || value == 7 || value == 8};
}

Orientation Orientation::fromExif(const QByteArray& exif) {
    const QByteArray tiff = exif.startsWith("Exif") ? exif.mid(6) : exif;
    const bool bigEndian = tiff.startsWith("MM");
    if (!bigEndian && !tiff.startsWith("II")) {
        return {};
    }
    const auto numberAt = [&]<typename Number>(qsizetype offset, Number missing) {
        if (offset + qsizetype{sizeof(Number)} > tiff.size()) {
            return missing;
        }
        const char* bytes = tiff.constData() + offset;
        return bigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
    };

    constexpr quint16 orientationTag = 274;
    constexpr quint16 longType = 4;
    const qsizetype directory = numberAt(4, quint32{});
    const qsizetype entries = numberAt(directory, quint16{});
    for (qsizetype index = 0; index < entries; ++index) {
        const qsizetype entry = directory + 2 + 12 * index;
        if (numberAt(entry, quint16{}) == orientationTag) {
            const bool isLong = numberAt(entry + 2, quint16{}) == longType;
            return fromTag(isLong ? numberAt(entry + 8, quint32{}) : numberAt(entry + 8, quint16{}));
        }
    }
    return {};
}

} // namespace gridlens::io
