#include "app/io/images/codec/output_rows.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridlens::io {
namespace {

template <typename Sample>
constexpr double whiteOf = std::is_integral_v<Sample> ? double{std::numeric_limits<Sample>::max()} : 1;

} // namespace

OutputRows::OutputRows(const HostImage& image, const ImageShape& shape, std::optional<StoredType> type,
                       const Progress& progress)
    : image_(image), shape_(shape), type_(type), counter_(shape, progress),
      converted_(shape.format == image.shape().format && !type ? 0 : rowBytes()) {}

/// A pixel as RGBA with white at 1, less whatever the file's channels cannot hold.
template <typename From>
std::array<double, 4> OutputRows::colourOf(const From* pixel) {
    constexpr double white = whiteOf<From>;
    const int channels = image_.shape().format.channels;
    const auto level = [&](int channel) { return pixel[channel] / white; };
    if (channels == 1) {
        const double gray = level(0);
        return {gray, gray, gray, 1};
    }
    std::array colour{level(0), level(1), level(2), channels == 4 ? pixel[3] / white : 1};
    if (!shape_.format.hasAlpha() && colour[3] < 1) {
        flattened_ = true;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            colour[channel] = colour[3] > 0 ? 1 + (colour[channel] - 1) * colour[3] : 1;
        }
    }
    if (shape_.format.channels == 1 && (colour[0] != colour[1] || colour[1] != colour[2])) {
        decoloured_ = true;
        colour[0] = 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2];
    }
    return colour;
}

template <typename To>
To OutputRows::quantise(double value) {
    if constexpr (std::is_floating_point_v<To>) {
        return static_cast<To>(value);
    } else {
        const double inRange = value > 0 ? std::min(value, 1.0) : 0;
        const double scaled = inRange * whiteOf<To>;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a call per sample
        const auto stored = static_cast<To>(scaled + 0.5);
        // A float that was made from an integer misses it by its own rounding error, which is no loss.
        rounded_ |= std::abs(scaled - stored) > scaled * std::numeric_limits<float>::epsilon();
        return stored;
    }
}

template <typename From, typename To>
void OutputRows::convert(const From* source, To* target) {
    for (int x = 0; x < shape_.width; ++x, source += image_.shape().format.channels) {
        const std::array<double, 4> colour = colourOf(source);
        for (int channel = 0; channel < shape_.format.channels; ++channel) {
            *target++ = quantise<To>(colour[channel]);
        }
    }
}

const std::uint8_t* OutputRows::row(int y, int z) {
    counter_.add(shape_.width);
    return peek(y, z);
}

const std::uint8_t* OutputRows::peek(int y, int z) {
    if (converted_.empty()) {
        return image_.row<std::uint8_t>(y, z);
    }
    if (type_) {
        withStoredType(*type_, [&]<typename Number>(Number) {
            const auto* samples = image_.row<float>(y, z);
            std::transform(samples, samples + converted_.size() / sizeof(Number),
                           reinterpret_cast<Number*>(converted_.data()),
                           [](float value) { return static_cast<Number>(value); });
        });
        return converted_.data();
    }
    withSampleType(image_.shape().format.type, [&]<typename From>(From) {
        withSampleType(shape_.format.type, [&]<typename To>(To) {
            convert(image_.row<From>(y, z), reinterpret_cast<To*>(converted_.data()));
        });
    });
    return converted_.data();
}

std::vector<Message> OutputRows::conversions(std::string_view fileType) const {
    std::vector<Message> losses;
    if (flattened_) {
        losses.emplace_back(GRIDLENS_TEXT("%1 holds no transparency (alpha): the image was laid over white."),
                            fileType);
    }
    if (decoloured_) {
        losses.emplace_back(GRIDLENS_TEXT("This kind of file holds no colour: the image was made gray."));
    }
    if (rounded_ && shape_.format.type != image_.shape().format.type) {
        const int bits = 8 * shape_.format.sampleBytes();
        losses.emplace_back(image_.shape().format.isFloat()
                                ? GRIDLENS_TEXT("%1 holds no float values: they were rounded to %2 bits.")
                                : GRIDLENS_TEXT("%1 holds no 16-bit values: they were rounded to %2 bits."),
                            fileType, bits);
    }
    return losses;
}

} // namespace gridlens::io
