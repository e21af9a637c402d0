#include "app/io/images/formats/jpeg_markers.hpp"

#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/iptc.hpp"
#include "app/io/images/description/xmp.hpp"

namespace gridlens::io {
namespace {

/// A kind of marker: its code, and the text that its data starts with.
struct MarkerKind {
    int code;
    std::string_view prefix;

    std::optional<QByteArray> dataOf(const JpegMarker& marker) const {
        const bool matches = marker.code == code && marker.data.startsWith(QByteArrayView(prefix));
        return matches ? std::optional(marker.data.sliced(std::ssize(prefix))) : std::nullopt;
    }
};

using namespace std::string_view_literals;
constexpr MarkerKind exifKind{0xe1, "Exif\0\0"sv};
constexpr MarkerKind xmpKind{0xe1, "http://ns.adobe.com/xap/1.0/\0"sv};
constexpr MarkerKind extendedXmpKind{0xe1, "http://ns.adobe.com/xmp/extension/\0"sv};
constexpr MarkerKind picturesKind{0xe2, "MPF\0"sv};
constexpr MarkerKind photoshopKind{0xed, "Photoshop 3.0\0"sv};
constexpr MarkerKind commentKind{0xfe, ""};

/// The pictures in a Multi-Picture index that are neither the first nor a preview of it.
std::size_t furtherPictures(const QByteArray& index) {
    constexpr std::uint16_t entriesTag = 0xb002;
    constexpr qsizetype entryBytes = 16;
    if (index.size() < entryBytes) {
        return 0;
    }
    ByteSource source = ByteSource::fromMemory(index);
    TagReader reader(source);
    std::size_t count = 0;
    for (const TiffTag& tag :
         reader.read(reader.firstDirectory(), [](std::uint16_t id) { return id == entriesTag; })) {
        for (qsizetype entry = entryBytes; entry + entryBytes <= tag.value.size(); entry += entryBytes) {
            constexpr char previewClass = 1;
            count += tag.value[entry + (index.startsWith("II") ? 2 : 1)] != previewClass ? 1 : 0;
        }
    }
    return count;
}

} // namespace

void describeFromMarkers(const std::vector<JpegMarker>& markers, Decoded& image) {
    Description& description = image.description;
    QByteArray resources;
    bool hasExtendedXmp = false;
    for (const JpegMarker& marker : markers) {
        if (const auto exif = exifKind.dataOf(marker); exif && image.exif.empty()) {
            image.exif = parseExif(*exif);
        } else if (const auto xmp = xmpKind.dataOf(marker); xmp && description.xmp.isEmpty()) {
            description.xmp = *xmp;
        } else if (const auto comment = commentKind.dataOf(marker)) {
            QString& text = description.texts["Comment"];
            text += (text.isEmpty() ? "" : "\n") + QString(comment->constData());
        } else if (const std::size_t further = furtherPictures(picturesKind.dataOf(marker).value_or(""))) {
            image.notes.push_back(furtherPicturesNote(further));
        }
        resources += photoshopKind.dataOf(marker).value_or("");
        hasExtendedXmp = hasExtendedXmp || extendedXmpKind.dataOf(marker);
    }
    description.iptc = iptcInPhotoshopResources(resources);
    if (hasExtendedXmp) {
        description.dropped.emplace_back(
            GRIDLENS_TEXT("the extended XMP, where phones keep the unfiltered picture"));
    }
}

std::vector<JpegMarker> takeMarkers(Description& description, const ImageShape& shape) {
    std::vector<JpegMarker> markers;
    const auto add = [&](const MarkerKind& kind, const QByteArray& data) {
        constexpr qsizetype longest = 65533;
        const bool fits = !data.isEmpty() && std::ssize(kind.prefix) + data.size() <= longest;
        if (fits) {
            markers.push_back({kind.code, QByteArrayView(kind.prefix).toByteArray() + data});
        }
        return fits;
    };
    add(exifKind, takeExifBlock(description, shape));
    if (add(xmpKind, xmpPacket(description.xmp, shape))) {
        description.xmp.clear();
    }
    if (!description.iptc.isEmpty() && add(photoshopKind, photoshopResourceOf(description.iptc))) {
        description.iptc.clear();
    }
    if (const QString comment = description.texts.value("Comment");
        comment.isEmpty() || add(commentKind, comment.toUtf8())) {
        description.texts.remove("Comment");
    }
    return markers;
}

} // namespace gridlens::io
