#include "app/io/images/description/exif.hpp"

#include "app/io/images/codec/colour_space.hpp"
#include "app/io/images/description/units.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <bit>
#include <span>

#include <cstring>

namespace gridlens::io {
namespace {

using Directory = TiffTag::Directory;
using ExifHandle = std::unique_ptr<ExifData, void (*)(ExifData*)>;

constexpr QByteArrayView exifPrefix("Exif\0\0", 6);
constexpr ExifByteOrder hostOrder =
    std::endian::native == std::endian::little ? EXIF_BYTE_ORDER_INTEL : EXIF_BYTE_ORDER_MOTOROLA;
/// In the order of TiffTag::Directory.
constexpr std::array exifDirectories{EXIF_IFD_0, EXIF_IFD_EXIF, EXIF_IFD_GPS, EXIF_IFD_INTEROPERABILITY};

/// libexif is told to keep the tags that it does not know, and to add none of its own.
ExifHandle newExif() {
    ExifHandle data(exif_data_new(), exif_data_unref);
    if (!data) {
        throw std::bad_alloc();
    }
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_IGNORE_UNKNOWN_TAGS);
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_set_byte_order(data.get(), hostOrder);
    return data;
}

ExifHandle toLibrary(const TiffTags& tags) {
    ExifHandle data = newExif();
    for (const TiffTag& tag : tags) {
        const std::unique_ptr<ExifEntry, void (*)(ExifEntry*)> entry(exif_entry_new(), exif_entry_unref);
        if (!entry) {
            throw std::bad_alloc();
        }
        entry->data = static_cast<unsigned char*>(std::malloc(tag.value.size() + 1));
        if (entry->data == nullptr) {
            throw std::bad_alloc();
        }
        std::memcpy(entry->data, tag.value.constData(), tag.value.size());
        entry->size = static_cast<unsigned>(tag.value.size());
        entry->tag = static_cast<ExifTag>(tag.id);
        entry->format = static_cast<ExifFormat>(tag.type);
        entry->components = tag.count;
        exif_content_add_entry(data->ifd[exifDirectories.at(static_cast<std::size_t>(tag.directory))],
                               entry.get());
    }
    return data;
}

/// Whether a tag is about the photograph. Other tags describe the layout of the old file, or may hold pixels.
bool describesPhotograph(const TiffTag& tag) {
    constexpr std::array mainTags{TIFFTAG_DOCUMENTNAME, TIFFTAG_IMAGEDESCRIPTION, TIFFTAG_MAKE,
                                  TIFFTAG_MODEL,        TIFFTAG_PAGENAME,         TIFFTAG_SOFTWARE,
                                  TIFFTAG_DATETIME,     TIFFTAG_ARTIST,           TIFFTAG_HOSTCOMPUTER,
                                  TIFFTAG_COPYRIGHT};
    constexpr std::array ratingTags{0x4746, 0x4749};
    if (tag.type > TIFF_DOUBLE) {
        return false;
    }
    if (tag.directory == Directory::Main) {
        return std::ranges::count(mainTags, tag.id) > 0 || std::ranges::count(ratingTags, tag.id) > 0 ||
               (tag.id >= EXIF_TAG_XP_TITLE && tag.id <= EXIF_TAG_XP_SUBJECT);
    }
    if (tag.directory == Directory::Photo) {
        return tag.id >= EXIF_TAG_EXPOSURE_TIME && tag.id <= EXIF_TAG_GAMMA &&
               tag.id != EXIF_TAG_MAKER_NOTE && tag.id != EXIF_TAG_INTEROPERABILITY_IFD_POINTER &&
               tag.id != EXIF_TAG_GPS_INFO_IFD_POINTER;
    }
    return tag.id < 0x100;
}

/// Cameras mark Adobe RGB with Exif alone, and embed no profile.
bool declaresAdobeRgb(const TiffTags& tags) {
    const TiffTag* index = findTag(tags, EXIF_TAG_INTEROPERABILITY_INDEX, Directory::Interoperability);
    const double space = numberIn(findTag(tags, EXIF_TAG_COLOR_SPACE, Directory::Photo));
    return space == 2 || (space != 1 && index != nullptr && index->value.startsWith("R03"));
}

} // namespace

TiffTags parseExif(const QByteArray& block) {
    const QByteArray marked = block.startsWith(exifPrefix) ? block : exifPrefix.toByteArray() + block;
    const ExifHandle data = newExif();
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(marked.constData()),
                        static_cast<unsigned>(marked.size()));
    TiffTags tags;
    for (std::size_t directory = 0; directory < exifDirectories.size(); ++directory) {
        const ExifContent& content = *data->ifd[exifDirectories[directory]];
        for (const ExifEntry* entry : std::span(content.entries, content.count)) {
            TiffTag& tag = tags.emplace_back(TiffTag{
                static_cast<std::uint16_t>(entry->tag), static_cast<std::uint16_t>(entry->format),
                entry->components, QByteArray(reinterpret_cast<const char*>(entry->data), entry->size),
                static_cast<Directory>(directory)});
            if (exif_data_get_byte_order(data.get()) != hostOrder) {
                swapByteOrder(tag);
            }
        }
    }
    return tags;
}

void describeFromExif(const TiffTags& tags, PixelFormat format, Description& description) {
    description.exif.clear();
    std::ranges::copy_if(tags, std::back_inserter(description.exif), describesPhotograph);
    if (description.exif.size() == 1 && description.exif.front().id == TIFFTAG_SOFTWARE) {
        description.exif
            .clear(); // the name of the program that wrote the old file says nothing of the new one
    }
    if (findTag(tags, EXIF_TAG_MAKER_NOTE, Directory::Photo) != nullptr) {
        description.dropped.emplace_back(GRIDLENS_TEXT("the camera's maker notes"));
    }
    if (!description.pixelSize) {
        description.pixelSize = sizeFromTags(tags);
    }
    if (description.iccProfile.isEmpty() && format.channels > 1 && declaresAdobeRgb(tags)) {
        description.iccProfile = adobeRgbProfile();
    }
}

void followGeometry(TiffTags& exif, Geometry geometry) {
    constexpr std::uint16_t across = EXIF_TAG_FOCAL_PLANE_X_RESOLUTION;
    constexpr std::uint16_t down = EXIF_TAG_FOCAL_PLANE_Y_RESOLUTION;
    std::erase_if(exif, [&](const TiffTag& tag) {
        return tag.id == EXIF_TAG_SUBJECT_AREA || tag.id == EXIF_TAG_SUBJECT_LOCATION ||
               (geometry != Geometry::Moved && geometry != Geometry::Transposed &&
                (tag.id == across || tag.id == down));
    });
    for (TiffTag& tag : exif) {
        if (geometry == Geometry::Transposed && (tag.id == across || tag.id == down)) {
            tag.id = tag.id == across ? down : across;
        }
    }
}

bool removeLocation(TiffTags& exif) {
    // Many cameras write the version of the GPS tags without any position.
    const bool hadOne = std::ranges::any_of(exif, [](const TiffTag& tag) {
        return tag.directory == Directory::Gps && tag.id != EXIF_TAG_GPS_VERSION_ID;
    });
    std::erase_if(exif, [](const TiffTag& tag) { return tag.directory == Directory::Gps; });
    return hadOne;
}

TiffTags sizedFor(TiffTags exif, const ImageShape& shape) {
    for (TiffTag& tag : exif) {
        if (tag.id == EXIF_TAG_PIXEL_X_DIMENSION || tag.id == EXIF_TAG_PIXEL_Y_DIMENSION) {
            tag = longTag(tag.id, tag.id == EXIF_TAG_PIXEL_X_DIMENSION ? shape.width : shape.height);
            tag.directory = Directory::Photo;
        }
    }
    return exif;
}

QByteArray takeExifBlock(Description& description, const ImageShape& shape) {
    std::optional<PixelSize>& size = description.pixelSize;
    if (description.exif.empty() && !size) {
        return {};
    }
    TiffTags tags = sizedFor(description.exif, shape);
    tags.push_back(shortTag(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT));
    tags.push_back(shortTag(TIFFTAG_YCBCRPOSITIONING, YCBCRPOSITION_CENTERED)); // Exif requires it of a JPEG
    std::ranges::move(resolutionTags(size.value_or(PixelSize())), std::back_inserter(tags));
    unsigned char* bytes = nullptr;
    unsigned length = 0;
    exif_data_save_data(toLibrary(tags).get(), &bytes, &length);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
    constexpr unsigned longestMarker = 65533;
    if (length < exifPrefix.size() || length > longestMarker) {
        return {};
    }
    description.exif.clear();
    if (size && (size->unit.isEmpty() || metresIn(size->unit))) {
        size.reset();
    }
    return QByteArray(reinterpret_cast<const char*>(bytes), length).sliced(exifPrefix.size());
}

std::vector<std::pair<QString, QString>> exifInWords(const TiffTags& exif) {
    const ExifHandle data = toLibrary(exif);
    std::vector<std::pair<QString, QString>> facts;
    for (const ExifIfd directory : exifDirectories) {
        for (ExifEntry* entry : std::span(data->ifd[directory]->entries, data->ifd[directory]->count)) {
            char value[512] = {};
            exif_entry_get_value(entry, value, sizeof value);
            if (const char* title = exif_tag_get_title_in_ifd(entry->tag, directory);
                title && value[0] != '\0') {
                facts.emplace_back(title, value);
            }
        }
    }
    return facts;
}

} // namespace gridlens::io
