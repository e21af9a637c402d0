#include "app/io/formats/tiff_writer.hpp"

#include <tiff.h>

#include <bit>
#include <limits>

namespace gridlens::io {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;

/// The file is in the host's byte order, as the pixels are.
template <typename Number>
std::string bytesOf(std::integral auto value) {
    const auto stored = static_cast<Number>(value);
    return {reinterpret_cast<const char*>(&stored), sizeof stored};
}

/// One page's tags, followed by the values that do not fit inside them.
/// `Offset` has 32 bits in classic TIFF and 64 in BigTIFF.
template <typename Offset>
class Directory {
public:
    /// Tags must be added in rising order.
    void add(uint16_t tag, TIFFDataType type, uint64_t count, std::string value) {
        entries_.push_back({tag, type, count, std::move(value)});
    }

    void addShort(uint16_t tag, int value, int copies = 1) {
        std::string values;
        for (int copy = 0; copy < copies; ++copy) {
            values += bytesOf<uint16_t>(value);
        }
        add(tag, TIFF_SHORT, copies, values);
    }

    void addLong(uint16_t tag, uint64_t value) { add(tag, TIFF_LONG, 1, bytesOf<uint32_t>(value)); }

    std::string bytes(uint64_t start, uint64_t nextPage) const {
        using Count = std::conditional_t<sizeof(Offset) == 8, uint64_t, uint16_t>;
        const uint64_t valuesStart =
            start + sizeof(Count) + entries_.size() * (4 + 2 * sizeof(Offset)) + sizeof(Offset);
        std::string table = bytesOf<Count>(entries_.size());
        std::string values;
        for (const Entry& entry : entries_) {
            table += bytesOf<uint16_t>(entry.tag) + bytesOf<uint16_t>(int{entry.type}) +
                     bytesOf<Offset>(entry.count);
            if (entry.value.size() <= sizeof(Offset)) {
                table += entry.value + std::string(sizeof(Offset) - entry.value.size(), '\0');
            } else {
                table += bytesOf<Offset>(valuesStart + values.size());
                values += entry.value;
            }
        }
        return table + bytesOf<Offset>(nextPage) + values;
    }

private:
    struct Entry {
        uint16_t tag;
        TIFFDataType type;
        uint64_t count;
        std::string value;
    };

    std::vector<Entry> entries_;
};

/// The header, the profile that all pages share, then each page's directory and pixels.
template <typename Offset>
class Writer {
public:
    explicit Writer(EncodeJob& job)
        : job_(job), shape_(job.rows.shape()), pixelBytes_(shape_.rowBytes() * shape_.height),
          firstPage_(headerBytes + roundUp<uint64_t>(job.profile.size(), 2)),
          directoryBytes_(directory(0).bytes(0, 0).size()) {}

    uint64_t fileBytes() const { return pageOffset(shape_.depth); }

    void write() {
        ByteSink& sink = job_.sink;
        sink.write(std::endian::native == std::endian::little ? "II" : "MM");
        sink.write(big ? bytesOf<uint16_t>(TIFF_VERSION_BIG) + bytesOf<uint16_t>(sizeof(Offset)) +
                             bytesOf<uint16_t>(0)
                       : bytesOf<uint16_t>(TIFF_VERSION_CLASSIC));
        sink.write(bytesOf<Offset>(firstPage_));
        sink.write(job_.profile.constData(), job_.profile.size());
        sink.zeros(job_.profile.size() % 2);
        for (int z = 0; z < shape_.depth; ++z) {
            const uint64_t nextPage = z + 1 < shape_.depth ? pageOffset(z + 1) : 0;
            sink.write(directory(pageOffset(z) + directoryBytes_).bytes(pageOffset(z), nextPage));
            for (int y = 0; y < shape_.height; ++y) {
                sink.write(job_.rows.row(y, z), shape_.rowBytes());
            }
            if (nextPage != 0) {
                sink.zeros(pixelBytes_ % 2);
            }
        }
    }

private:
    static constexpr bool big = sizeof(Offset) == 8;
    static constexpr uint64_t headerBytes = 2 * sizeof(Offset);

    uint64_t pageOffset(int z) const { return firstPage_ + z * (directoryBytes_ + roundUp(pixelBytes_, 2)); }

    Directory<Offset> directory(uint64_t firstPixel) const {
        constexpr uint64_t wantedStripBytes = 1 << 20;
        const uint64_t stripRows =
            std::clamp<uint64_t>(wantedStripBytes / shape_.rowBytes(), 1, shape_.height);
        const uint64_t stripBytes = stripRows * shape_.rowBytes();
        const uint64_t strips = divideUp(pixelBytes_, stripBytes);
        std::string offsets;
        std::string sizes;
        for (uint64_t done = 0; done < pixelBytes_; done += stripBytes) {
            offsets += bytesOf<Offset>(firstPixel + done);
            sizes += bytesOf<Offset>(std::min(stripBytes, pixelBytes_ - done));
        }

        const PixelFormat format = shape_.format;
        const TIFFDataType offsetType = big ? TIFF_LONG8 : TIFF_LONG;
        const std::string one = bytesOf<uint32_t>(1) + bytesOf<uint32_t>(1);
        Directory<Offset> tags;
        tags.addLong(TIFFTAG_IMAGEWIDTH, shape_.width);
        tags.addLong(TIFFTAG_IMAGELENGTH, shape_.height);
        tags.addShort(TIFFTAG_BITSPERSAMPLE, 8 * format.sampleBytes(), format.channels);
        tags.addShort(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
        tags.addShort(TIFFTAG_PHOTOMETRIC, format.channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
        tags.add(TIFFTAG_STRIPOFFSETS, offsetType, strips, offsets);
        tags.addShort(TIFFTAG_SAMPLESPERPIXEL, format.channels);
        tags.addLong(TIFFTAG_ROWSPERSTRIP, stripRows);
        tags.add(TIFFTAG_STRIPBYTECOUNTS, offsetType, strips, sizes);
        tags.add(TIFFTAG_XRESOLUTION, TIFF_RATIONAL, 1, one);
        tags.add(TIFFTAG_YRESOLUTION, TIFF_RATIONAL, 1, one);
        tags.addShort(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        tags.addShort(TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE);
        if (format.hasAlpha()) {
            tags.addShort(TIFFTAG_EXTRASAMPLES, EXTRASAMPLE_UNASSALPHA);
        }
        tags.addShort(TIFFTAG_SAMPLEFORMAT, format.isFloat() ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT,
                      format.channels);
        if (!job_.profile.isEmpty()) {
            tags.add(TIFFTAG_ICCPROFILE, TIFF_UNDEFINED, job_.profile.size(), bytesOf<Offset>(headerBytes));
        }
        return tags;
    }

    EncodeJob& job_;
    ImageShape shape_;
    uint64_t pixelBytes_; ///< of one page
    uint64_t firstPage_;
    uint64_t directoryBytes_;
};

} // namespace

void writeTiff(EncodeJob& job) {
    // Beyond this libtiff, and so Gridlens, could not open the file again.
    constexpr int maxPages = 1'000'000;
    if (job.rows.shape().depth > maxPages) {
        throw fileError(Message(GRIDLENS_TEXT("TIFF holds at most %1 slices."), maxPages));
    }
    if (Writer<uint32_t> classic(job); classic.fileBytes() <= std::numeric_limits<uint32_t>::max()) {
        classic.write();
    } else {
        Writer<uint64_t>(job).write();
    }
    job.profileSaved = !job.profile.isEmpty();
}

} // namespace gridlens::io
