#include "app/io/images/description/tiff_tags.hpp"

#include "app/io/images/description/units.hpp"

#include <algorithm>
#include <bit>

namespace gridlens::io {
namespace {

std::size_t elementBytes(std::uint16_t type) {
    return numberBytes(type) * (type == TIFF_RATIONAL || type == TIFF_SRATIONAL ? 2 : 1);
}

} // namespace

std::size_t numberBytes(std::uint16_t type) {
    constexpr std::array<std::size_t, 19> byType{0, 1, 1, 2, 4, 4, 1, 1, 2, 4, 4, 4, 8, 4, 0, 0, 8, 8, 8};
    return type < byType.size() ? byType[type] : 0;
}

void swapByteOrder(TiffTag& tag) {
    const auto bytes = static_cast<qsizetype>(numberBytes(tag.type));
    for (qsizetype start = 0; bytes > 1 && start + bytes <= tag.value.size(); start += bytes) {
        std::reverse(tag.value.data() + start, tag.value.data() + start + bytes);
    }
    // A comment in UTF-16 has the file's byte order, although its type is plain bytes.
    constexpr qsizetype markBytes = 8;
    if (tag.id == EXIFTAG_USERCOMMENT && tag.value.startsWith(QByteArrayView("UNICODE\0", markBytes))) {
        char* text = tag.value.data() + markBytes;
        qbswap<2>(text, (tag.value.size() - markBytes) / 2, text);
    }
}

const TiffTag* findTag(const TiffTags& tags, std::uint16_t id, TiffTag::Directory directory) {
    const auto found = std::ranges::find_if(
        tags, [&](const TiffTag& tag) { return tag.id == id && tag.directory == directory; });
    return found != tags.end() ? &*found : nullptr;
}

double numberIn(const TiffTag* tag, std::size_t index) {
    if (tag == nullptr || std::cmp_greater((index + 1) * elementBytes(tag->type), tag->value.size())) {
        return 0;
    }
    const char* bytes = tag->value.constData() + index * elementBytes(tag->type);
    switch (tag->type) {
    case TIFF_SHORT:
        return qFromUnaligned<std::uint16_t>(bytes);
    case TIFF_LONG:
    case TIFF_IFD:
        return qFromUnaligned<std::uint32_t>(bytes);
    case TIFF_LONG8:
    case TIFF_IFD8:
        return static_cast<double>(qFromUnaligned<std::uint64_t>(bytes) & (UINT64_MAX >> 12));
    case TIFF_RATIONAL: {
        const double denominator = qFromUnaligned<std::uint32_t>(bytes + 4);
        return denominator > 0 ? qFromUnaligned<std::uint32_t>(bytes) / denominator : 0;
    }
    default:
        return 0;
    }
}

TiffTag shortTag(std::uint16_t id, int value, int copies) {
    return numbersTag(id, TIFF_SHORT, std::vector(copies, static_cast<std::uint16_t>(value)));
}

TiffTag longTag(std::uint16_t id, std::uint64_t value) {
    return numbersTag(id, TIFF_LONG, std::vector{static_cast<std::uint32_t>(value)});
}

TiffTag bytesTag(std::uint16_t id, TIFFDataType type, const QByteArray& bytes) {
    return {id, static_cast<std::uint16_t>(type), static_cast<std::uint64_t>(bytes.size()), bytes};
}

TiffTag textTag(std::uint16_t id, const QByteArray& text) {
    return bytesTag(id, TIFF_ASCII, text + '\0');
}

std::optional<PixelSize> sizeFromTags(const TiffTags& tags) {
    const TiffTag* unitTag = findTag(tags, TIFFTAG_RESOLUTIONUNIT);
    const double unit = unitTag != nullptr ? numberIn(unitTag) : RESUNIT_INCH;
    const QString unlessInch = unit == RESUNIT_CENTIMETER ? "cm" : "";
    const double x = numberIn(findTag(tags, TIFFTAG_XRESOLUTION));
    const double y = numberIn(findTag(tags, TIFFTAG_YRESOLUTION));
    // One dot an inch is what programs write when they know nothing.
    return sizeFromResolution(x, y, unit == RESUNIT_INCH && (x != 1 || y != 1) ? "inch" : unlessInch);
}

TiffTags resolutionTags(const PixelSize& size, bool unitIsNamedElsewhere) {
    const bool asItIs = size.unit == "inch" || unitIsNamedElsewhere || !metresIn(size.unit);
    const QString unit = asItIs ? size.unit : "cm";
    const auto resolution = [&](std::uint16_t id, double length) {
        const auto [numerator, denominator] = fractionOf(1 / convertedLength(length, size.unit, unit));
        return numbersTag(id, TIFF_RATIONAL, std::vector{numerator, denominator});
    };
    const int unlessInch = unit == "cm" ? RESUNIT_CENTIMETER : RESUNIT_NONE;
    return {resolution(TIFFTAG_XRESOLUTION, size.x), resolution(TIFFTAG_YRESOLUTION, size.y),
            shortTag(TIFFTAG_RESOLUTIONUNIT, unit == "inch" ? RESUNIT_INCH : unlessInch)};
}

template <typename Number>
Number TagReader::next() {
    Number stored = 0;
    source_.read(&stored, sizeof stored);
    return swapped_ ? qbswap(stored) : stored;
}

std::uint64_t TagReader::nextOffset() {
    return big_ ? next<std::uint64_t>() : next<std::uint32_t>();
}

TagReader::TagReader(ByteSource& source) : source_(source) {
    source.seek(0);
    swapped_ = (source.read(2) == "II") != (std::endian::native == std::endian::little);
    big_ = next<std::uint16_t>() == TIFF_VERSION_BIG;
    source.skip(big_ ? 4 : 0);
    first_ = nextOffset();
}

TiffTags TagReader::read(std::uint64_t offset, const Filter& isWanted) {
    const std::uint64_t offsetBytes = big_ ? 8 : 4;
    const std::uint64_t entryBytes = 4 + 2 * offsetBytes;
    source_.seek(offset);
    if (offset == 0 || source_.remaining() < entryBytes) {
        return {};
    }
    const std::uint64_t claimed = big_ ? next<std::uint64_t>() : next<std::uint16_t>();
    const std::uint64_t entries =
        std::min({claimed, source_.remaining() / entryBytes, std::uint64_t{UINT16_MAX}});
    const std::uint64_t start = source_.position();
    std::uint64_t allowance = 64 << 20;
    TiffTags tags;
    for (std::uint64_t index = 0; index < entries; ++index) {
        source_.seek(start + index * entryBytes);
        TiffTag tag{next<std::uint16_t>(), next<std::uint16_t>(), nextOffset()};
        const std::uint64_t bytes = std::min(tag.count, allowance + 1) * elementBytes(tag.type);
        if (bytes == 0 || bytes > allowance || !isWanted(tag.id)) {
            continue;
        }
        if (bytes > offsetBytes) {
            source_.seek(nextOffset());
        }
        if (bytes <= source_.remaining()) {
            allowance -= bytes;
            tag.value = source_.read(bytes);
            if (swapped_) {
                swapByteOrder(tag);
            }
            tags.push_back(std::move(tag));
        }
    }
    return tags;
}

} // namespace gridlens::io
