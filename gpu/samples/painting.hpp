#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace gridlens {

/// Channels from 0 to 1.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    static constexpr Colour hex(unsigned rgb) {
        return {static_cast<float>(rgb >> 16) / 255, static_cast<float>(rgb >> 8 & 255) / 255,
                static_cast<float>(rgb & 255) / 255};
    }
    static constexpr Colour gray(float level) { return {level, level, level}; }
};

constexpr Colour mix(const Colour& from, const Colour& to, float share) {
    const float t = std::clamp(share, 0.0F, 1.0F);
    return {from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
            from.blue + (to.blue - from.blue) * t, from.alpha + (to.alpha - from.alpha) * t};
}

/// Fills an image of any format; `paintRow(y, z, colours)` gives each row.
template <typename PaintRow>
void paintRows(HostImage& image, const Progress& progress, PaintRow paintRow) {
    const ImageShape shape = image.shape();
    const std::size_t channels = shape.format.channels;
    const auto white = static_cast<float>(shape.format.white());
    const float rounding = shape.format.isFloat() ? 0 : 0.5F;
    std::vector<Colour> colours(shape.width);
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        progress.advance(row, shape.height * shape.depth);
        paintRow(row % shape.height, row / shape.height, std::span(colours));
        withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
            auto* next = image.writableRow<Sample>(row % shape.height, row / shape.height);
            for (const Colour& colour : colours) {
                const float luma = 0.299F * colour.red + 0.587F * colour.green + 0.114F * colour.blue;
                const std::array values{channels == 1 ? luma : colour.red, colour.green, colour.blue,
                                        colour.alpha};
                for (std::size_t c = 0; c < channels; ++c) {
                    *next++ = static_cast<Sample>(std::clamp(values[c], 0.0F, 1.0F) * white + rounding);
                }
            }
        });
    }
}

} // namespace gridlens
