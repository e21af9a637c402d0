#include "app/io/images/formats/tiff_blocks.hpp"

#include "app/io/images/codec/codec.hpp"

#include <QScopeGuard>

namespace gridlens::io {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;

/// The pieces in which the current page is decoded: tiles, strips, or the rows of a very large strip.
struct Blocks {
    Blocks(const TiffFile& file, const TiffPage& page)
        : tiled(TIFFIsTiled(file.handle()) != 0), width(page.shape.width), height(page.shape.height) {
        if (tiled) {
            width = file.tag<uint32_t>(TIFFTAG_TILEWIDTH, 0);
            height = file.tag<uint32_t>(TIFFTAG_TILELENGTH, 0);
            layers = file.tag<uint32_t>(TIFFTAG_TILEDEPTH, 1);
        } else {
            height = std::min(height, file.tag<uint32_t>(TIFFTAG_ROWSPERSTRIP, height));
        }
        rowBytes = divideUp(uint64_t{width} * (page.planar ? 1 : page.samples) * page.bits, 8);
        // A tile may overhang a small image, but one that dwarfs it only serves to exhaust memory.
        const auto imageBytes = static_cast<double>(page.shape.imageBytes());
        const double blockBytes = static_cast<double>(rowBytes) * height * layers;
        if (width == 0 || height == 0 || layers == 0 || blockBytes > std::max(64 * imageBytes, 256e6)) {
            throw damagedHeader();
        }
        byRow = !tiled && !page.planar && page.model != TiffPage::Model::YCbCr && blockBytes > 32e6;
        height = byRow ? 1 : height;
    }

    uint64_t bytes() const { return rowBytes * height * layers; }

    bool tiled;
    bool byRow = false;
    uint32_t width;
    uint32_t height;
    uint32_t layers = 1;
    uint64_t rowBytes = 0;
};

/// The most that a compression method can expand by, where that is known.
std::optional<uint64_t> bestRatio(uint16_t compression) {
    switch (compression) {
    case COMPRESSION_NONE:
        return 1;
    case COMPRESSION_PACKBITS:
        return 64;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE:
        return 1032;
    case COMPRESSION_LZW:
    case COMPRESSION_JPEG:
        return 4096;
    default:
        return std::nullopt;
    }
}

/// Fills `target` from an uncompressed run, in the host's byte order.
void readFromRun(const TiffFile& file, const TiffPage& page, uint64_t offset, std::uint8_t* target,
                 uint64_t bytes) {
    file.source().seek(offset);
    file.source().read(target, bytes);
    const unsigned wordBytes = TIFFIsByteSwapped(file.handle()) && page.bits % 16 == 0 ? page.bits / 8 : 1;
    for (uint64_t start = 0; wordBytes > 1 && start < bytes; start += wordBytes) {
        std::reverse(target + start, target + start + wordBytes);
    }
}

/// A block's first pixel, and the sample that it holds if the page is planar.
struct BlockPlace {
    uint32_t x = 0;
    uint32_t y = 0;
    uint32_t layer = 0;
    uint16_t plane = 0;
};

void readBlock(const TiffFile& file, const TiffPage& page, const Blocks& blocks,
               const std::optional<PixelRun>& run, BlockPlace at, std::uint8_t* target) {
    TIFF* tiff = file.handle();
    const uint64_t bytes =
        blocks.tiled ? blocks.bytes() : blocks.rowBytes * std::min(blocks.height, page.shape.height - at.y);
    const auto size = static_cast<tmsize_t>(bytes);
    if (run) {
        const uint64_t row = (uint64_t{at.plane} * page.layers + at.layer) * page.shape.height + at.y;
        readFromRun(file, page, run->offset + row * blocks.rowBytes, target, bytes);
    } else if (blocks.byRow) {
        file.check(TIFFScanlineSize(tiff) == size && TIFFReadScanline(tiff, target, at.y, 0) == 1);
    } else if (blocks.layers > 1) {
        // TIFFReadEncodedTile would stop after a tile's first layer.
        const uint32_t tile = TIFFComputeTile(tiff, at.x, at.y, at.layer, at.plane);
        Bytes stored = checkedBuffer(TIFFGetStrileByteCount(tiff, tile));
        file.check(TIFFReadRawTile(tiff, tile, stored.data(), std::ssize(stored)) == std::ssize(stored) &&
                   TIFFReadFromUserBuffer(tiff, tile, stored.data(), std::ssize(stored), target, size) == 1);
    } else if (blocks.tiled) {
        file.check(TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, at.x, at.y, at.layer, at.plane), target,
                                       size) == size);
    } else {
        file.check(TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, at.y, at.plane), target, size) == size);
    }
}

} // namespace

void requireBlocksInFile(const TiffFile& file) {
    TIFF* tiff = file.handle();
    const uint32_t count = TIFFIsTiled(tiff) ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
    for (uint32_t block = 0; block < count; ++block) {
        const uint64_t offset = TIFFGetStrileOffset(tiff, block);
        const uint64_t bytes = TIFFGetStrileByteCount(tiff, block);
        if (offset > file.size() || bytes > file.size() - offset) {
            throw cutOff();
        }
        // The old kind of JPEG may point to its data with other tags.
        if (bytes == 0 && file.tag<uint16_t>(TIFFTAG_COMPRESSION, 0) != COMPRESSION_OJPEG) {
            throw damaged(Message(GRIDLENS_TEXT("a part of the image is missing")));
        }
    }
}

void requireRoomForPixels(const TiffFile& file, const TiffPage& page) {
    const auto ratio = bestRatio(file.tag<uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE));
    const uint64_t samples = page.model == TiffPage::Model::YCbCr ? 1 : page.samples;
    // Tiles are stored whole, even where they overhang the image.
    const Blocks blocks(file, page);
    const uint64_t width = std::max<uint64_t>(page.shape.width, blocks.width);
    const uint64_t height = std::max<uint64_t>(page.shape.height, blocks.height);
    const uint64_t bytes = samples * page.bits * width * height / 8 * page.layers;
    if (ratio && bytes / *ratio > file.size()) {
        throw cutOff();
    }
}

std::optional<PixelRun> findPixelRun(const TiffFile& file, const TiffPage& page) {
    TIFF* tiff = file.handle();
    if (TIFFIsTiled(tiff) || file.tag<uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE) != COMPRESSION_NONE ||
        page.model == TiffPage::Model::YCbCr) {
        return std::nullopt;
    }
    for (uint32_t strip = 1; page.layers == 1 && strip < TIFFNumberOfStrips(tiff); ++strip) {
        if (TIFFGetStrileOffset(tiff, strip) !=
            TIFFGetStrileOffset(tiff, strip - 1) + TIFFGetStrileByteCount(tiff, strip - 1)) {
            return std::nullopt;
        }
    }
    const uint64_t planes = page.planar ? page.samples : 1;
    return PixelRun{TIFFGetStrileOffset(tiff, 0),
                    Blocks(file, page).rowBytes * page.shape.height * page.layers * planes};
}

void readBlocks(const TiffFile& file, const TiffPage& page, const std::optional<PixelRun>& run,
                TiffPixels& pixels, Canvas& canvas, int firstSlice) {
    const Blocks blocks(file, page);
    const std::size_t planes = page.planar ? pixels.samplesOf(0).size() : 1;
    Bytes buffer = checkedBuffer(planes * blocks.bytes());
    std::vector<const std::uint8_t*> rows(planes);
    const uint32_t width = page.shape.width;
    const uint32_t height = page.shape.height;
    const auto putChannel = [&](BlockPlace at, unsigned channel) {
        for (uint32_t layer = 0; layer < std::min(blocks.layers, page.layers - at.layer); ++layer) {
            canvas.startSlice(static_cast<int>(firstSlice + (at.layer + layer) * page.channels + channel),
                              page.orientation);
            for (uint32_t row = 0; row < std::min(blocks.height, height - at.y); ++row) {
                for (std::size_t plane = 0; plane < planes; ++plane) {
                    rows[plane] = &buffer[plane * blocks.bytes() +
                                          (uint64_t{layer} * blocks.height + row) * blocks.rowBytes];
                }
                pixels.put(rows, channel, at.x, at.y + row, std::min(blocks.width, width - at.x));
            }
        }
    };
    const auto readPlace = [&](BlockPlace at) {
        for (unsigned channel = 0; channel < page.channels; ++channel) {
            for (std::size_t plane = 0; plane < planes && (page.planar || channel == 0); ++plane) {
                at.plane = static_cast<uint16_t>(pixels.samplesOf(channel)[plane]);
                readBlock(file, page, blocks, run, at, &buffer[plane * blocks.bytes()]);
            }
            putChannel(at, channel);
        }
    };
    for (uint32_t layer = 0; layer < page.layers; layer += blocks.layers) {
        for (uint32_t y = 0; y < height; y += blocks.height) {
            for (uint32_t x = 0; x < width; x += blocks.width) {
                readPlace({x, y, layer});
            }
        }
    }
}

void readYCbCr(const TiffFile& file, const TiffPage& page, Canvas& canvas) {
    const Blocks blocks(file, page);
    // libtiff 4.5 refuses an uncompressed tile unless its buffer has exactly the tile's size.
    const bool isPlain = file.tag<uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE) == COMPRESSION_NONE;
    Bytes tile = checkedBuffer(blocks.tiled && isPlain ? TIFFTileSize64(file.handle()) : 0);
    if (!tile.empty()) {
        TIFFReadBufferSetup(file.handle(), tile.data(), std::ssize(tile));
    }
    const auto bringBack =
        qScopeGuard([&] { tile.empty() || TIFFReadBufferSetup(file.handle(), nullptr, 1); });
    char refusal[1024] = {};
    TIFFRGBAImage reader = {};
    if (!TIFFRGBAImageBegin(&reader, file.handle(), 1, refusal)) {
        throw unsupported(Message::verbatim(refusal));
    }
    const auto release = qScopeGuard([&] { TIFFRGBAImageEnd(&reader); });
    reader.req_orientation = reader.orientation; // the canvas does the turning

    const uint32_t width = page.shape.width;
    const uint32_t height = page.shape.height;
    const std::size_t bandPixels = std::size_t{width} * std::min(blocks.height, height);
    requireHostMemory(bandPixels * sizeof(uint32_t));
    std::vector<uint32_t> band(bandPixels);
    Bytes pixels = checkedBuffer(page.shape.rowBytes());
    for (uint32_t y = 0; y < height; y += blocks.height) {
        const uint32_t rowCount = std::min(blocks.height, height - y);
        reader.row_offset = static_cast<int>(y);
        file.check(TIFFRGBAImageGet(&reader, band.data(), width, rowCount) != 0);
        for (std::size_t row = 0; row < rowCount; ++row) {
            for (std::size_t i = 0; i < pixels.size(); ++i) {
                pixels[i] = static_cast<std::uint8_t>(band[row * width + i / 3] >> (8 * (i % 3)));
            }
            canvas.putRow(pixels.data(), y + row);
        }
    }
}

} // namespace gridlens::io
