#include "app/io/images/description/tiff_extras.hpp"

#include "app/io/images/description/xml.hpp"
#include "app/io/images/description/xmp.hpp"

#include <QLocale>

#include <algorithm>

namespace gridlens::io {
namespace {

constexpr std::uint16_t gdalMetadataTag = 42112;
constexpr std::uint16_t noDataTag = 42113;
constexpr std::uint16_t photoshopLayersTag = 37724;
/// GeoTIFF's pixel scale, tie points, matrix, keys, numbers and texts; GDAL's metadata; and RPC coefficients.
constexpr std::array<std::uint16_t, 8> geographicTags{33550, 33922, 34264,           34735,
                                                      34736, 34737, gdalMetadataTag, 50844};

/// The tag without GDAL's statistics: the least, greatest and mean values, which any step may change.
TiffTag withoutStatistics(const TiffTag& tag) {
    pugi::xml_document document;
    if (tag.id != gdalMetadataTag || !parseXml(tag.value.constData(), document)) {
        return tag;
    }
    for (const pugi::xml_node& item : elementsFromLeaves(document)) {
        if (std::string_view(item.attribute("name").value()).starts_with("STATISTICS_")) {
            item.parent().remove_child(item);
        }
    }
    return textTag(tag.id, xmlText(document));
}

} // namespace

TiffTags readDescribingTags(TagReader& reader, std::uint64_t directory) {
    using enum TiffTag::Directory;
    constexpr std::array<std::uint16_t, 7> longTags{
        TIFFTAG_STRIPOFFSETS, TIFFTAG_STRIPBYTECOUNTS, TIFFTAG_TILEOFFSETS, TIFFTAG_TILEBYTECOUNTS,
        TIFFTAG_ICCPROFILE,   TIFFTAG_PHOTOSHOP,       photoshopLayersTag};
    const auto isWanted = [&](std::uint16_t id) { return std::ranges::count(longTags, id) == 0; };
    TiffTags tags = reader.read(directory, isWanted);
    const auto follow = [&](const TiffTag* link, TiffTag::Directory target) {
        for (TiffTag& tag : reader.read(static_cast<std::uint64_t>(numberIn(link)), isWanted)) {
            tag.directory = target;
            tags.push_back(std::move(tag));
        }
    };
    follow(findTag(tags, TIFFTAG_EXIFIFD), Photo);
    follow(findTag(tags, TIFFTAG_GPSIFD), Gps);
    follow(findTag(tags, interoperabilityDirectoryTag, Photo), Interoperability);
    return tags;
}

void describeFromExtraTags(const TiffTags& tags, bool isSwapped, Description& description) {
    if (const TiffTag* xmp = findTag(tags, TIFFTAG_XMLPACKET)) {
        description.xmp = xmp->value;
    }
    if (const TiffTag* iptc = findTag(tags, TIFFTAG_RICHTIFFIPTC)) {
        TiffTag asStored = *iptc; // the records are bytes, although many programs call them 32-bit numbers
        if (isSwapped) {
            swapByteOrder(asStored);
        }
        description.iptc = asStored.value;
    }
    for (const std::uint16_t id : geographicTags) {
        if (const TiffTag* tag = findTag(tags, id); tag != nullptr && tag->type <= TIFF_DOUBLE) {
            description.geoTags.push_back(withoutStatistics(*tag));
        }
    }
    if (const TiffTag* noData = findTag(tags, noDataTag)) {
        bool isNumber = false;
        const double value = QByteArray(noData->value.constData()).toDouble(&isNumber);
        description.noData = isNumber ? std::optional(value) : std::nullopt;
    }
}

TiffTags takeExtraTags(Description& description, const ImageShape& shape) {
    TiffTags tags = std::exchange(description.geoTags, {});
    if (const std::optional<double> value = std::exchange(description.noData, std::nullopt)) {
        tags.push_back(textTag(noDataTag, QByteArray::number(*value, 'g', QLocale::FloatingPointShortest)));
    }
    if (!description.xmp.isEmpty()) {
        tags.push_back(
            bytesTag(TIFFTAG_XMLPACKET, TIFF_BYTE, xmpPacket(std::exchange(description.xmp, {}), shape)));
    }
    if (!description.iptc.isEmpty()) {
        QByteArray records = std::exchange(description.iptc, {});
        records.append(-records.size() & 3, '\0'); // readers expect the tag to hold 32-bit numbers
        tags.push_back(
            {TIFFTAG_RICHTIFFIPTC, TIFF_LONG, static_cast<std::uint64_t>(records.size() / 4), records});
    }
    return tags;
}

} // namespace gridlens::io
