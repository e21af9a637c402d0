#include "app/widgets/image/display_layer.hpp"

#include "app/common/parallel_rows.hpp"
#include "app/io/images/codec/colour_space.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// Red, green, blue and alpha, with black at 0 and white at 255, not yet clamped.
using Levels = std::array<float, 4>;

int toByte(float level) {
    return level > 0 ? static_cast<int>(std::lrint(std::min(level, 255.0F))) : 0;
}

QRgb toDisplay(const Levels& levels) {
    if (std::ranges::any_of(levels, [](float level) { return std::isnan(level); })) {
        return DisplayLayer::notANumber;
    }
    const QRgb straight = qRgba(toByte(levels[0]), toByte(levels[1]), toByte(levels[2]), toByte(levels[3]));
    return qAlpha(straight) == 255 ? straight : qPremultiply(straight);
}

/// Calls `take(i, levels)` for `count` pixels of a row.
template <typename Take>
void readLevels(const HostImage& image, const ValueRange& range, const Region& start, std::size_t count,
                const Take& take) {
    const PixelFormat format = image.shape().format;
    const double scale = 255 / (range.high - range.low);
    const auto alphaScale = static_cast<float>(255 / format.white());
    const std::size_t channels = format.channels;
    const std::size_t step = channels == 1 ? 0 : 1;
    withSampleType(format.type, [&]<typename Sample>(Sample) {
        const Sample* pixel = image.row<Sample>(start.y, start.z) + start.x * channels;
        const auto level = [&](std::size_t c) { return static_cast<float>((pixel[c] - range.low) * scale); };
        for (std::size_t i = 0; i < count; ++i, pixel += channels) {
            take(i, Levels{level(0), level(step), level(2 * step),
                           channels == 4 ? static_cast<float>(pixel[3]) * alphaScale : 255.0F});
        }
    });
}

void readBytes(const HostImage& image, const Region& start, std::span<QRgb> pixels) {
    const std::size_t channels = image.shape().format.channels;
    const std::uint8_t* next = image.row<std::uint8_t>(start.y, start.z) + start.x * channels;
    for (QRgb& pixel : pixels) {
        if (channels == 4) {
            pixel = qPremultiply(qRgba(next[0], next[1], next[2], next[3]));
        } else {
            pixel = channels == 3 ? qRgb(next[0], next[1], next[2]) : qRgb(next[0], next[0], next[0]);
        }
        next += channels;
    }
}

void readDifference(const LayerSource& source, const Region& start, std::span<QRgb> pixels) {
    std::vector<Levels> others(pixels.size());
    readLevels(source.minus->pixels, source.minusRange, start, pixels.size(),
               [&](std::size_t i, const Levels& levels) { others[i] = levels; });
    const auto gain = static_cast<float>(source.amplification);
    readLevels(source.picture->pixels, source.range, start, pixels.size(),
               [&](std::size_t i, const Levels& levels) {
                   const auto apart = [&](std::size_t c) {
                       const bool same =
                           levels[c] == others[i][c] || (std::isnan(levels[c]) && std::isnan(others[i][c]));
                       return same ? 0 : std::abs(levels[c] - others[i][c]) * gain;
                   };
                   // A difference in alpha shows as gray.
                   pixels[i] = toDisplay({std::max(apart(0), apart(3)), std::max(apart(1), apart(3)),
                                          std::max(apart(2), apart(3)), 255});
               });
}

QRgb average(QRgb a, QRgb b, QRgb c, QRgb d) {
    constexpr QRgb lanes = 0x00FF00FF;
    const auto half = [&](int shift) {
        const QRgb sum =
            (a >> shift & lanes) + (b >> shift & lanes) + (c >> shift & lanes) + (d >> shift & lanes);
        // Halves round to even, or every level would be a little brighter than the last.
        return (sum + 0x00010001 + (sum >> 2 & 0x00010001)) >> 2 & lanes;
    };
    return half(0) | half(8) << 8;
}

/// Adds up to 256 rows of bytes, in a loop that the compiler turns into vector instructions.
void sumRows(const HostImage& image, int first, int end, int slice, std::span<std::uint16_t> sums) {
    std::copy_n(image.row<std::uint8_t>(first, slice), sums.size(), sums.begin());
    for (int y = first + 1; y < end; ++y) {
        std::ranges::transform(
            sums, std::span(image.row<std::uint8_t>(y, slice), sums.size()), sums.begin(),
            [](std::uint16_t sum, std::uint8_t sample) -> std::uint16_t { return sum + sample; });
    }
}

constexpr int deepestDirectLevel = 8;

/// Makes a reduced level of an opaque 8-bit image straight from its bytes, to keep up with a slider.
template <std::size_t Channels>
std::vector<QRgb> shrinkBytes(const HostImage& image, int slice, int level, QSize small,
                              const Progress& progress) {
    const ImageShape& shape = image.shape();
    const int side = 1 << level;
    const std::size_t width = small.width();
    std::vector<QRgb> pixels(width * small.height());
    forRowsInParallel(small.height(), shape.sliceBytes() / Channels, [&](int first, int end) {
        std::vector<std::uint16_t> columns(shape.rowBytes());
        for (int y = first; y < end; ++y) {
            progress.throwIfStopped();
            const int rows = std::min(side, shape.height - y * side);
            sumRows(image, y * side, y * side + rows, slice, columns);
            const std::uint16_t* next = columns.data();
            for (int x = 0; x < small.width(); ++x) {
                const int across = std::min(side, shape.width - x * side);
                std::array<int, Channels> sums{};
                for (int i = 0; i < across; ++i) {
                    for (int& sum : sums) {
                        sum += *next++;
                    }
                }
                const int count = across * rows;
                const auto mean = [&](int sum) {
                    return count == side * side ? (sum + count / 2) >> 2 * level : (sum + count / 2) / count;
                };
                pixels[y * width + x] = qRgb(mean(sums.front()), mean(sums[Channels / 2]), mean(sums.back()));
            }
        }
    });
    return pixels;
}

} // namespace

DisplayLayer::DisplayLayer(LayerSource source) : source_(std::move(source)) {
    const Description& description = source_.picture->description;
    const PixelFormat format = source_.picture->pixels.shape().format;
    if (source_.minus) {
        return;
    }
    if (format.channels == 1) {
        table_ = description.forSlice(description.displayTables, source_.slice);
    }
    if (const auto linear =
            format.type != SampleType::U8 ? io::linearChromaticities(description.iccProfile) : std::nullopt) {
        rootProfile_ = io::profileOf(*linear, 2, format, "Square root");
    }
}

QSize DisplayLayer::size(int level) const {
    const ImageShape& shape = source_.picture->pixels.shape();
    return {divideUp(shape.width, 1 << level), divideUp(shape.height, 1 << level)};
}

const ColourProfile& DisplayLayer::profile() {
    if (!profile_) {
        const QByteArray& profile =
            rootProfile_.isEmpty() ? source_.picture->description.iccProfile : rootProfile_;
        profile_.emplace(source_.minus || table_ != nullptr ? QByteArray() : profile);
    }
    return *profile_;
}

void DisplayLayer::prepare(int level, const Progress& progress) {
    if (level == 0 || reduced_.contains(level)) {
        return;
    }
    const HostImage& image = source_.picture->pixels;
    const PixelFormat format = image.shape().format;
    if (format.type == SampleType::U8 && !format.hasAlpha() && !source_.minus && table_ == nullptr &&
        level <= deepestDirectLevel) {
        const auto shrink = format.channels == 1 ? shrinkBytes<1> : shrinkBytes<3>;
        reduced_.emplace(level, shrink(image, source_.slice, level, size(level), progress));
    } else {
        prepare(level - 1, progress);
        reduced_.emplace(level, halve(level - 1, progress));
    }
}

std::vector<QRgb> DisplayLayer::halve(int from, const Progress& progress) const {
    const QSize large = size(from);
    const QSize small = size(from + 1);
    const std::size_t width = small.width();
    std::vector<QRgb> pixels(width * small.height());
    forRowsInParallel(small.height(), 4 * pixels.size(), [&](int first, int end) {
        std::array rows{std::vector<QRgb>(2 * width), std::vector<QRgb>(2 * width)};
        for (int y = first; y < end; ++y) {
            progress.throwIfStopped();
            for (int i = 0; i < 2; ++i) {
                read(from, 0, std::min(2 * y + i, large.height() - 1),
                     std::span(rows[i]).first(large.width()));
                rows[i].back() = rows[i][large.width() - 1];
            }
            for (std::size_t x = 0; x < width; ++x) {
                pixels[y * width + x] =
                    average(rows[0][2 * x], rows[0][2 * x + 1], rows[1][2 * x], rows[1][2 * x + 1]);
            }
        }
    });
    return pixels;
}

void DisplayLayer::read(int level, int x, int y, std::span<QRgb> pixels) const {
    const HostImage& image = source_.picture->pixels;
    const Region start{x, y, source_.slice};
    if (level > 0) {
        const std::size_t first = static_cast<std::size_t>(y) * size(level).width() + x;
        std::copy_n(&reduced_.at(level)[first], pixels.size(), pixels.begin());
    } else if (source_.minus) {
        readDifference(source_, start, pixels);
    } else if (image.shape().format.type == SampleType::U8) {
        readBytes(image, start, pixels);
    } else {
        const bool takesRoot = !rootProfile_.isEmpty();
        readLevels(image, source_.range, start, pixels.size(), [&](std::size_t i, Levels levels) {
            for (std::size_t c = 0; takesRoot && c < 3; ++c) {
                levels[c] = std::sqrt(255 * std::max(levels[c], 0.0F));
            }
            pixels[i] = toDisplay(levels);
        });
    }
    if (level == 0 && table_ != nullptr) {
        for (QRgb& pixel : pixels) {
            const auto colour = [&](int index) { return (*table_)[256 * index + qGreen(pixel)]; };
            pixel = pixel == notANumber ? pixel : qRgb(colour(0), colour(1), colour(2));
        }
    }
}

} // namespace gridlens
