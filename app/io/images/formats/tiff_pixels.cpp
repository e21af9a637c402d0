#include "app/io/images/formats/tiff_pixels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace gridlens::io {
namespace {

using Model = TiffPage::Model;
using Number = TiffPage::Number;

constexpr std::size_t runLength = 1024;

/// `value` rounded and clamped; NaN gives 0.
template <typename Sample>
Sample toInteger(double value) {
    constexpr double largest = std::numeric_limits<Sample>::max();
    return static_cast<Sample>(value > 0 ? std::min(value + 0.5, largest) : 0);
}

double maximumOf(const TiffPage& page) {
    if (page.number == Number::Float) {
        return 1;
    }
    return std::ldexp(1, static_cast<int>(page.bits) - (page.number == Number::Signed ? 1 : 0)) - 1;
}

bool isStoredAsPixels(const TiffPage& page) {
    const PixelFormat format = page.shape.format;
    return (page.model == Model::Gray || page.model == Model::Rgb) && !page.premultiplied &&
           std::cmp_equal(page.planar ? 1 : page.samples, format.channels) &&
           (page.isGray() || page.unusedSamples() == 0) &&
           std::cmp_equal(page.bits, 8 * format.sampleBytes()) &&
           page.number == (format.isFloat() ? Number::Float : Number::Unsigned);
}

} // namespace

TiffPixels::TiffPixels(const TiffPage& page, const SrgbConverter* converter, Canvas& canvas,
                       Narrowing& narrowing)
    : page_(page), converter_(converter), canvas_(canvas), narrowing_(narrowing), used_(page.colours),
      maximum_(maximumOf(page)), storedAsPixels_(isStoredAsPixels(page)),
      pixels_(runLength * page.shape.format.pixelBytes()) {
    std::iota(used_.begin(), used_.end(), 0);
    if (page.alphaSample) {
        used_.push_back(*page.alphaSample);
    }
    values_.resize(used_.size());
}

std::vector<unsigned> TiffPixels::samplesOf(unsigned channel) const {
    return page_.channels > 1 ? std::vector{channel} : used_;
}

void TiffPixels::unpack(const std::uint8_t* row, std::size_t first, std::size_t stride,
                        std::vector<double>& values, Narrowing& narrowing) const {
    const auto fill = [&](const auto& valueAt) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto value = valueAt(first + i * stride);
            narrowing(value);
            values[i] = static_cast<double>(value);
        }
    };
    // libtiff has already put whole words into the host's byte order.
    const auto words = [&]<typename Word>(Word) {
        return [row](std::size_t index) { return qFromUnaligned<Word>(row + index * sizeof(Word)); };
    };
    const auto fillIntegers = [&]<typename Word>(Word) {
        page_.number == Number::Signed ? fill(words(std::make_signed_t<Word>{})) : fill(words(Word{}));
    };
    const bool isFloat = page_.number == Number::Float;
    switch (page_.bits) {
    case 8:
        fillIntegers(std::uint8_t{});
        break;
    case 16:
        isFloat ? fill(words(qfloat16(0.0F))) : fillIntegers(std::uint16_t{});
        break;
    case 32:
        isFloat ? fill(words(float{})) : fillIntegers(std::uint32_t{});
        break;
    case 64:
        isFloat ? fill(words(double{})) : fillIntegers(std::uint64_t{});
        break;
    default:
        fill([&](std::size_t index) {
            const double value = packedValue(row, index, page_.bits);
            return value > maximum_ ? value - 2 * (maximum_ + 1) : value;
        });
    }
}

void TiffPixels::straightenAlpha() {
    const std::vector<double>& alpha = values_.back();
    for (unsigned channel = 0; channel < (page_.isLab() ? 1 : page_.colours); ++channel) {
        for (std::size_t i = 0; i < alpha.size(); ++i) {
            double& value = values_[channel][i];
            value = alpha[i] > 0 ? value * maximum_ / alpha[i] : 0;
        }
    }
}

std::uint16_t TiffPixels::encodeForConverter(std::size_t channel, double value) const {
    if (page_.model == Model::Cmyk) {
        return toInteger<std::uint16_t>(value / maximum_ * 65535);
    }
    if (page_.number == Number::Float) {
        return toInteger<std::uint16_t>(channel == 0 ? value / 100 * 65535 : (value + 128) * 257);
    }
    const double range = std::ldexp(1, static_cast<int>(page_.bits));
    const double pattern = value < 0 ? value + range : value;
    if (channel == 0) {
        // The ICC's older 16-bit encoding has white at 65280.
        const double white = page_.model == Model::UnsignedLab ? range * 255 / 256 : range - 1;
        return toInteger<std::uint16_t>(pattern / white * 65535);
    }
    const double offset = page_.model == Model::SignedLab ? std::fmod(pattern + range / 2, range) : pattern;
    return toInteger<std::uint16_t>(offset / range * 256 * 257);
}

/// Converts CMYK or Lab, and leaves 16-bit red, green and blue in the first three lists of values_.
void TiffPixels::convertToSrgb() {
    const std::size_t count = values_[0].size();
    std::vector<std::uint16_t> source(count * page_.colours);
    std::vector<std::uint16_t> rgb(count * 3);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t channel = 0; channel < page_.colours; ++channel) {
            source[i * page_.colours + channel] = encodeForConverter(channel, values_[channel][i]);
        }
    }
    converter_->convert(source.data(), rgb.data(), count);
    for (std::size_t i = 0; i < rgb.size(); ++i) {
        values_[i % 3][i / 3] = rgb[i];
    }
}

void TiffPixels::lookUpColours() {
    const std::size_t pixelBytes = page_.shape.format.pixelBytes();
    for (std::size_t i = 0; i < values_[0].size(); ++i) {
        page_.palette->lookUp(static_cast<std::size_t>(values_[0][i]), &pixels_[i * pixelBytes]);
    }
}

template <typename Sample>
void TiffPixels::store(std::size_t channel, const std::vector<double>& values, double scale) {
    auto* target = reinterpret_cast<Sample*>(pixels_.data()) + channel;
    const std::size_t channels = page_.shape.format.channels;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if constexpr (std::is_floating_point_v<Sample>) {
            target[i * channels] = static_cast<Sample>(values[i] * scale);
        } else {
            target[i * channels] = toInteger<Sample>(values[i] * scale);
        }
    }
}

void TiffPixels::makePixels() {
    const PixelFormat format = page_.shape.format;
    if (page_.palette) {
        lookUpColours();
    } else if (page_.premultiplied) {
        straightenAlpha();
    }
    if (page_.model == Model::InvertedGray) {
        const double mirror = page_.number == Number::Signed ? -1 : maximum_;
        std::ranges::transform(values_[0], values_[0].begin(), [&](double value) { return mirror - value; });
    }
    // Colours that become float keep their values, and so do the counts of a gray camera. Alpha is always
    // scaled so that opaque is white's value.
    const double toFullRange = format.white() / maximum_;
    double colourScale = format.isFloat() || (format.channels == 1 && page_.bits > 8) ? 1 : toFullRange;
    if (converter_) {
        convertToSrgb();
        colourScale = format.white() / 65535;
    }
    withSampleType(format.type, [&]<typename Sample>(Sample) {
        const std::size_t colours = page_.palette ? 0 : std::min(format.channels, 3);
        for (std::size_t channel = 0; channel < colours; ++channel) {
            store<Sample>(channel, values_[page_.colours == 1 ? 0 : channel], colourScale);
        }
        if (page_.alphaSample) {
            store<Sample>(3, values_.back(), toFullRange);
        }
    });
}

void TiffPixels::put(std::span<const std::uint8_t* const> rows, unsigned channel, std::size_t x,
                     std::size_t y, std::size_t count) {
    if (storedAsPixels_) {
        canvas_.put(rows[0], x, y, count);
        return;
    }
    for (std::size_t start = 0; start < count; start += runLength) {
        const std::size_t length = std::min(runLength, count - start);
        for (std::size_t i = 0; i < used_.size(); ++i) {
            values_[i].resize(length);
            Narrowing ignored;
            Narrowing& narrowing = i < page_.colours && !converter_ ? narrowing_ : ignored;
            if (page_.planar) {
                unpack(rows[i], start, 1, values_[i], narrowing);
            } else {
                unpack(rows[0], start * page_.samples + used_[i] + channel, page_.samples, values_[i],
                       narrowing);
            }
        }
        makePixels();
        canvas_.put(pixels_.data(), x + start, y, length);
    }
}

} // namespace gridlens::io
