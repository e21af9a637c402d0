#include "gpu/remote/draft.hpp"

#include "gpu/helper/wire.hpp"

#include <turbojpeg.h>

namespace gridlens::remote {
namespace {

/// 80 ms at 20 Mbit/s.
constexpr std::size_t mostDraftBytes = 200'000;
constexpr int longestJpegSide = 65'000;

using JpegCodec = std::unique_ptr<void, decltype(&tjDestroy)>;

/// The colours or the alpha of a draft.
struct DraftPlane {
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
        for (const int quality : {92, 75, 45, 15}) {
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

/// The mean of each square of pixels.
template <typename Sample>
std::vector<float> squareMeans(const HostImage& image, int side) {
    const ImageShape& shape = image.shape();
    const int channels = shape.format.channels;
    std::vector<float> means;
    means.reserve(std::size_t{1} * divideUp(shape.width, side) * divideUp(shape.height, side) * channels);
    std::vector<float> columns(std::size_t{1} * shape.width * channels);
    for (int top = 0; top < shape.height; top += side) {
        const int rows = std::min(side, shape.height - top);
        std::ranges::fill(columns, 0.0F);
        for (int y = top; y < top + rows; ++y) {
            std::transform(columns.begin(), columns.end(), image.row<Sample>(y), columns.begin(),
                           std::plus());
        }
        for (int left = 0; left < shape.width; left += side) {
            const int count = std::min(side, shape.width - left);
            for (int c = 0; c < channels; ++c) {
                float sum = 0;
                for (int x = left; x < left + count; ++x) {
                    sum += columns[x * channels + c];
                }
                means.push_back(sum / (static_cast<float>(count) * static_cast<float>(rows)));
            }
        }
    }
    return means;
}

unsigned char byteOfShare(float share) {
    return share > 0 ? static_cast<unsigned char>(std::lrint(255 * std::min(share, 1.0F))) : 0;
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

std::optional<Draft> Draft::of(const HostImage& image, const DraftWish& wish) {
    const ImageShape& shape = image.shape();
    if (wish.width <= 0 || wish.height <= 0 || shape.depth > 1 || shape.imageBytes() <= 3 * mostDraftBytes) {
        return std::nullopt;
    }
    const double ratio = std::max(1.0 * shape.width / wish.width, 1.0 * shape.height / wish.height);
    Draft draft{std::max(static_cast<int>(std::lround(ratio)),
                         divideUp(std::max(shape.width, shape.height), longestJpegSide))};
    const std::vector<float> means = withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        return squareMeans<Sample>(image, draft.reduction);
    });
    const bool hasAlpha = shape.format.hasAlpha();
    const auto isAlpha = [=](std::size_t i) { return hasAlpha && i % 4 == 3; };
    if (shape.format.type != SampleType::U8) {
        draft.low = std::numeric_limits<float>::max();
        draft.high = -draft.low;
        for (std::size_t i = 0; i < means.size(); ++i) {
            if (std::isfinite(means[i]) && !isAlpha(i)) {
                draft.low = std::min(draft.low, means[i]);
                draft.high = std::max(draft.high, means[i]);
            }
        }
    }
    DraftPlane colours{divideUp(shape.width, draft.reduction), divideUp(shape.height, draft.reduction),
                       std::min(shape.format.channels, 3)};
    DraftPlane alpha{colours.width, hasAlpha ? colours.height : 0, 1};
    auto colour = colours.samples.begin();
    const float perUnit = 1 / (draft.high - draft.low);
    for (std::size_t i = 0; i < means.size(); ++i) {
        if (isAlpha(i)) {
            alpha.samples[i / 4] = byteOfShare(means[i] / static_cast<float>(shape.format.white()));
        } else {
            *colour++ = byteOfShare((means[i] - draft.low) * perUnit);
        }
    }
    draft.alpha = hasAlpha ? alpha.encode(mostDraftBytes / 4) : "";
    draft.colours = colours.encode(mostDraftBytes - std::min(draft.alpha.size(), mostDraftBytes / 4));
    return draft;
}

HostImage Draft::stretchedTo(const ImageShape& shape, HostAllocator& memory) const {
    helper::requireSound(shape.depth == 1 && reduction >= 1 && reduction <= maxImageSide &&
                         std::isfinite(low) && std::isfinite(high));
    const int channels = shape.format.channels;
    DraftPlane colourPlane{divideUp(shape.width, reduction), divideUp(shape.height, reduction),
                           std::min(channels, 3)};
    DraftPlane alphaPlane{colourPlane.width, shape.format.hasAlpha() ? colourPlane.height : 0, 1};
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
