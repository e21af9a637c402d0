#include "app/io/images/formats/tiff_writer.hpp"

#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/imagej.hpp"
#include "app/io/images/description/ome.hpp"
#include "app/io/images/description/tiff_extras.hpp"
#include "app/io/images/description/tifffile.hpp"
#include "app/io/images/description/units.hpp"
#include "app/io/images/formats/tiff_strips.hpp"

#include <bit>
#include <limits>
#include <map>
#include <numeric>

namespace gridlens::io {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;

/// What a file holds beside its pixels.
struct FileTags {
    QByteArray profile;
    TiffTags everyPage;
    TiffTags firstPage; ///< with the tags of its Exif directories
};

/// Whether the description has more than TIFF's own tags can say.
bool needsDialect(const Description& description) {
    const PixelSize size = description.pixelSize.value_or(PixelSize());
    return !description.axes.empty() || description.frameSeconds > 0 || description.calibration ||
           !description.displayTables.empty() || !description.displayRanges.empty() ||
           !description.sliceLabels.empty() || !description.imageJSettings.empty() || size.z > 0 ||
           !QStringList{"", "inch", "cm"}.contains(size.unit);
}

/// Chooses among OME's, ImageJ's and tifffile's ways to describe a stack. A file keeps the one that it came
/// in.
void takeDialect(const QString& fileName, Description& description, const ImageShape& shape, FileTags& tags) {
    const bool wantsOme = fileName.contains(".ome.tif", Qt::CaseInsensitive) || !description.omeXml.isEmpty();
    const bool cameFromTifffile = description.texts.contains("tifffile");
    const bool needsOne = needsDialect(description);
    const bool asOme =
        omeHolds(description) &&
        (wantsOme || (needsOne && !cameFromTifffile && !imageJHolds(description, shape.format)));
    if (!asOme && needsOne && !cameFromTifffile && imageJHolds(description, shape.format)) {
        for (TiffTag& tag : takeImageJTags(description, shape)) {
            const bool isOfFile = tag.id == TIFFTAG_IMAGEDESCRIPTION || tag.id >= imageJCountsTag;
            (isOfFile ? tags.firstPage : tags.everyPage).push_back(std::move(tag));
        }
        return;
    }
    if (asOme) {
        tags.firstPage.push_back(textTag(TIFFTAG_IMAGEDESCRIPTION, takeOmeXml(description, shape)));
    } else if (cameFromTifffile || !description.axes.empty()) {
        tags.firstPage.push_back(textTag(TIFFTAG_IMAGEDESCRIPTION, takeTifffileText(description, shape)));
    }
    const PixelSize size = description.pixelSize.value_or(PixelSize());
    tags.everyPage = resolutionTags(size);
    if (metresIn(size.unit) ? asOme || size.z == 0 : size.unit.isEmpty() && size.z == 0) {
        description.pixelSize.reset();
    }
}

FileTags takeFileTags(EncodeJob& job) {
    Description& description = job.description;
    const ImageShape& shape = job.rows.shape();
    FileTags tags{.profile = std::exchange(description.iccProfile, {}),
                  .firstPage = takeExtraTags(description, shape)};
    takeDialect(job.fileName, description, shape, tags);
    for (TiffTag& tag : sizedFor(std::exchange(description.exif, {}), shape)) {
        if (tag.id == TIFFTAG_IMAGEDESCRIPTION && findTag(tags.firstPage, tag.id) != nullptr) {
            description.dropped.emplace_back(GRIDLENS_TEXT("the caption, whose tag describes the stack"));
        } else {
            tags.firstPage.push_back(std::move(tag));
        }
    }
    return tags;
}

/// The file is in the host's byte order, as the pixels are.
template <typename Number>
QByteArray bytesOf(std::integral auto value) {
    const auto stored = static_cast<Number>(value);
    return {reinterpret_cast<const char*>(&stored), sizeof stored};
}

/// Writes the header, the profile that all pages share, the Exif directories, the first page's directory, the
/// pixels of all pages, and then the other pages' directories. ImageJ needs the pixels contiguous. `Offset`
/// has 32 bits in classic TIFF and 64 in BigTIFF.
template <typename Offset>
class Writer {
public:
    Writer(const OutputRows& rows, TiffStrips& strips, const FileTags& tags)
        : rows_(rows), strips_(strips), tags_(tags), firstTags_(tags.firstPage) {
        shared_ = tags.profile + QByteArray(tags.profile.size() % 2, '\0');
        addDirectory(TiffTag::Directory::Interoperability, interoperabilityDirectoryTag,
                     TiffTag::Directory::Photo);
        addDirectory(TiffTag::Directory::Photo, TIFFTAG_EXIFIFD, TiffTag::Directory::Main);
        addDirectory(TiffTag::Directory::Gps, TIFFTAG_GPSIFD, TiffTag::Directory::Main);
        pixelOffsets_ = {firstDirectory() + pageDirectory(0, 0, 0, 0).size()};
        for (int page = 0; page < pages(); ++page) {
            const std::vector<uint64_t> sizes = strips.sizes(page);
            pixelOffsets_.push_back(std::accumulate(sizes.begin(), sizes.end(), pixelOffsets_.back()));
        }
        laterDirectoryBytes_ = pages() > 1 ? pageDirectory(1, 0, 0, 0).size() : 0;
    }

    uint64_t fileBytes() const { return directoryOffset(pages()); }

    void write(ByteSink& sink) {
        const auto put = [&](const QByteArray& bytes) { sink.write(bytes.constData(), bytes.size()); };
        put(std::endian::native == std::endian::little ? "II" : "MM");
        put(big ? bytesOf<uint16_t>(TIFF_VERSION_BIG) + bytesOf<uint16_t>(sizeof(Offset)) +
                      bytesOf<uint16_t>(0)
                : bytesOf<uint16_t>(TIFF_VERSION_CLASSIC));
        put(bytesOf<Offset>(firstDirectory()) + shared_);
        for (int page = 0; page < pages(); ++page) {
            put(pageDirectory(page, directoryOffset(page), page + 1 < pages() ? directoryOffset(page + 1) : 0,
                              pixelOffsets_[page]));
            if (page == 0) {
                strips_.write(sink);
                sink.zeros(pages() > 1 ? pixelOffsets_.back() % 2 : 0);
            }
        }
    }

private:
    static constexpr bool big = sizeof(Offset) == 8;
    static constexpr TIFFDataType offsetType = big ? TIFF_LONG8 : TIFF_LONG;
    static constexpr uint64_t headerBytes = 2 * sizeof(Offset);

    int pages() const { return rows_.shape().depth; }
    uint64_t firstDirectory() const { return headerBytes + shared_.size(); }

    uint64_t directoryOffset(int page) const {
        return page == 0 ? firstDirectory()
                         : roundUp<uint64_t>(pixelOffsets_.back(), 2) + (page - 1) * laterDirectoryBytes_;
    }

    /// The tags of one directory in rising order, followed by the values that do not fit inside them.
    /// Of two tags with one number, the later counts.
    static QByteArray directoryBytes(const TiffTags& tags, TiffTag::Directory directory, uint64_t start,
                                     uint64_t next) {
        using Count = std::conditional_t<big, uint64_t, uint16_t>;
        std::map<uint16_t, const TiffTag*> sorted;
        for (const TiffTag& tag : tags) {
            if (tag.directory == directory) {
                sorted[tag.id] = &tag;
            }
        }
        const uint64_t valuesStart =
            start + sizeof(Count) + sorted.size() * (4 + 2 * sizeof(Offset)) + sizeof(Offset);
        QByteArray table = bytesOf<Count>(sorted.size());
        QByteArray values;
        for (const auto& [id, tag] : sorted) {
            table += bytesOf<uint16_t>(id) + bytesOf<uint16_t>(tag->type) + bytesOf<Offset>(tag->count);
            if (std::cmp_less_equal(tag->value.size(), sizeof(Offset))) {
                table += tag->value.leftJustified(sizeof(Offset), '\0');
            } else {
                table += bytesOf<Offset>(valuesStart + values.size());
                values += tag->value + QByteArray(tag->value.size() % 2, '\0');
            }
        }
        return table + bytesOf<Offset>(next) + values;
    }

    /// Stores an Exif directory if it has tags, and links to it from its parent.
    void addDirectory(TiffTag::Directory directory, uint16_t linkId, TiffTag::Directory parent) {
        if (std::ranges::count(firstTags_, directory, &TiffTag::directory) > 0) {
            const uint64_t start = firstDirectory();
            shared_ += directoryBytes(firstTags_, directory, start, 0);
            firstTags_.push_back({linkId, offsetType, 1, bytesOf<Offset>(start), parent});
        }
    }

    QByteArray pageDirectory(int page, uint64_t start, uint64_t next, uint64_t firstPixel) const {
        std::vector<Offset> offsets;
        std::vector<Offset> sizes;
        for (const uint64_t size : strips_.sizes(page)) {
            offsets.push_back(static_cast<Offset>(std::exchange(firstPixel, firstPixel + size)));
            sizes.push_back(static_cast<Offset>(size));
        }
        const ImageShape& shape = rows_.shape();
        const int channels = shape.format.channels;
        const auto [letter, sampleBytes] = rows_.numberKind();
        const int unlessFloat = letter == 'i' ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
        TiffTags tags{
            longTag(TIFFTAG_IMAGEWIDTH, shape.width),
            longTag(TIFFTAG_IMAGELENGTH, shape.height),
            shortTag(TIFFTAG_BITSPERSAMPLE, 8 * sampleBytes, channels),
            shortTag(TIFFTAG_COMPRESSION,
                     strips_.isDeflated() ? COMPRESSION_ADOBE_DEFLATE : COMPRESSION_NONE),
            shortTag(TIFFTAG_PHOTOMETRIC, channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB),
            numbersTag(TIFFTAG_STRIPOFFSETS, offsetType, offsets),
            shortTag(TIFFTAG_SAMPLESPERPIXEL, channels),
            longTag(TIFFTAG_ROWSPERSTRIP, strips_.rowsPerStrip()),
            numbersTag(TIFFTAG_STRIPBYTECOUNTS, offsetType, sizes),
            shortTag(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG),
            shortTag(TIFFTAG_SAMPLEFORMAT, letter == 'f' ? SAMPLEFORMAT_IEEEFP : unlessFloat, channels)};
        if (strips_.usesPredictor()) {
            tags.push_back(shortTag(TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL));
        }
        if (shape.format.hasAlpha()) {
            tags.push_back(shortTag(TIFFTAG_EXTRASAMPLES, EXTRASAMPLE_UNASSALPHA));
        }
        if (!tags_.profile.isEmpty()) {
            tags.push_back({TIFFTAG_ICCPROFILE, TIFF_UNDEFINED, static_cast<uint64_t>(tags_.profile.size()),
                            bytesOf<Offset>(headerBytes)});
        }
        tags.insert(tags.end(), tags_.everyPage.begin(), tags_.everyPage.end());
        if (page == 0) {
            tags.insert(tags.end(), firstTags_.begin(), firstTags_.end());
        }
        return directoryBytes(tags, TiffTag::Directory::Main, start, next);
    }

    const OutputRows& rows_;
    TiffStrips& strips_;
    const FileTags& tags_;
    TiffTags firstTags_;                 ///< with the links to the Exif directories
    QByteArray shared_;                  ///< all that lies between the header and the first page's directory
    std::vector<uint64_t> pixelOffsets_; ///< of each page, and then the end of the last
    uint64_t laterDirectoryBytes_ = 0;
};

} // namespace

void writeTiff(EncodeJob& job) {
    // Beyond this libtiff, and so Gridlens, could not open the file again.
    constexpr int maxPages = 1'000'000;
    if (job.rows.shape().depth > maxPages) {
        throw fileError(Message(GRIDLENS_TEXT("TIFF holds at most %1 slices."), maxPages));
    }
    const FileTags tags = takeFileTags(job);
    TiffStrips strips(job.rows);
    if (Writer<uint32_t> classic(job.rows, strips, tags);
        classic.fileBytes() <= std::numeric_limits<uint32_t>::max()) {
        classic.write(job.sink);
    } else {
        Writer<uint64_t>(job.rows, strips, tags).write(job.sink);
    }
}

} // namespace gridlens::io
