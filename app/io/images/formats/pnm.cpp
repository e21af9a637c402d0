// PBM, PGM, PPM and PFM, which share one kind of header.
#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"
#include "gpu/base/text.hpp"

#include <bit>
#include <cmath>

namespace gridlens::io {
namespace {

bool isSpace(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

bool startsWithMagic(std::string_view start, std::string_view kinds) {
    return start.size() >= 2 && start[0] == 'P' && kinds.find(start[1]) != std::string_view::npos &&
           (start.size() == 2 || isSpace(start[2]) || start[2] == '#');
}

/// The next character, where a comment counts as the line end that closes it.
char nextCharacter(ByteSource& source) {
    std::uint8_t character = source.byte();
    if (character == '#') {
        while (character != '\n' && character != '\r') {
            character = source.byte();
        }
    }
    return static_cast<char>(character);
}

char nextVisible(ByteSource& source) {
    char character = ' ';
    while (isSpace(character)) {
        character = nextCharacter(source);
    }
    return character;
}

/// Reads the next word, and the one space after it.
std::string nextWord(ByteSource& source) {
    constexpr std::size_t longestNumber = 64;
    std::string word;
    for (char character = nextVisible(source); !isSpace(character);) {
        word += character;
        if (word.size() > longestNumber) {
            throw damaged(Message(GRIDLENS_TEXT("a number is malformed")));
        }
        character = source.remaining() > 0 ? nextCharacter(source) : ' ';
    }
    return word;
}

std::int64_t nextInteger(ByteSource& source) {
    const std::optional<std::int64_t> number = parseInteger(nextWord(source));
    if (!number || *number < 0) {
        throw damaged(Message(GRIDLENS_TEXT("a number is malformed")));
    }
    return *number;
}

/// Moves to the pixels, and throws if they are cut off. A header from Windows may end in two characters,
/// where the format allows one.
void startBinaryPixels(ByteSource& source, std::uint64_t bytes) {
    source.require(bytes);
    source.seek(source.position() - 1);
    source.skip(source.remaining() == bytes + 2 && source.peek(2) == "\r\n" ? 2 : 1);
}

struct Header {
    ImageShape shape;
    bool plain = false; ///< samples are text
    bool bitmap = false;
    unsigned maximum = 1;

    std::size_t rowSamples() const { return static_cast<std::size_t>(shape.width) * shape.format.channels; }
    std::size_t binaryRowBytes() const { return bitmap ? divideUp(rowSamples(), 8) : shape.rowBytes(); }
};

Header readHeader(ByteSource& source) {
    source.skip(1);
    const int kind = source.byte() - '0';
    const bool bitmap = kind % 3 == 1;
    const std::int64_t width = nextInteger(source);
    const std::int64_t height = nextInteger(source);
    const std::int64_t maximum = bitmap ? 1 : nextInteger(source);
    if (maximum < 1 || maximum > 65535) {
        source.require(1); // the number may only have been cut short
        throw damagedHeader();
    }
    const PixelFormat format{kind % 3 == 0 ? 3 : 1, maximum > 255 ? SampleType::U16 : SampleType::U8};
    return {claimedShape(width, height, format), kind <= 3, bitmap, static_cast<unsigned>(maximum)};
}

std::int64_t binarySample(const Header& header, const Bytes& row, std::size_t index) {
    if (header.bitmap) {
        return packedValue(row.data(), index, 1);
    }
    return header.maximum > 255 ? qFromBigEndian<std::uint16_t>(&row[2 * index]) : row[index];
}

std::int64_t plainSample(const Header& header, ByteSource& source) {
    // The digits of a bitmap need no spaces between them.
    return header.bitmap ? nextVisible(source) - '0' : nextInteger(source);
}

/// Reads the pixels, and returns the last sample as the file has it.
std::int64_t readPixels(ByteSource& source, const Header& header, Canvas& canvas) {
    const auto white = static_cast<unsigned>(header.shape.format.white());
    std::vector<unsigned> scaled(header.maximum + 1);
    for (unsigned value = 0; value <= header.maximum; ++value) {
        scaled[value] = rescale(header.bitmap ? 1 - value : value, header.maximum, white);
    }

    Bytes stored = checkedBuffer(header.plain ? 0 : header.binaryRowBytes());
    const bool asStored = !header.plain && header.maximum == 255;
    Bytes pixels = checkedBuffer(asStored ? 0 : header.shape.rowBytes());
    const std::size_t samples = asStored ? 0 : header.rowSamples();
    std::int64_t value = 0;
    for (int y = 0; y < header.shape.height; ++y) {
        source.read(stored.data(), stored.size());
        for (std::size_t i = 0; i < samples; ++i) {
            value = header.plain ? plainSample(header, source) : binarySample(header, stored, i);
            if (value < 0 || value > header.maximum) {
                throw damaged(Message(GRIDLENS_TEXT("a value is outside 0 to %1"), header.maximum));
            }
            storeSample(pixels.data(), i, white > 255, scaled[value]);
        }
        canvas.putRow(asStored ? stored.data() : pixels.data(), y);
    }
    return value;
}

Decoded decodePnm(const DecodeJob& job) {
    ByteSource& source = job.source;
    const Header header = readHeader(source);
    if (header.plain) {
        source.require(header.rowSamples() * header.shape.height);
    } else {
        startBinaryPixels(source, header.binaryRowBytes() * header.shape.height);
    }
    Canvas canvas(header.shape, {}, job.allocator, job.progress);
    const std::int64_t last = readPixels(source, header, canvas);

    Decoded image{{canvas.image()}};
    if (startsWithMagic(trimmed(source.peek(8)), "123456")) {
        image.notes.emplace_back(GRIDLENS_TEXT("The file holds several images: only the first was opened."));
    }
    // Files typed by hand often lack the last line end, and look just like one cut inside its last number.
    source.seek(source.position() - 1);
    if (header.plain && !isSpace(source.byte()) && last > 0 && last * 10 <= header.maximum) {
        image.notes.emplace_back(
            GRIDLENS_TEXT("The file has no final line end: its last value may be cut off."));
    }
    return image;
}

Decoded decodePfm(const DecodeJob& job) {
    ByteSource& source = job.source;
    const PixelFormat format{nextWord(source) == "PF" ? 3 : 1, SampleType::F32};
    const std::int64_t width = nextInteger(source);
    const std::int64_t height = nextInteger(source);
    // Only the scale's sign counts, as the byte order: its size is a unit, not a factor.
    const double scale = parseNumber(nextWord(source)).value_or(0);
    source.require(1);
    if (scale == 0 || !std::isfinite(scale)) {
        throw damagedHeader();
    }
    const ImageShape shape = claimedShape(width, height, format);
    startBinaryPixels(source, shape.imageBytes());

    Canvas canvas(shape, {.mirroredY = true}, job.allocator, job.progress);
    Bytes row = checkedBuffer(shape.rowBytes());
    for (int y = 0; y < shape.height; ++y) {
        source.read(row.data(), row.size());
        if ((scale < 0) != (std::endian::native == std::endian::little)) {
            qbswap<4>(row.data(), std::ssize(row) / 4, row.data());
        }
        canvas.putRow(row.data(), y);
    }
    return {{canvas.image()}};
}

void writeHeader(EncodeJob& job, const std::string& magic, const std::string& range) {
    const ImageShape& shape = job.rows.shape();
    job.sink.write(magic + '\n' + std::to_string(shape.width) + ' ' + std::to_string(shape.height) + '\n' +
                   range + '\n');
}

void encodePnm(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    const bool deep = shape.format.type == SampleType::U16;
    writeHeader(job, shape.format.channels == 1 ? "P5" : "P6", deep ? "65535" : "255");
    Bytes swapped(deep ? shape.rowBytes() : 0);
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = job.rows.row(y);
        if (deep) {
            qToBigEndian<std::uint16_t>(row, std::ssize(swapped) / 2, swapped.data());
            row = swapped.data();
        }
        job.sink.write(row, shape.rowBytes());
    }
}

void encodePfm(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    writeHeader(job, shape.format.channels == 1 ? "Pf" : "PF",
                std::endian::native == std::endian::little ? "-1.0" : "1.0");
    for (int y = shape.height - 1; y >= 0; --y) {
        job.sink.write(job.rows.row(y), shape.rowBytes());
    }
}

PixelFormat pnmFormat(PixelFormat format, std::string_view ending) {
    const bool gray = ending == "pgm" || (ending == "pnm" && format.channels == 1);
    return {gray ? 1 : 3, format.isFloat() ? SampleType::U16 : format.type};
}

} // namespace

Codec pnmCodec() {
    return {.name = "PNM",
            .endings = {"pnm", "pgm", "ppm"},
            .recognises = [](std::string_view start) { return startsWithMagic(start, "2356"); },
            .decode = decodePnm,
            .storedFormat = pnmFormat,
            .encode = encodePnm};
}

Codec pbmCodec() {
    return {.name = "PBM",
            .endings = {"pbm"},
            .recognises = [](std::string_view start) { return startsWithMagic(start, "14"); },
            .decode = decodePnm};
}

Codec pfmCodec() {
    return {.name = "PFM",
            .endings = {"pfm"},
            .recognises = [](std::string_view start) { return startsWithMagic(start, "fF"); },
            .decode = decodePfm,
            .storedFormat =
                [](PixelFormat format, std::string_view) {
                    return PixelFormat{std::min(format.channels, 3), SampleType::F32};
                },
            .encode = encodePfm};
}

} // namespace gridlens::io
