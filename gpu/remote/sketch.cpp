#include "gpu/remote/sketch.hpp"

#include "gpu/helper/wire.hpp"

#include <turbojpeg.h>

#include <future>

namespace gridlens::remote {
namespace {

/// 48 ms at 20 Mbit/s.
constexpr std::size_t mostSketchBytes = 120'000;
/// An image of at most this size crosses whole.
constexpr std::size_t mostWholeBytes = 600'000;
constexpr int longestJpegSide = 65'000;

using JpegCodec = std::unique_ptr<void, decltype(&tjDestroy)>;

/// The colours or the alpha of a sketch.
struct SketchPlane {
    int width;
    int height;
    int channels;
    std::vector<unsigned char> samples =
        std::vector<unsigned char>(std::size_t{1} * width * height * channels);

    int layout() const { return channels == 1 ? TJPF_GRAY : TJPF_RGB; }

    /// The best JPEG that fits the bytes, or else the smallest.
    std::string encode(std::size_t mostBytes) const {
        const JpegCodec codec(tjInitCompress(), tjDestroy);
        const int sampling = channels == 1 ? TJSAMP_GRAY : TJSAMP_420;
        std::string jpeg(tjBufSize(width, height, sampling), '\0');
        unsigned long size = 0;
        for (const int quality : {88, 65, 35, 12}) {
            auto* start = reinterpret_cast<unsigned char*>(jpeg.data());
            if (tjCompress2(codec.get(), samples.data(), width, 0, height, layout(), &start, &size, sampling,
                            quality, TJFLAG_NOREALLOC) != 0) {
                throw std::bad_alloc();
            }
            if (size <= mostBytes) {
                break;
            }
        }
        return jpeg.substr(0, size);
    }

    void decode(const std::string& jpeg) {
        const JpegCodec codec(tjInitDecompress(), tjDestroy);
        const auto* start = reinterpret_cast<const unsigned char*>(jpeg.data());
        std::array<int, 4> header{};
        auto& [itsWidth, itsHeight, sampling, colourSpace] = header;
        helper::requireSound(tjDecompressHeader3(codec.get(), start, jpeg.size(), &itsWidth, &itsHeight,
                                                 &sampling, &colourSpace) == 0 &&
                             itsWidth == width && itsHeight == height &&
                             tjDecompress2(codec.get(), start, jpeg.size(), samples.data(), width, 0, height,
                                           layout(), TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) == 0);
    }
};

/// Writes the mean of each square of pixels in the rows from `top`.
template <typename Sample>
void averageSquares(const HostImage& image, int side, int top, float* means) {
    const ImageShape& shape = image.shape();
    const int channels = shape.format.channels;
    const int rows = std::min(side, shape.height - top);
    std::vector<float> columns(std::size_t{1} * shape.width * channels);
    for (int y = top; y < top + rows; ++y) {
        std::transform(columns.begin(), columns.end(), image.row<Sample>(y), columns.begin(), std::plus());
    }
    for (int left = 0; left < shape.width; left += side) {
        const int count = std::min(side, shape.width - left);
        const float weight = 1 / (static_cast<float>(count) * static_cast<float>(rows));
        for (int c = 0; c < channels; ++c) {
            float sum = 0;
            for (int x = left; x < left + count; ++x) {
                sum += columns[x * channels + c];
            }
            *means++ = sum * weight;
        }
    }
}

std::vector<float> squareMeans(const HostImage& image, int side) {
    constexpr int threads = 4;
    const ImageShape& shape = image.shape();
    const std::size_t rowSamples = std::size_t{1} * divideUp(shape.width, side) * shape.format.channels;
    const int rows = divideUp(shape.height, side);
    std::vector<float> means(rowSamples * rows);
    std::array<std::future<void>, threads> parts;
    for (int part = 0; part < threads; ++part) {
        parts[part] = std::async(std::launch::async, [&, part] {
            withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
                for (int row = part; row < rows; row += threads) {
                    averageSquares<Sample>(image, side, row * side, &means[row * rowSamples]);
                }
            });
        });
    }
    std::ranges::for_each(parts, &std::future<void>::get);
    return means;
}

unsigned char byteOfShare(float share) {
    return share > 0 ? static_cast<unsigned char>(std::min(255 * share + 0.5F, 255.0F)) : 0;
}

template <typename Sample>
std::array<Sample, 256> samplesOfBytes(float low, float high) {
    std::array<Sample, 256> samples{};
    for (int byte = 0; byte < 256; ++byte) {
        const double value = std::lerp<double>(low, high, byte / 255.0);
        samples[byte] = static_cast<Sample>(
            std::is_integral_v<Sample>
                ? std::clamp<double>(std::round(value), 0, std::numeric_limits<Sample>::max())
                : value);
    }
    return samples;
}

} // namespace

std::optional<Sketch> Sketch::of(const HostImage& image, const SketchWish& wish) {
    const ImageShape& shape = image.shape();
    if (wish.width <= 0 || wish.height <= 0 || shape.depth > 1 || shape.imageBytes() <= mostWholeBytes) {
        return std::nullopt;
    }
    const double ratio = std::max(1.0 * shape.width / wish.width, 1.0 * shape.height / wish.height);
    Sketch sketch{std::max(static_cast<int>(std::lround(ratio)),
                           divideUp(std::max(shape.width, shape.height), longestJpegSide))};
    const std::vector<float> means = squareMeans(image, sketch.reduction);
    const bool hasAlpha = shape.format.hasAlpha();
    const auto isAlpha = [=](std::size_t i) { return hasAlpha && i % 4 == 3; };
    if (shape.format.type != SampleType::U8) {
        sketch.low = std::numeric_limits<float>::max();
        sketch.high = -sketch.low;
        for (std::size_t i = 0; i < means.size(); ++i) {
            if (std::isfinite(means[i]) && !isAlpha(i)) {
                sketch.low = std::min(sketch.low, means[i]);
                sketch.high = std::max(sketch.high, means[i]);
            }
        }
    }
    SketchPlane colours{divideUp(shape.width, sketch.reduction), divideUp(shape.height, sketch.reduction),
                        std::min(shape.format.channels, 3)};
    SketchPlane alpha{colours.width, hasAlpha ? colours.height : 0, 1};
    auto colour = colours.samples.begin();
    const float perUnit = 1 / (sketch.high - sketch.low);
    for (std::size_t i = 0; i < means.size(); ++i) {
        if (isAlpha(i)) {
            alpha.samples[i / 4] = byteOfShare(means[i] / static_cast<float>(shape.format.white()));
        } else {
            *colour++ = byteOfShare((means[i] - sketch.low) * perUnit);
        }
    }
    sketch.alpha = hasAlpha ? alpha.encode(mostSketchBytes / 4) : "";
    sketch.colours = colours.encode(mostSketchBytes - std::min(sketch.alpha.size(), mostSketchBytes / 4));
    return sketch;
}

HostImage Sketch::stretchedTo(const ImageShape& shape, HostAllocator& memory) const {
    helper::requireSound(shape.depth == 1 && reduction >= 1 && reduction <= maxImageSide &&
                         std::isfinite(low) && std::isfinite(high));
    const int channels = shape.format.channels;
    SketchPlane colourPlane{divideUp(shape.width, reduction), divideUp(shape.height, reduction),
                            std::min(channels, 3)};
    SketchPlane alphaPlane{colourPlane.width, shape.format.hasAlpha() ? colourPlane.height : 0, 1};
    colourPlane.decode(colours);
    if (shape.format.hasAlpha()) {
        alphaPlane.decode(alpha);
    }
    HostImage image(shape, memory);
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        const auto colourOf = samplesOfBytes<Sample>(low, high);
        const auto alphaOf = samplesOfBytes<Sample>(0, static_cast<float>(shape.format.white()));
        for (int y = 0; y < shape.height; ++y) {
            auto* row = image.writableRow<Sample>(y);
            if (y % reduction > 0) {
                std::memcpy(row, image.row(y - 1), shape.rowBytes());
                continue;
            }
            std::size_t pixel = std::size_t{1} * (y / reduction) * colourPlane.width;
            for (int left = 0; left < shape.width; left += reduction, ++pixel) {
                for (int c = 0; c < channels; ++c) {
                    const Sample value =
                        c == 3 ? alphaOf[alphaPlane.samples[pixel]]
                               : colourOf[colourPlane.samples[pixel * colourPlane.channels + c]];
                    for (int x = left; x < std::min(left + reduction, shape.width); ++x) {
                        row[x * channels + c] = value;
                    }
                }
            }
        }
    });
    return image;
}

} // namespace gridlens::remote
