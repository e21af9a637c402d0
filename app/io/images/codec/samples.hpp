#pragma once

#include <QtEndian>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

// Single values as files store them.
namespace gridlens::io {

using Bytes = std::vector<std::uint8_t>;

/// Value `index` of a row of values of 1 to 16 bits, packed from the most significant bit.
inline unsigned packedValue(const std::uint8_t* row, std::size_t index, unsigned bits) {
    const std::size_t end = (index + 1) * bits;
    unsigned window = 0;
    for (std::size_t byte = index * bits / 8; byte * 8 < end; ++byte) {
        window = window << 8 | row[byte];
    }
    return window >> (8 - end % 8) % 8 & ((1U << bits) - 1);
}

/// Scales `value` from the range 0 to `from` to the range 0 to `to`, rounded to nearest.
constexpr unsigned rescale(std::uint64_t value, std::uint64_t from, std::uint64_t to) {
    return static_cast<unsigned>((value * to + from / 2) / from);
}

/// Stores sample `index` of a row of 8-bit or 16-bit samples.
inline void storeSample(std::uint8_t* row, std::size_t index, bool sixteenBits, unsigned value) {
    if (sixteenBits) {
        qToUnaligned(static_cast<std::uint16_t>(value), row + 2 * index);
    } else {
        row[index] = static_cast<std::uint8_t>(value);
    }
}

} // namespace gridlens::io
