#pragma once

#include "gpu/base/message.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridlens {

enum class SampleType { U8, U16, F32 };

/// Calls `function` with a zero of the C++ type that stores `type`.
template <typename Function>
constexpr decltype(auto) withSampleType(SampleType type, const Function& function) {
    if (type == SampleType::U8) {
        return function(std::uint8_t{});
    }
    if (type == SampleType::U16) {
        return function(std::uint16_t{});
    }
    return function(float{});
}

/// Gray, RGB or RGBA with straight alpha; samples are interleaved, in the host's byte order.
struct PixelFormat {
    int channels = 3; ///< 1, 3 or 4
    SampleType type = SampleType::U8;

    constexpr int sampleBytes() const {
        return withSampleType(type, [](auto sample) { return static_cast<int>(sizeof sample); });
    }
    constexpr int pixelBytes() const { return channels * sampleBytes(); }
    constexpr bool hasAlpha() const { return channels == 4; }
    constexpr bool isFloat() const { return type == SampleType::F32; }
    /// The stored value of white, and of opaque alpha.
    constexpr double white() const {
        const double integer = type == SampleType::U8 ? 255 : 65535;
        return isFloat() ? 1 : integer;
    }

    /// "rgb8"
    std::string name() const;
    /// "RGB 8-bit"
    Message title() const;
    bool operator==(const PixelFormat&) const = default;
};

inline constexpr std::array<PixelFormat, 9> allPixelFormats{{
    {1, SampleType::U8},
    {3, SampleType::U8},
    {4, SampleType::U8},
    {1, SampleType::U16},
    {3, SampleType::U16},
    {4, SampleType::U16},
    {1, SampleType::F32},
    {3, SampleType::F32},
    {4, SampleType::F32},
}};

/// Throws a usage error for an unknown name.
PixelFormat parsePixelFormat(std::string_view name);

} // namespace gridlens
