#include "app/io/images/codec/animation.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/xmp.hpp"

#include <QScopeGuard>

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

namespace gridlens::io {
namespace {

constexpr std::size_t riffHeaderBytes = 12;

QByteArray readChunk(const WebPDemuxer* file, const char* type) {
    WebPChunkIterator chunk = {};
    if (!WebPDemuxGetChunk(file, type, 1, &chunk)) {
        return {};
    }
    const auto release = qScopeGuard([&] { WebPDemuxReleaseChunkIterator(&chunk); });
    return {reinterpret_cast<const char*>(chunk.chunk.bytes), static_cast<qsizetype>(chunk.chunk.size)};
}

HostImage decodeFrame(const WebPIterator& frame, PixelFormat format, HostAllocator& allocator,
                      const Progress& progress) {
    HostImage pixels(claimedShape(frame.width, frame.height, format), allocator);
    // The lossless decoder keeps a whole ARGB image of its own.
    requireHostMemory(pixels.shape().storageBytes() + std::uint64_t{4} * frame.width * frame.height);
    const std::unique_ptr<WebPIDecoder, void (*)(WebPIDecoder*)> decoder(
        WebPINewRGB(format.hasAlpha() ? MODE_RGBA : MODE_RGB, pixels.writableRow<std::uint8_t>(0),
                    pixels.shape().storageBytes(), static_cast<int>(pixels.shape().pitchBytes())),
        WebPIDelete);

    // Offering the data in steps is the only way to report progress and to stop.
    constexpr std::size_t step = 256 << 10;
    VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
    for (std::size_t offered = 0; status == VP8_STATUS_SUSPENDED && offered < frame.fragment.size;) {
        offered = std::min(offered + step, frame.fragment.size);
        status = WebPIUpdate(decoder.get(), frame.fragment.bytes, offered);
        progress.advance(status == VP8_STATUS_OK ? frame.fragment.size : offered, frame.fragment.size);
    }
    if (status == VP8_STATUS_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != VP8_STATUS_OK) {
        throw damagedPixels();
    }
    return pixels;
}

/// Decodes an animation, or a picture that must be turned.
void playFrames(const DecodeJob& job, const WebPDemuxer* file, const ImageShape& still, Decoded& image) {
    std::vector<AnimationFrame> frames;
    std::vector<double> seconds;
    std::vector<WebPIterator> stored(WebPDemuxGetI(file, WEBP_FF_FRAME_COUNT));
    bool hasAlpha = still.format.hasAlpha();
    for (WebPIterator& frame : stored) {
        WebPDemuxGetFrame(file, static_cast<int>(frames.size()) + 1, &frame);
        const bool clears = frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND;
        frames.push_back(
            {.area = {frame.x_offset, frame.y_offset, 0, frame.width, frame.height},
             .blends = frame.blend_method == WEBP_MUX_BLEND,
             .afterwards = clears ? AnimationFrame::Afterwards::Clear : AnimationFrame::Afterwards::Keep});
        seconds.push_back(frame.duration / 1000.0);
        hasAlpha = hasAlpha || frame.has_alpha != 0;
    }
    const PixelFormat format{hasAlpha || leavesGaps(frames, still.width, still.height) ? 4 : 3,
                             SampleType::U8};
    FramePlayer player(checkedShape(still.width, still.height, std::ssize(frames), format), image.orientation,
                       job);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        player.play(frames[i], decodeFrame(stored[i], format, heapAllocator(), {job.progress.stop}));
    }
    image.pixels = player.image();
    describeFrames(seconds, image.description);
}

Decoded decodeWebp(const DecodeJob& job) {
    // libwebp needs the compressed data in one piece.
    job.source.skip(4);
    const std::uint64_t length = std::uint64_t{job.source.littleEndian<std::uint32_t>()} + 8;
    job.source.seek(0);
    const QByteArray bytes = job.source.read(length);
    const WebPData data = {reinterpret_cast<const std::uint8_t*>(bytes.constData()), length};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> file(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame = {};
    if (!file || !WebPDemuxGetFrame(file.get(), 1, &frame)) {
        throw damagedHeader();
    }
    const auto release = qScopeGuard([&] { WebPDemuxReleaseIterator(&frame); });

    const std::int64_t width = WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH);
    const std::int64_t height = WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT);
    const bool fillsPicture = frame.width == width && frame.height == height;
    const bool hasAlpha =
        frame.has_alpha || (WebPDemuxGetI(file.get(), WEBP_FF_FORMAT_FLAGS) & ALPHA_FLAG) != 0;
    const ImageShape shape = claimedShape(width, height, {hasAlpha ? 4 : 3, SampleType::U8});
    Decoded image;
    image.description = {.iccProfile = readChunk(file.get(), "ICCP"), .xmp = readChunk(file.get(), "XMP ")};
    image.exif = parseExif(readChunk(file.get(), "EXIF"));
    image.orientation = Orientation::fromExif(image.exif);
    if (frame.num_frames == 1 && fillsPicture && image.orientation == Orientation{}) {
        image.pixels = decodeFrame(frame, shape.format, job.allocator, job.progress);
    } else {
        playFrames(job, file.get(), shape, image);
    }
    return image;
}

/// Writes the encoder's file with the description's chunks around its pixels.
void writeContainer(EncodeJob& job, std::string_view encoded) {
    constexpr std::size_t featureBytes = 10;
    encoded.remove_prefix(riffHeaderBytes);
    if (encoded.starts_with("VP8X")) {
        encoded.remove_prefix(8 + featureBytes);
    }
    const ImageShape& shape = job.rows.shape();
    const QByteArray profile = std::exchange(job.description.iccProfile, {});
    const QByteArray exif = takeExifBlock(job.description, shape);
    const QByteArray xmp = xmpPacket(std::exchange(job.description.xmp, {}), shape);
    // The flag for alpha also keeps an opaque RGBA image from coming back as RGB.
    const int flags = (shape.format.hasAlpha() ? ALPHA_FLAG : 0) | (profile.isEmpty() ? 0 : ICCP_FLAG) |
                      (exif.isEmpty() ? 0 : EXIF_FLAG) | (xmp.isEmpty() ? 0 : XMP_FLAG);
    QByteArray features(flags == 0 ? 0 : featureBytes, '\0');
    if (flags != 0) {
        features[0] = static_cast<char>(flags);
        qToLittleEndian(static_cast<quint16>(shape.width - 1), features.data() + 4);
        qToLittleEndian(static_cast<quint16>(shape.height - 1), features.data() + 7);
    }
    const auto chunk = [](const char* type, const QByteArray& data) {
        QByteArray length(4, '\0');
        qToLittleEndian(static_cast<quint32>(data.size()), length.data());
        return data.isEmpty() ? data : QByteArray(type + length + data + QByteArray(data.size() % 2, '\0'));
    };
    const QByteArray before = "WEBP" + chunk("VP8X", features) + chunk("ICCP", profile);
    const QByteArray after = chunk("EXIF", exif) + chunk("XMP ", xmp);
    job.sink.write("RIFF");
    job.sink.littleEndian<std::uint32_t>(before.size() + encoded.size() + after.size());
    job.sink.write(before.constData(), before.size());
    job.sink.write(encoded);
    job.sink.write(after.constData(), after.size());
}

void fillPicture(OutputRows& rows, WebPPicture& picture) {
    const PixelFormat format = rows.shape().format;
    for (int y = 0; y < picture.height; ++y) {
        const std::uint8_t* pixel = rows.row(y);
        std::uint32_t* target = picture.argb + static_cast<std::size_t>(y) * picture.argb_stride;
        for (int x = 0; x < picture.width; ++x, pixel += format.channels) {
            const std::uint32_t alpha = format.hasAlpha() ? pixel[3] : 255;
            target[x] = alpha << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
        }
    }
}

void encodeWebp(EncodeJob& job) {
    WebPConfig config;
    WebPPicture picture;
    const bool isSetUp = job.quality > 0
                             ? WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, static_cast<float>(job.quality))
                             : WebPConfigInit(&config) && WebPConfigLosslessPreset(&config, 0);
    if (!isSetUp || !WebPPictureInit(&picture)) {
        throw encoderFailed("libwebp");
    }
    config.exact = 1; // keeps the colour under transparent pixels
    picture.use_argb = 1;
    picture.width = job.rows.shape().width;
    picture.height = job.rows.shape().height;
    constexpr std::uint64_t encoderBytesPerPixel = 24;
    requireHostMemory(encoderBytesPerPixel * picture.width * picture.height);
    const auto release = qScopeGuard([&] { WebPPictureFree(&picture); });
    if (!WebPPictureAlloc(&picture)) {
        throw std::bad_alloc();
    }
    fillPicture(job.rows, picture);

    WebPMemoryWriter file;
    WebPMemoryWriterInit(&file);
    const auto releaseFile = qScopeGuard([&] { WebPMemoryWriterClear(&file); });
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &file;
    picture.user_data = &job;
    picture.progress_hook = [](int percent, const WebPPicture* from) {
        try {
            static_cast<const EncodeJob*>(from->user_data)->laterProgress.advance(percent, 100);
            return 1;
        } catch (const Error&) {
            return 0; // stopped
        }
    };
    const bool encoded = WebPEncode(&config, &picture) != 0;
    job.laterProgress.throwIfStopped();
    if (picture.error_code == VP8_ENC_ERROR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    if (!encoded) {
        throw encoderFailed("libwebp: " + std::to_string(picture.error_code));
    }
    writeContainer(job, {reinterpret_cast<const char*>(file.mem), file.size});
}

} // namespace

Codec webpCodec() {
    return {.name = "WebP",
            .endings = {"webp"},
            .recognises =
                [](std::string_view start) {
                    return start.starts_with("RIFF") &&
                           (start.size() < riffHeaderBytes || start.substr(8, 4) == "WEBP");
                },
            .decode = decodeWebp,
            .storedFormat =
                [](PixelFormat format, std::string_view) {
                    return PixelFormat{std::max(format.channels, 3), SampleType::U8};
                },
            .encode = encodeWebp,
            .maxSide = WEBP_MAX_DIMENSION,
            .encodesLate = true};
}

} // namespace gridlens::io
