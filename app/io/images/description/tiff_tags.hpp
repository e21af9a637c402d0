#pragma once

#include "app/common/description.hpp"
#include "app/io/images/codec/byte_source.hpp"

#include <tiff.h>

#include <functional>

// Single tags of TIFF and Exif, with their values exactly as they are stored.
namespace gridlens::io {

using TiffTags = std::vector<TiffTag>;

/// The bytes of one number of a type, where a fraction is two numbers. 0 for an unknown type.
std::size_t numberBytes(std::uint16_t type);
void swapByteOrder(TiffTag& tag);

const TiffTag* findTag(const TiffTags& tags, std::uint16_t id,
                       TiffTag::Directory directory = TiffTag::Directory::Main);
/// Number `index` of a tag of unsigned integers or fractions; 0 if there is none.
double numberIn(const TiffTag* tag, std::size_t index = 0);

template <typename Number>
TiffTag numbersTag(std::uint16_t id, TIFFDataType type, const std::vector<Number>& numbers) {
    return {id, static_cast<std::uint16_t>(type), numbers.size() / (type == TIFF_RATIONAL ? 2 : 1),
            QByteArray(reinterpret_cast<const char*>(numbers.data()),
                       std::ssize(numbers) * qsizetype{sizeof(Number)})};
}
TiffTag shortTag(std::uint16_t id, int value, int copies = 1);
TiffTag longTag(std::uint16_t id, std::uint64_t value);
TiffTag bytesTag(std::uint16_t id, TIFFDataType type, const QByteArray& bytes);
TiffTag textTag(std::uint16_t id, const QByteArray& text);

/// What XResolution, YResolution and ResolutionUnit say.
std::optional<PixelSize> sizeFromTags(const TiffTags& tags);
/// The tags XResolution, YResolution and ResolutionUnit for a pixel size. Known units other than inches
/// become centimetres, unless the file names the unit elsewhere.
TiffTags resolutionTags(const PixelSize& size, bool unitIsNamedElsewhere = false);

/// Reads tags that libtiff and libexif would convert, or do not reach. The source starts with a TIFF header.
class TagReader {
public:
    using Filter = std::function<bool(std::uint16_t id)>;

    explicit TagReader(ByteSource& source);

    bool isSwapped() const { return swapped_; }
    std::uint64_t firstDirectory() const { return first_; }
    /// The wanted tags of one directory, less those whose values lie outside the file or total over 64 MB.
    TiffTags read(std::uint64_t offset, const Filter& isWanted);

private:
    template <typename Number>
    Number next();
    std::uint64_t nextOffset();

    ByteSource& source_;
    bool swapped_ = false;
    bool big_ = false;
    std::uint64_t first_ = 0;
};

} // namespace gridlens::io
