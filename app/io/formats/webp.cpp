#include "app/io/codec/canvas.hpp"
#include "app/io/codec/codec.hpp"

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
                    pixels.shape().storageBytes(), static_cast<int>(pixels.shape().pitch())),
        WebPIDelete);

    // Offering the data in steps is the only way to get a word in between.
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

/// For a frame that must be turned, or that covers only part of the picture.
HostImage placeFrame(const DecodeJob& job, const WebPIterator& frame, const ImageShape& shape,
                     Orientation orientation) {
    const HostImage pixels = decodeFrame(frame, shape.format, heapAllocator(), job.progress.part(0, 2));
    Canvas canvas(shape, orientation, job.allocator, job.progress.part(1, 2));
    Bytes row = checkedBuffer(shape.rowBytes());
    for (int y = 0; y < shape.height; ++y) {
        std::ranges::fill(row, 0);
        if (y >= frame.y_offset && y - frame.y_offset < frame.height) {
            std::memcpy(&row[static_cast<std::size_t>(frame.x_offset) * shape.format.pixelBytes()],
                        pixels.row(y - frame.y_offset), pixels.shape().rowBytes());
        }
        canvas.putRow(row.data(), y);
    }
    return canvas.image();
}

LoadedImage decodeWebp(const DecodeJob& job) {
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
    const bool hasAlpha = frame.has_alpha || !fillsPicture ||
                          (WebPDemuxGetI(file.get(), WEBP_FF_FORMAT_FLAGS) & ALPHA_FLAG) != 0;
    const ImageShape shape = claimedShape(width, height, {hasAlpha ? 4 : 3, SampleType::U8});
    const Orientation orientation = Orientation::fromExif(readChunk(file.get(), "EXIF"));

    LoadedImage image;
    image.pixels = fillsPicture && orientation == Orientation{}
                       ? decodeFrame(frame, shape.format, job.allocator, job.progress)
                       : placeFrame(job, frame, shape, orientation);
    image.iccProfile = readChunk(file.get(), "ICCP");
    if (frame.num_frames > 1) {
        image.notes.push_back(firstFrameNote());
    }
    return image;
}

/// Passes the encoder's output on, with the chunks for alpha and the profile put in after its RIFF header.
class Container {
public:
    Container(EncodeJob& job, WebPPicture& picture) : job_(job) {
        picture.custom_ptr = this;
        picture.writer = [](const std::uint8_t* bytes, std::size_t count, const WebPPicture* from) {
            return of(from).attempt([&] { of(from).write({reinterpret_cast<const char*>(bytes), count}); });
        };
        picture.progress_hook = [](int percent, const WebPPicture* from) {
            return of(from).attempt([&] { of(from).job_.laterProgress.advance(percent, 100); });
        };
    }

    void rethrowFailure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    static Container& of(const WebPPicture* picture) { return *static_cast<Container*>(picture->custom_ptr); }

    template <typename Work>
    int attempt(const Work& work) {
        try {
            work();
            return 1;
        } catch (...) {
            failure_ = std::current_exception();
            return 0;
        }
    }

    void write(std::string_view bytes) {
        if (header_.size() < riffHeaderBytes) {
            const std::string_view part = bytes.substr(0, riffHeaderBytes - header_.size());
            header_ += part;
            bytes.remove_prefix(part.size());
            if (header_.size() == riffHeaderBytes) {
                writeHeader();
            }
        }
        job_.sink.write(bytes);
    }

    void writeHeader() {
        ByteSink& sink = job_.sink;
        const ImageShape& shape = job_.rows.shape();
        const std::size_t profileBytes = job_.profile.size();
        // The flag also keeps an opaque RGBA image from coming back as RGB.
        const int flags = (shape.format.hasAlpha() ? ALPHA_FLAG : 0) | (profileBytes > 0 ? ICCP_FLAG : 0);
        if (flags == 0) {
            sink.write(header_);
            return;
        }
        constexpr std::size_t featureBytes = 10;
        const std::size_t added = 8 + featureBytes + (profileBytes > 0 ? 8 + roundUp(profileBytes, 2) : 0);
        sink.write("RIFF");
        sink.littleEndian<std::uint32_t>(qFromLittleEndian<std::uint32_t>(&header_[4]) + added);
        sink.write("WEBPVP8X");
        sink.littleEndian<std::uint32_t>(featureBytes);
        sink.littleEndian<std::uint32_t>(flags);
        for (const int side : {shape.width, shape.height}) {
            sink.littleEndian<std::uint16_t>(side - 1);
            sink.zeros(1);
        }
        if (profileBytes > 0) {
            sink.write("ICCP");
            sink.littleEndian<std::uint32_t>(profileBytes);
            sink.write(job_.profile.constData(), profileBytes);
            sink.zeros(profileBytes % 2);
            job_.profileSaved = true;
        }
    }

    EncodeJob& job_;
    std::string header_;
    std::exception_ptr failure_;
};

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
    if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, 0) || !WebPPictureInit(&picture)) {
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

    Container container(job, picture);
    const bool encoded = WebPEncode(&config, &picture) != 0;
    container.rethrowFailure();
    if (picture.error_code == VP8_ENC_ERROR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    if (!encoded) {
        throw encoderFailed("libwebp: " + std::to_string(picture.error_code));
    }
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
