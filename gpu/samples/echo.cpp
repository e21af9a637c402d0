#include "gpu/samples/echo.hpp"

#include "gpu/samples/noise.hpp"
#include "gpu/samples/painting.hpp"

#include <cmath>

namespace gridlens {
namespace {

float bump(float distance, float width) {
    return std::exp(-distance * distance / (width * width));
}

/// How strongly the tissue scatters, at a point below a probe at the origin.
float scattering(float x, float y, float z) {
    const float fromCyst = std::hypot(x + 0.1F, y - 0.55F, z) - 0.11F;
    float strength = fromCyst < 0 ? 0.02F : 0.3F;
    strength += 0.5F * bump(fromCyst, 0.008F);
    strength += 0.7F * bump(y - 0.2F - 0.1F * x, 0.012F) + 0.6F * bump(y - 0.82F + 0.6F * x * x, 0.02F);
    for (const float depth : {0.4F, 0.5F, 0.6F, 0.7F}) {
        strength += 3 * bump(std::hypot(x - 0.16F, y - depth), 0.007F);
    }
    return strength;
}

/// Speckle noise: Rayleigh-distributed, as the sum of many small echoes is, and smooth along the line.
float speckle(std::uint64_t line, int y) {
    const auto at = [line](int cell) {
        return std::sqrt(
            -std::log(static_cast<float>((scramble(scramble(line) + cell) >> 40) + 1) * 0x1p-24F));
    };
    return std::lerp(at(y / 4), at(y / 4 + 1), static_cast<float>(y % 4) / 4);
}

float centred(int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 0.5F;
}

} // namespace

void paintEcho(HostImage& image, const Progress& progress) {
    constexpr float fan = 1.047F; // 60 degrees
    const ImageShape shape = image.shape();
    paintRows(image, progress, [&](int y, int z, std::span<Colour> row) {
        const float radius = centred(y, shape.height) + 0.5F;
        for (int x = 0; x < shape.width; ++x) {
            const float angle = fan * centred(x, shape.width);
            const float echo = scattering(radius * std::sin(angle), radius * std::cos(angle),
                                          0.5F * radius * centred(z, shape.depth)) *
                               speckle(z * shape.width + x + 1, y) * (1 - 0.5F * radius);
            row[x] = Colour::gray(std::log1p(6 * echo) / 2.2F);
        }
    });
}

} // namespace gridlens
