#include "gpu/samples/noise.hpp"

#include <cstring>

namespace gridlens {

void paintNoise(HostImage& image, std::uint64_t seed, const Progress& progress) {
    const ImageShape shape = image.shape();
    const std::size_t pitch = shape.pitchBytes();
    const int rows = shape.height * shape.depth;
    for (int y = 0; y < rows; ++y) {
        progress.advance(y, rows);
        std::byte* row = image.writableRow(y % shape.height, y / shape.height);
        std::uint64_t counter = scramble(scramble(seed) + y);
        for (std::size_t offset = 0; offset < pitch; offset += sizeof counter) {
            const std::uint64_t bits = scramble(++counter);
            if (shape.format.isFloat()) {
                const std::array values{static_cast<float>(bits & 0xFFFFFF) * 0x1p-24F,
                                        static_cast<float>(bits >> 40) * 0x1p-24F};
                std::memcpy(row + offset, values.data(), sizeof values);
            } else {
                std::memcpy(row + offset, &bits, sizeof bits);
            }
        }
    }
}

HostImage makeNoise(const ImageShape& shape, std::uint64_t seed) {
    HostImage image(shape);
    paintNoise(image, seed);
    return image;
}

} // namespace gridlens
