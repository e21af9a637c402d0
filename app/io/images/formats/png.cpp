#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"
#include "app/io/images/codec/jump_guard.hpp"
#include "app/io/images/codec/palette.hpp"
#include "app/io/images/formats/png_chunks.hpp"

#include <png.h>
#include <zlib.h>

#include <bit>
#include <optional>

namespace gridlens::io {
namespace {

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

/// A file's still picture, read up to its pixels.
struct PngPicture {
    explicit PngPicture(ByteSource& source) : file(source) {
        file.guard.call([&] {
            // Of the optional chunks libpng needs only tRNS and iCCP, and compressed text can be huge.
            png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                        reinterpret_cast<png_const_bytep>("iCCP"), 1);
            png_set_check_for_invalid_index(file.png, 0);
            png_read_info(file.png, file.info);
        });
        profile = readPngProfile(file);
        if (png_get_color_type(file.png, file.info) == PNG_COLOR_TYPE_PALETTE) {
            palette = readPalette(file, profile);
        }
        shape =
            claimedShape(png_get_image_width(file.png, file.info), png_get_image_height(file.png, file.info),
                         palette ? palette->format() : requestPlainRows(file));
        firstPixel = source.position();
    }

    void requireRoom(std::uint64_t compressedBytes) const {
        constexpr std::uint64_t bestDeflateRatio = 1032;
        if (png_get_rowbytes(file.png, file.info) * shape.height / bestDeflateRatio > compressedBytes) {
            throw damaged(Message(GRIDLENS_TEXT("it is too short for %1 pixels"), shape.sizeText()));
        }
    }

    HostImage read(Canvas canvas, std::vector<Message>& notes) {
        file.source->seek(firstPixel);
        readPngPixels(file, shape, palette, canvas);
        if (palette) {
            palette->noteMissingEntries(notes);
        }
        return canvas.image();
    }

    Png file;
    QByteArray profile;
    std::optional<Palette> palette;
    ImageShape shape;
    std::uint64_t firstPixel = 0;
};

void readAnimation(const DecodeJob& job, const PngSurvey& survey, const ImageShape& still, Decoded& image) {
    std::vector<AnimationFrame> frames;
    std::vector<double> seconds;
    for (const PngFrame& each : survey.frames) {
        const Region& area = each.frame.area;
        if (area.x + area.width > still.width || area.y + area.height > still.height) {
            throw damagedHeader();
        }
        frames.push_back(each.frame);
        seconds.push_back(each.frame.seconds);
    }
    const int channels = leavesGaps(frames, still.width, still.height) ? 4 : still.format.channels;
    FramePlayer player(
        checkedShape(still.width, still.height, std::ssize(frames), {channels, still.format.type}),
        image.orientation, job);
    const Progress stopOnly{job.progress.stop};
    for (const PngFrame& each : survey.frames) {
        ByteSource source = ByteSource::fromMemory(frameAsFile(job.source, survey, each));
        PngPicture patch(source);
        patch.requireRoom(source.size());
        player.play(each.frame, patch.read(Canvas(patch.shape, {}, heapAllocator(), stopOnly), image.notes));
    }
    image.pixels = player.image();
    describeFrames(seconds, image.description);
    if (survey.hasStillPicture) {
        image.notes.emplace_back(GRIDLENS_TEXT("The animation was opened, but not the further picture that "
                                               "the file has for programs that play none."));
    }
}

Decoded decodePng(const DecodeJob& job) {
    PngPicture still(job.source);
    const PngSurvey survey = surveyChunks(job);
    still.requireRoom(survey.compressedBytes);
    Decoded image;
    image.description.iccProfile = still.profile;
    describeFromChunks(survey.chunks, still.shape.format, image);
    if (survey.frames.empty()) {
        image.pixels =
            still.read(Canvas(still.shape, image.orientation, job.allocator, job.progress), image.notes);
    } else {
        readAnimation(job, survey, still.shape, image);
    }
    if (!still.file.firstWarning.empty()) {
        image.notes.push_back(warningNote(still.file.firstWarning));
    }
    return image;
}

void encodePng(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    const int colourType = (shape.format.channels > 1 ? PNG_COLOR_MASK_COLOR : 0) |
                           (shape.format.hasAlpha() ? PNG_COLOR_MASK_ALPHA : 0);
    const std::vector<PngChunk> chunks = takeChunks(job.description, shape);
    Png file(job.sink);
    file.guard.call([&] {
        png_set_IHDR(file.png, file.info, shape.width, shape.height, 8 * shape.format.sampleBytes(),
                     colourType, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // On photographs, one filter and run lengths come near the defaults' size in a fraction of the time.
        png_set_filter(file.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
        png_set_compression_strategy(file.png, Z_RLE);
        png_set_compression_buffer_size(file.png, 256 << 10);
        png_write_info(file.png, file.info);
        for (const PngChunk& chunk : chunks) {
            png_write_chunk(file.png, reinterpret_cast<png_const_bytep>(chunk.type.constData()),
                            reinterpret_cast<png_const_bytep>(chunk.data.constData()), chunk.data.size());
        }
        if (std::endian::native == std::endian::little) {
            png_set_swap(file.png);
        }
        for (int y = 0; y < shape.height; ++y) {
            png_write_row(file.png, job.rows.row(y));
        }
        png_write_end(file.png, nullptr);
    });
}

} // namespace

Codec pngCodec() {
    return {.name = "PNG",
            .endings = {"png"},
            .recognises = [](std::string_view start) { return start.starts_with(pngSignature.substr(0, 4)); },
            .decode = decodePng,
            .storedFormat =
                [](PixelFormat format, std::string_view) {
                    return PixelFormat{format.channels, format.isFloat() ? SampleType::U16 : format.type};
                },
            .encode = encodePng};
}

} // namespace gridlens::io
