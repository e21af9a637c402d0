#include "app/io/codec/canvas.hpp"
#include "app/io/codec/codec.hpp"
#include "app/io/codec/jump_guard.hpp"
#include "app/io/codec/palette.hpp"

#include <png.h>
#include <zlib.h>

#include <bit>
#include <optional>

namespace gridlens::io {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t maxMetadataBytes = 64 << 20;

/// libpng's state for one file, with its limits lifted and its errors turned into exceptions.
struct Png {
    explicit Png(ByteSource& input) : source(&input) {
        png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        configure();
        png_set_read_fn(png, this, [](png_structp state, png_bytep bytes, std::size_t count) {
            of(state).guard.callback([&] { of(state).source->read(bytes, count); });
        });
    }

    explicit Png(ByteSink& output) : sink(&output) {
        png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        configure();
        const auto write = [](png_structp state, png_bytep bytes, std::size_t count) {
            of(state).guard.callback([&] { of(state).sink->write(bytes, count); });
        };
        png_set_write_fn(png, this, write, [](png_structp) {});
    }

    Png(const Png&) = delete;
    Png& operator=(const Png&) = delete;
    ~Png() { destroy(); }

    ByteSource* source = nullptr;
    ByteSink* sink = nullptr;
    png_structp png = nullptr;
    png_infop info = nullptr;
    JumpGuard guard;
    std::string firstWarning;

private:
    static Png& of(png_structp state) { return *static_cast<Png*>(png_get_error_ptr(state)); }

    static void onError(png_structp state, const char* text) {
        of(state).guard.callback(
            [&] { throw of(state).source ? damaged(Message::verbatim(text)) : encoderFailed(text); });
    }

    static void onWarning(png_structp state, const char* text) {
        if (of(state).firstWarning.empty()) {
            of(state).firstWarning = text;
        }
    }

    void configure() {
        info = png_create_info_struct(png);
        if (!info) {
            destroy();
            throw std::bad_alloc();
        }
        png_set_error_fn(png, this, onError, onWarning);
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_chunk_malloc_max(png, maxMetadataBytes);
        png_set_benign_errors(png, 1);
        // Otherwise libpng objects to a very common sRGB profile.
        png_set_option(png, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    }

    void destroy() {
        if (source) {
            png_destroy_read_struct(&png, &info, nullptr);
        } else {
            png_destroy_write_struct(&png, &info);
        }
    }
};

struct PngSurvey {
    Orientation orientation;
    std::uint64_t compressedBytes = 0;
    bool animated = false;
};

/// Walks the chunks before decoding: the orientation may follow the pixels, and a cut shows at once.
PngSurvey surveyChunks(const DecodeJob& job) {
    ByteSource& source = job.source;
    PngSurvey survey;
    source.seek(signature.size());
    for (QByteArray type; type != "IEND";) {
        job.progress.throwIfStopped();
        const std::uint64_t length = source.bigEndian<std::uint32_t>();
        type = source.read(4);
        source.require(length + 4);
        const std::uint64_t next = source.position() + length + 4;
        if (type == "IDAT") {
            survey.compressedBytes += length;
        } else if (type == "eXIf" && length <= maxMetadataBytes) {
            survey.orientation = Orientation::fromExif(source.read(length));
        } else if (type == "acTL" && length >= 4) {
            survey.animated = source.bigEndian<std::uint32_t>() > 1;
        }
        source.seek(next);
    }
    return survey;
}

QByteArray readPngProfile(const Png& file) {
    png_charp name = nullptr;
    int compression = 0;
    png_bytep bytes = nullptr;
    png_uint_32 length = 0;
    png_get_iCCP(file.png, file.info, &name, &compression, &bytes, &length);
    return {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(length)};
}

Palette readPalette(const Png& file, const QByteArray& profile) {
    png_colorp entries = nullptr;
    int count = 0;
    png_get_PLTE(file.png, file.info, &entries, &count);
    png_bytep alphas = nullptr;
    int alphaCount = 0;
    png_get_tRNS(file.png, file.info, &alphas, &alphaCount, nullptr);
    std::vector<Palette::Colour> colours(count);
    for (int i = 0; i < count; ++i) {
        colours[i] = {entries[i].red, entries[i].green, entries[i].blue, i < alphaCount ? alphas[i] : 255U};
    }
    return {colours, profile};
}

/// For a file without a palette: asks libpng for rows in the format returned.
PixelFormat requestPlainRows(Png& file) {
    const int colourType = png_get_color_type(file.png, file.info);
    const bool hasAlpha =
        (colourType & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(file.png, file.info, PNG_INFO_tRNS) != 0;
    file.guard.call([&] {
        png_set_expand(file.png);
        if (hasAlpha) {
            png_set_gray_to_rgb(file.png);
        }
        if (std::endian::native == std::endian::little) {
            png_set_swap(file.png);
        }
    });
    const int colours = (colourType & PNG_COLOR_MASK_COLOR) != 0 ? 3 : 1;
    return {hasAlpha ? 4 : colours,
            png_get_bit_depth(file.png, file.info) == 16 ? SampleType::U16 : SampleType::U8};
}

/// The pixels that one pass over the image delivers.
struct Pass {
    std::size_t x;
    std::size_t y;
    std::size_t stepX;
    std::size_t stepY;
};

std::vector<Pass> passesOf(const Png& file) {
    if (png_get_interlace_type(file.png, file.info) == PNG_INTERLACE_NONE) {
        return {{0, 0, 1, 1}};
    }
    return {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
}

void readPngPixels(Png& file, const ImageShape& shape, const std::optional<Palette>& palette,
                   Canvas& canvas) {
    const std::size_t width = shape.width;
    const std::size_t height = shape.height;
    Bytes pixels = checkedBuffer(shape.rowBytes());
    Bytes indices = checkedBuffer(palette ? width : 0);
    file.guard.call([&] { png_read_update_info(file.png, file.info); });
    for (const Pass& pass : passesOf(file)) {
        const std::size_t count = pass.x < width ? divideUp(width - pass.x, pass.stepX) : 0;
        for (std::size_t y = pass.y; count > 0 && y < height; y += pass.stepY) {
            file.guard.call(
                [&] { png_read_row(file.png, palette ? indices.data() : pixels.data(), nullptr); });
            if (palette) {
                palette->expand(indices.data(), png_get_bit_depth(file.png, file.info), count, pixels.data());
            }
            canvas.put(pixels.data(), pass.x, y, count, pass.stepX);
        }
    }
    file.guard.call([&] { png_read_end(file.png, nullptr); });
}

LoadedImage decodePng(const DecodeJob& job) {
    Png file(job.source);
    file.guard.call([&] {
        // Of the optional chunks only tRNS and iCCP matter, and compressed text can be huge.
        png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("iCCP"), 1);
        png_read_info(file.png, file.info);
    });
    LoadedImage image;
    image.iccProfile = readPngProfile(file);
    std::optional<Palette> palette;
    if (png_get_color_type(file.png, file.info) == PNG_COLOR_TYPE_PALETTE) {
        palette = readPalette(file, image.iccProfile);
    }
    const ImageShape shape =
        claimedShape(png_get_image_width(file.png, file.info), png_get_image_height(file.png, file.info),
                     palette ? palette->format() : requestPlainRows(file));

    const std::uint64_t firstPixel = job.source.position();
    const PngSurvey survey = surveyChunks(job);
    job.source.seek(firstPixel);
    constexpr std::uint64_t bestDeflateRatio = 1032;
    if (png_get_rowbytes(file.png, file.info) * shape.height / bestDeflateRatio > survey.compressedBytes) {
        throw damaged(Message(GRIDLENS_TEXT("it is too short for %1 pixels"), shape.sizeText()));
    }

    Canvas canvas(shape, survey.orientation, job.allocator, job.progress);
    readPngPixels(file, shape, palette, canvas);
    image.pixels = canvas.image();
    if (survey.animated) {
        image.notes.push_back(firstFrameNote());
    }
    if (!file.firstWarning.empty()) {
        image.notes.push_back(warningNote(file.firstWarning));
    }
    return image;
}

void encodePng(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    const int colourType = (shape.format.channels > 1 ? PNG_COLOR_MASK_COLOR : 0) |
                           (shape.format.hasAlpha() ? PNG_COLOR_MASK_ALPHA : 0);
    Png file(job.sink);
    file.guard.call([&] {
        png_set_IHDR(file.png, file.info, shape.width, shape.height, 8 * shape.format.sampleBytes(),
                     colourType, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (!job.profile.isEmpty()) {
            png_set_iCCP(file.png, file.info, "ICC profile", PNG_COMPRESSION_TYPE_BASE,
                         reinterpret_cast<png_const_bytep>(job.profile.constData()),
                         static_cast<png_uint_32>(job.profile.size()));
        }
        // On photographs, one filter and run lengths come near the defaults' size in a fraction of the time.
        png_set_filter(file.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
        png_set_compression_strategy(file.png, Z_RLE);
        png_set_compression_buffer_size(file.png, 256 << 10);
        png_write_info(file.png, file.info);
        if (std::endian::native == std::endian::little) {
            png_set_swap(file.png);
        }
        for (int y = 0; y < shape.height; ++y) {
            png_write_row(file.png, job.rows.row(y));
        }
        png_write_end(file.png, nullptr);
    });
    job.profileSaved = png_get_valid(file.png, file.info, PNG_INFO_iCCP) != 0;
}

} // namespace

Codec pngCodec() {
    return {.name = "PNG",
            .endings = {"png"},
            .recognises = [](std::string_view start) { return start.starts_with(signature.substr(0, 4)); },
            .decode = decodePng,
            .storedFormat =
                [](PixelFormat format, std::string_view) {
                    return PixelFormat{format.channels, format.isFloat() ? SampleType::U16 : format.type};
                },
            .encode = encodePng};
}

} // namespace gridlens::io
