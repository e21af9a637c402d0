#include "app/io/codec/codec.hpp"
#include "app/io/formats/tiff_pixels.hpp"
#include "app/io/formats/tiff_writer.hpp"
#include "gpu/core/text.hpp"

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
        } else {
            height = std::min(height, file.tag<uint32_t>(TIFFTAG_ROWSPERSTRIP, height));
        }
        rowBytes = divideUp(uint64_t{width} * (page.planar ? 1 : page.samples) * page.bits, 8);
        // A tile may overhang a small image, but one that dwarfs it only serves to exhaust memory.
        const auto imageBytes = static_cast<double>(page.shape.imageBytes());
        const double blockBytes = static_cast<double>(rowBytes) * height;
        if (width == 0 || height == 0 || blockBytes > std::max(64 * imageBytes, 256e6)) {
            throw damagedHeader();
        }
        byRow = !tiled && !page.planar && page.model != TiffPage::Model::YCbCr && blockBytes > 32e6;
        height = byRow ? 1 : height;
    }

    bool tiled;
    bool byRow = false;
    uint32_t width;
    uint32_t height;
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
    const uint64_t bytes = samples * page.bits * width * height / 8;
    if (ratio && bytes / *ratio > file.size()) {
        throw cutOff();
    }
}

/// The pages that open, as offsets in the file.
struct Stack {
    std::vector<uint64_t> pages;
    std::vector<Message> notes;
};

/// Nothing for a page that cannot be opened.
std::optional<ImageShape> uprightShape(const TiffFile& file) {
    try {
        const TiffPage page(file);
        return page.orientation.upright(page.shape);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// ImageJ gives a stack above 4 GB only one page, and the real number in its description.
std::int64_t slicesClaimedByImageJ(const TiffFile& file) {
    const std::string_view description = file.tag<const char*>(TIFFTAG_IMAGEDESCRIPTION, "");
    constexpr std::string_view key = "images=";
    if (description.starts_with("ImageJ=")) {
        for (const std::string& line : split(description, '\n')) {
            if (line.starts_with(key)) {
                return parseInteger(line.substr(key.size())).value_or(0);
            }
        }
    }
    return 0;
}

/// Visits every page before any is decoded, so that a cut-off stack is refused.
Stack surveyPages(TiffFile& file, const Progress& progress) {
    const uint64_t firstPage = TIFFCurrentDirOffset(file.handle());
    const std::int64_t claimedSlices = slicesClaimedByImageJ(file);
    Stack stack;
    ImageShape firstShape;
    bool equal = true;
    do {
        progress.throwIfStopped();
        if ((file.tag<uint32_t>(TIFFTAG_SUBFILETYPE, 0) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) {
            if (stack.pages.empty()) {
                const TiffPage page(file);
                firstShape = page.orientation.upright(page.shape);
            } else {
                equal = equal && uprightShape(file) == firstShape;
            }
            stack.pages.push_back(TIFFCurrentDirOffset(file.handle()));
        }
        requireBlocksInFile(file);
    } while (file.nextPage());

    if (stack.pages.empty()) {
        stack.pages.push_back(firstPage);
        stack.notes.emplace_back(GRIDLENS_TEXT("Only the file's small preview could be opened."));
    } else if (!equal) {
        stack.notes.emplace_back(
            GRIDLENS_TEXT("The file's %1 pages differ in size or format: only the first was opened."),
            stack.pages.size());
        stack.pages = {stack.pages.front()};
    } else if (claimedSlices > std::ssize(stack.pages)) {
        stack.notes.emplace_back(GRIDLENS_TEXT("Only %1 of the file's %2 slices could be opened."),
                                 stack.pages.size(), claimedSlices);
    }
    return stack;
}

void readBlock(const TiffFile& file, const Blocks& blocks, uint32_t x, uint32_t y, unsigned sample,
               std::uint8_t* target, uint64_t bytes) {
    TIFF* tiff = file.handle();
    const auto plane = static_cast<uint16_t>(sample);
    const auto size = static_cast<tmsize_t>(bytes);
    if (blocks.byRow) {
        file.check(TIFFScanlineSize(tiff) == size && TIFFReadScanline(tiff, target, y, 0) == 1);
    } else if (blocks.tiled) {
        file.check(TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, plane), target, size) == size);
    } else {
        file.check(TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), target, size) == size);
    }
}

void readBlocks(const TiffFile& file, const TiffPage& page, const Blocks& blocks, TiffPixels& pixels) {
    const std::size_t planes = page.planar ? pixels.usedSamples().size() : 1;
    const uint64_t planeBytes = blocks.rowBytes * blocks.height;
    Bytes buffer = checkedBuffer(planes * planeBytes);
    std::vector<const std::uint8_t*> rows(planes);
    const uint32_t width = page.shape.width;
    const uint32_t height = page.shape.height;
    for (uint32_t y = 0; y < height; y += blocks.height) {
        const uint32_t rowCount = std::min(blocks.height, height - y);
        for (uint32_t x = 0; x < width; x += blocks.width) {
            for (std::size_t plane = 0; plane < planes; ++plane) {
                readBlock(file, blocks, x, y, pixels.usedSamples()[plane], &buffer[plane * planeBytes],
                          blocks.tiled ? planeBytes : blocks.rowBytes * rowCount);
            }
            for (uint32_t row = 0; row < rowCount; ++row) {
                for (std::size_t plane = 0; plane < planes; ++plane) {
                    rows[plane] = &buffer[plane * planeBytes + row * blocks.rowBytes];
                }
                pixels.put(rows, x, y + row, std::min(blocks.width, width - x));
            }
        }
    }
}

/// Leaves subsampled colour, and the old kind of JPEG that uses it, to libtiff's own conversion.
void readYCbCr(const TiffFile& file, const TiffPage& page, const Blocks& blocks, Canvas& canvas) {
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

/// Decodes pages into the slices of a canvas, and says each thing worth a note once.
class PageReader {
public:
    PageReader(Canvas& canvas, std::vector<Message>& notes) : canvas_(canvas), notes_(notes) {}

    void read(const TiffFile& file, const TiffPage& page, int slice) {
        const Blocks blocks(file, page);
        canvas_.startSlice(slice, page.orientation);
        if (page.model == TiffPage::Model::YCbCr) {
            readYCbCr(file, page, blocks, canvas_);
        } else {
            TiffPixels pixels(page, converterFor(page), canvas_);
            readBlocks(file, page, blocks, pixels);
        }
        if (page.unusedSamples() > 0) {
            note(Message(GRIDLENS_TEXT("Extra channels that are not transparency were left out: %1."),
                         page.unusedSamples()));
        }
        if (!file.complaint().empty() && !std::exchange(warned_, true)) {
            note(warningNote(file.complaint()));
        }
    }

private:
    void note(const Message& message) {
        if (std::ranges::find(notes_, message) == notes_.end()) {
            notes_.push_back(message);
        }
    }

    /// A converter is slow to make, and the pages of a stack nearly always share one.
    const SrgbConverter* converterFor(const TiffPage& page) {
        if (!page.needsSrgbConversion()) {
            return nullptr;
        }
        const std::pair key(page.isLab() ? SrgbConverter::Model::Lab : SrgbConverter::Model::Cmyk,
                            page.profile);
        if (!converter_ || key != converterKey_) {
            converterKey_ = key;
            note(converter_.emplace(key.first, key.second).note());
        }
        return &*converter_;
    }

    Canvas& canvas_;
    std::vector<Message>& notes_;
    std::optional<SrgbConverter> converter_;
    std::pair<SrgbConverter::Model, QByteArray> converterKey_;
    bool warned_ = false;
};

LoadedImage decodeTiff(const DecodeJob& job) {
    TiffFile file(job.source);
    const Stack stack = surveyPages(file, job.progress);
    file.goToPage(stack.pages.front());
    const TiffPage first(file);
    const ImageShape shape =
        checkedShape(first.shape.width, first.shape.height, std::ssize(stack.pages), first.shape.format);
    requireRoomForPixels(file, first);

    Canvas canvas(shape, first.orientation, job.allocator, job.progress);
    LoadedImage image{canvas.image(), first.needsSrgbConversion() ? QByteArray() : first.profile,
                      stack.notes};
    PageReader reader(canvas, image.notes);
    reader.read(file, first, 0);
    for (int slice = 1; slice < shape.depth; ++slice) {
        file.goToPage(stack.pages[slice]);
        const TiffPage page(file);
        // Another program may have rewritten the file since the survey.
        if (page.orientation.upright(page.shape) != first.orientation.upright(first.shape)) {
            throw damagedHeader();
        }
        reader.read(file, page, slice);
    }
    return image;
}

bool recognises(std::string_view start) {
    using namespace std::string_view_literals;
    const std::string_view magic = start.substr(0, 4);
    return magic == "II*\0"sv || magic == "MM\0*"sv || magic == "II+\0"sv || magic == "MM\0+"sv;
}

} // namespace

Codec tiffCodec() {
    return {.name = "TIFF",
            .endings = {"tif", "tiff"},
            .recognises = recognises,
            .decode = decodeTiff,
            .storedFormat = [](PixelFormat format, std::string_view) { return format; },
            .encode = writeTiff,
            .holdsStacks = true};
}

} // namespace gridlens::io
