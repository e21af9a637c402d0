#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"
#include "app/io/images/codec/palette.hpp"
#include "app/io/images/description/units.hpp"

#include <bit>

#include <cstring>

namespace gridlens::io {
namespace {

using std::uint16_t;
using std::uint32_t;

constexpr uint32_t fileHeaderBytes = 14;
constexpr uint32_t os2HeaderBytes = 12;
constexpr uint32_t plainHeaderBytes = 40;
constexpr uint32_t version5HeaderBytes = 124;
constexpr uint32_t embeddedProfile = 0x4d424544; // "MBED"
constexpr uint32_t srgbSpace = 0x73524742;       // "sRGB"

enum Compression : uint32_t {
    None = 0,
    Rle8 = 1,
    Rle4 = 2,
    Masks = 3,
    InnerJpeg = 4,
    InnerPng = 5,
    MasksWithAlpha = 6
};

/// Where red, green, blue and alpha lie in a pixel.
using ChannelMasks = std::array<uint32_t, 4>;
constexpr ChannelMasks byteMasks = {0xff0000, 0xff00, 0xff, 0xff000000};

struct BmpHeader {
    uint32_t pixelOffset = 0;
    uint32_t size = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    Orientation orientation;
    unsigned bits = 0;
    uint32_t compression = None;
    uint32_t pixelBytes = 0;
    uint32_t colours = 0;
    ChannelMasks masks = {};
    QByteArray profile;
    std::optional<PixelSize> pixelSize;

    bool hasRuns() const { return compression == Rle8 || compression == Rle4; }
};

std::size_t paddedRowBytes(std::size_t width, unsigned bits) {
    return divideUp(width * bits, 32) * 4;
}

void checkEncoding(const BmpHeader& header) {
    if (header.compression == InnerJpeg || header.compression == InnerPng) {
        throw unsupported(Message(GRIDLENS_TEXT("a %1 image inside a BMP file"),
                                  header.compression == InnerPng ? "PNG" : "JPEG"));
    }
    const bool indexed = header.bits <= 8 && std::has_single_bit(header.bits);
    const bool maskable = header.bits == 16 || header.bits == 32;
    if (!indexed && !maskable && header.bits != 24) {
        throw unsupported(Message(GRIDLENS_TEXT("%1-bit pixels"), header.bits));
    }
    const uint32_t method = header.compression;
    if (method != None && (method != Rle8 || header.bits != 8) && (method != Rle4 || header.bits != 4) &&
        ((method != Masks && method != MasksWithAlpha) || !maskable)) {
        throw unsupported(Message(GRIDLENS_TEXT("compression method %1"), method));
    }
}

/// The masks follow the plain header's fields, whether or not the header's size counts them.
ChannelMasks readMasks(ByteSource& source, const BmpHeader& header) {
    const bool given = header.compression == Masks || header.compression == MasksWithAlpha;
    const bool alphaGiven = header.compression == MasksWithAlpha || header.size == 56 || header.size >= 108;
    ChannelMasks masks = {};
    if (given || alphaGiven) {
        source.seek(fileHeaderBytes + plainHeaderBytes);
        for (int channel = 0; channel < (alphaGiven ? 4 : 3); ++channel) {
            masks[channel] = source.littleEndian<uint32_t>();
        }
    }
    if (given) {
        return masks;
    }
    if (header.bits == 16) {
        return {0x7c00, 0x3e0, 0x1f, 0};
    }
    const bool hasAlpha = header.bits == 32 && masks[3] == byteMasks[3];
    return {byteMasks[0], byteMasks[1], byteMasks[2], hasAlpha ? byteMasks[3] : 0};
}

BmpHeader readBmpHeader(ByteSource& source) {
    BmpHeader header;
    source.skip(10);
    header.pixelOffset = source.littleEndian<uint32_t>();
    header.size = source.littleEndian<uint32_t>();
    if (header.size < os2HeaderBytes || header.pixelOffset < fileHeaderBytes + header.size) {
        throw damagedHeader();
    }
    // Each version of the header extends the one before, and a missing field means 0.
    const QByteArray fields = source.read(header.size - 4).leftJustified(version5HeaderBytes, '\0');
    const auto at = [&](int offset) { return fields.constData() + offset - 4; };
    const auto field = [&](int offset) { return qFromLittleEndian<uint32_t>(at(offset)); };
    if (header.size == os2HeaderBytes) {
        header.width = qFromLittleEndian<uint16_t>(at(4));
        header.height = qFromLittleEndian<uint16_t>(at(6));
        header.bits = qFromLittleEndian<uint16_t>(at(10));
    } else {
        header.width = qFromLittleEndian<std::int32_t>(at(4));
        header.height = qFromLittleEndian<std::int32_t>(at(8));
        header.bits = qFromLittleEndian<uint16_t>(at(14));
    }
    header.orientation.mirroredY = header.height > 0;
    header.height = std::abs(header.height);
    header.compression = field(16);
    header.pixelBytes = field(20);
    header.pixelSize = sizeFromPixelsPerMetre(field(24), field(28));
    header.colours = field(32);
    checkEncoding(header);
    header.masks = readMasks(source, header);
    if (field(56) == embeddedProfile) {
        source.seek(std::uint64_t{fileHeaderBytes} + field(112));
        header.profile = source.read(field(116));
    }
    return header;
}

Palette readBmpPalette(ByteSource& source, const BmpHeader& header) {
    const uint32_t start = fileHeaderBytes + header.size;
    const uint32_t entryBytes = header.size == os2HeaderBytes ? 3 : 4;
    const uint32_t possible = 1U << header.bits;
    std::vector<Palette::Colour> colours(std::min({header.colours > 0 ? header.colours : possible, possible,
                                                   (header.pixelOffset - start) / entryBytes}));
    source.seek(start);
    for (Palette::Colour& colour : colours) {
        std::uint8_t entry[4] = {};
        source.read(entry, entryBytes);
        colour = {entry[2], entry[1], entry[0], 255};
    }
    return {colours, header.profile};
}

/// Reads run-length coded indices row by row. Pixels that the runs skip get index 0.
class RunReader {
public:
    RunReader(ByteSource& source, unsigned bits) : source_(source), bits_(bits) {}

    void readRow(Bytes& indices) {
        std::ranges::fill(indices, 0);
        rowsToSkip_ -= std::min(rowsToSkip_, 1U);
        if (ended_ || rowsToSkip_ > 0) {
            return;
        }
        while (readRun(indices)) {
        }
    }

private:
    enum Escape { EndOfRow, EndOfImage, Jump };

    /// Reads one run into `indices`, and returns whether the row goes on.
    bool readRun(Bytes& indices) {
        const unsigned count = source_.byte();
        const std::uint8_t value = source_.byte();
        if (count > 0) {
            for (unsigned i = 0; i < count; ++i) {
                append(indices, packedValue(&value, i % (8 / bits_), bits_));
            }
            return true;
        }
        if (value == EndOfRow || value == EndOfImage) {
            x_ = 0;
            ended_ = value == EndOfImage;
            return false;
        }
        if (value == Jump) {
            x_ += source_.byte();
            rowsToSkip_ = source_.byte();
            return rowsToSkip_ == 0;
        }
        std::uint8_t literal[256] = {};
        source_.read(literal, divideUp(std::size_t{value} * bits_, 16) * 2);
        for (unsigned i = 0; i < value; ++i) {
            append(indices, packedValue(literal, i, bits_));
        }
        return true;
    }

    /// Some programs also encode a row's padding, which is dropped.
    void append(Bytes& indices, unsigned index) {
        if (x_ < indices.size()) {
            indices[x_] = static_cast<std::uint8_t>(index);
        } else if (x_ >= roundUp(indices.size(), 8)) {
            throw damagedPixels();
        }
        ++x_;
    }

    ByteSource& source_;
    unsigned bits_;
    std::size_t x_ = 0;
    unsigned rowsToSkip_ = 0;
    bool ended_ = false;
};

/// `makeRow` reads one row from the source into the pixels given.
HostImage readRows(const DecodeJob& job, const BmpHeader& header, PixelFormat format,
                   const std::function<void(Bytes& stored, std::uint8_t* pixels)>& makeRow) {
    const ImageShape shape = claimedShape(header.width, header.height, format);
    const std::size_t storedBytes = header.hasRuns() ? shape.width : paddedRowBytes(shape.width, header.bits);
    job.source.seek(header.pixelOffset);
    job.source.require(header.hasRuns() ? header.pixelBytes : storedBytes * shape.height);

    Canvas canvas(shape, header.orientation, job.allocator, job.progress);
    Bytes stored = checkedBuffer(storedBytes);
    Bytes pixels = checkedBuffer(shape.rowBytes());
    for (int y = 0; y < shape.height; ++y) {
        makeRow(stored, pixels.data());
        canvas.putRow(pixels.data(), y);
    }
    return canvas.image();
}

HostImage readIndexed(const DecodeJob& job, const BmpHeader& header, std::vector<Message>& notes) {
    const Palette palette = readBmpPalette(job.source, header);
    RunReader runs(job.source, header.bits);
    HostImage image = readRows(job, header, palette.format(), [&](Bytes& stored, std::uint8_t* pixels) {
        if (header.hasRuns()) {
            runs.readRow(stored);
        } else {
            job.source.read(stored.data(), stored.size());
        }
        palette.expand(stored.data(), header.hasRuns() ? 8 : header.bits, header.width, pixels);
    });
    palette.noteMissingEntries(notes);
    return image;
}

/// RGB to BGR or back, keeping any alpha.
void swapRedAndBlue(const std::uint8_t* source, std::uint8_t* target, std::size_t pixels,
                    std::size_t channels) {
    std::memcpy(target, source, pixels * channels);
    for (std::size_t x = 0; x < pixels; ++x) {
        std::swap(target[x * channels], target[x * channels + 2]);
    }
}

void unmask(const BmpHeader& header, PixelFormat format, const std::uint8_t* stored, std::uint8_t* pixels) {
    const bool deep = format.type == SampleType::U16;
    for (int channel = 0; channel < format.channels; ++channel) {
        const uint32_t mask = header.masks[channel];
        const int shift = mask == 0 ? 0 : std::countr_zero(mask);
        const uint32_t maximum = std::max(mask >> shift, 1U);
        for (std::int64_t x = 0; x < header.width; ++x) {
            const uint32_t pixel = header.bits == 16 ? qFromLittleEndian<uint16_t>(stored + 2 * x)
                                                     : qFromLittleEndian<uint32_t>(stored + 4 * x);
            storeSample(pixels, x * format.channels + channel, deep,
                        rescale((pixel & mask) >> shift, maximum, deep ? 65535 : 255));
        }
    }
}

HostImage readDirect(const DecodeJob& job, const BmpHeader& header) {
    const bool deep =
        std::ranges::any_of(header.masks, [](uint32_t mask) { return std::popcount(mask) > 8; });
    const PixelFormat format{header.masks[3] != 0 ? 4 : 3, deep ? SampleType::U16 : SampleType::U8};
    return readRows(job, header, format, [&](Bytes& stored, std::uint8_t* pixels) {
        job.source.read(stored.data(), stored.size());
        if (header.bits == 24 || (header.bits == 32 && header.masks == byteMasks)) {
            swapRedAndBlue(stored.data(), pixels, header.width, format.channels);
        } else {
            unmask(header, format, stored.data(), pixels);
        }
    });
}

/// Some programs declare alpha and leave it all 0, and viewers show those pictures opaque.
template <typename Sample>
void ignoreUnusedAlpha(HostImage& image) {
    const ImageShape& shape = image.shape();
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            if (image.row<Sample>(y)[4 * x + 3] != 0) {
                return;
            }
        }
    }
    for (int y = 0; y < shape.height; ++y) {
        auto* row = image.writableRow<Sample>(y);
        for (int x = 0; x < shape.width; ++x) {
            row[4 * x + 3] = std::numeric_limits<Sample>::max();
        }
    }
}

Decoded decodeBmp(const DecodeJob& job) {
    const BmpHeader header = readBmpHeader(job.source);
    Decoded image;
    image.pixels = header.bits <= 8 ? readIndexed(job, header, image.notes) : readDirect(job, header);
    if (const PixelFormat format = image.pixels.shape().format; format.hasAlpha()) {
        (format.type == SampleType::U8 ? ignoreUnusedAlpha<std::uint8_t>
                                       : ignoreUnusedAlpha<uint16_t>)(image.pixels);
    }
    image.description = {.iccProfile = header.profile, .pixelSize = header.pixelSize};
    return image;
}

/// Uses the 40-byte header that textbook readers expect, unless alpha or a profile needs version 5.
void writeBmpHeader(EncodeJob& job, std::uint64_t pixelBytes, const QByteArray& profile) {
    const ImageShape& shape = job.rows.shape();
    const bool hasAlpha = shape.format.hasAlpha();
    const bool hasProfile = !profile.isEmpty();
    const uint32_t headerBytes = hasAlpha || hasProfile ? version5HeaderBytes : plainHeaderBytes;
    const uint32_t colours = shape.format.channels == 1 ? 256 : 0;
    const uint32_t pixelOffset = fileHeaderBytes + headerBytes + 4 * colours;
    const std::uint64_t fileBytes = pixelOffset + pixelBytes + profile.size();
    if (fileBytes > std::numeric_limits<uint32_t>::max()) {
        throw fileError(Message(GRIDLENS_TEXT("BMP holds at most 4 GiB, and the image is larger.")));
    }

    ByteSink& sink = job.sink;
    const auto write = [&](auto... fields) { (sink.littleEndian<uint32_t>(fields), ...); };
    const std::array<uint32_t, 2> resolution =
        takePixelsPerMetre(job.description).value_or(std::array<uint32_t, 2>{});
    sink.write("BM");
    write(fileBytes, 0, pixelOffset, headerBytes, shape.width, shape.height);
    sink.littleEndian<uint16_t>(1); // planes
    sink.littleEndian<uint16_t>(8 * shape.format.channels);
    write(uint32_t{hasAlpha ? Masks : None}, pixelBytes, resolution[0], resolution[1], colours, 0);
    if (headerBytes == version5HeaderBytes) {
        for (const uint32_t mask : byteMasks) {
            write(hasAlpha ? mask : 0);
        }
        write(hasProfile ? embeddedProfile : srgbSpace);
        sink.zeros(48); // primaries and gamma
        constexpr uint32_t perceptualIntent = 4;
        write(perceptualIntent, hasProfile ? pixelOffset + pixelBytes - fileHeaderBytes : 0, profile.size(),
              0);
    }
    for (uint32_t gray = 0; gray < colours; ++gray) {
        write(gray * 0x010101);
    }
}

void encodeBmp(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    Bytes stored(paddedRowBytes(shape.width, 8 * shape.format.channels));
    const QByteArray profile = std::exchange(job.description.iccProfile, {});
    writeBmpHeader(job, stored.size() * shape.height, profile);
    for (int y = shape.height - 1; y >= 0; --y) {
        if (shape.format.channels == 1) {
            std::memcpy(stored.data(), job.rows.row(y), shape.rowBytes());
        } else {
            swapRedAndBlue(job.rows.row(y), stored.data(), shape.width, shape.format.channels);
        }
        job.sink.write(stored.data(), stored.size());
    }
    job.sink.write(profile.constData(), profile.size());
}

bool recognisesBmp(std::string_view start) {
    // Two letters are too little to go by, so also ask for a believable header size.
    return start.starts_with("BM") &&
           (start.size() < fileHeaderBytes + 4 ||
            qFromLittleEndian<uint32_t>(&start[fileHeaderBytes]) <= version5HeaderBytes);
}

} // namespace

Codec bmpCodec() {
    return {.name = "BMP",
            .endings = {"bmp"},
            .recognises = recognisesBmp,
            .decode = decodeBmp,
            .storedFormat = [](PixelFormat format,
                               std::string_view) { return PixelFormat{format.channels, SampleType::U8}; },
            .encode = encodeBmp};
}

} // namespace gridlens::io
