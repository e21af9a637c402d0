#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// SplitMix64's finaliser: neighbouring numbers give unrelated bits, the same on every machine.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value *= 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// Fills an image with uniform noise, padding included, so that a kernel which uses the padding goes wrong.
void paintNoise(HostImage& image, std::uint64_t seed, const Progress& progress = {});

HostImage makeNoise(const ImageShape& shape, std::uint64_t seed = 1);

} // namespace gridlens
