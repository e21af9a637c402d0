#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

#include <QFloat16>

#include <cmath>

// Reading and writing the sample types that no pixel format has, and that Gridlens holds as floats.
namespace gridlens::io {

/// Calls `function` with a zero of the C++ type that stores `type`.
template <typename Function>
decltype(auto) withStoredType(StoredType type, const Function& function) {
    switch (type) {
    case StoredType::Int8:
        return function(std::int8_t{});
    case StoredType::Int16:
        return function(std::int16_t{});
    case StoredType::Int32:
        return function(std::int32_t{});
    case StoredType::Int64:
        return function(std::int64_t{});
    case StoredType::UInt32:
        return function(std::uint32_t{});
    case StoredType::UInt64:
        return function(std::uint64_t{});
    case StoredType::Half:
        return function(qfloat16(0.0F));
    default:
        return function(double{});
    }
}

inline bool isInteger(StoredType type) {
    return type != StoredType::Half && type != StoredType::Double;
}

/// A type as NumPy and TIFF give it.
struct NumberKind {
    char letter = 'u'; ///< 'u' for unsigned, 'i' for signed, 'f' for float
    int bytes = 1;

    bool operator==(const NumberKind&) const = default;
};

NumberKind numberKindOf(std::optional<StoredType> type, PixelFormat format);
/// The StoredType of a kind. Nothing if a pixel format has that kind itself, or if it is unknown.
std::optional<StoredType> storedTypeOf(NumberKind kind);

/// Whether the type holds every sample of a float image exactly.
bool allFit(const HostImage& image, StoredType type);

/// Turns wider numbers into floats, and counts what that changes.
struct Narrowing {
    std::uint64_t merged = 0;     ///< integers that became another integer
    std::uint64_t overflowed = 0; ///< doubles that became infinite
    std::uint64_t rounded = 0;    ///< other doubles that changed

    template <typename Number>
    float operator()(Number value) {
        const auto narrow = static_cast<float>(value);
        if constexpr (std::is_integral_v<Number> && sizeof(Number) >= sizeof(float)) {
            merged += static_cast<long double>(narrow) != static_cast<long double>(value) ? 1 : 0;
        } else if constexpr (std::is_same_v<Number, double>) {
            if (std::isfinite(value) && narrow != value) {
                ++(std::isinf(narrow) ? overflowed : rounded);
            }
        }
        return narrow;
    }
};

} // namespace gridlens::io
