#include "app/io/images/codec/stored_type.hpp"

#include <algorithm>
#include <span>

namespace gridlens::io {
namespace {

/// The kind of each StoredType, in that enum's order.
constexpr std::array<NumberKind, 8> storedKinds{
    {{'i', 1}, {'i', 2}, {'i', 4}, {'i', 8}, {'u', 4}, {'u', 8}, {'f', 2}, {'f', 8}}};

template <typename Number>
bool fits(float value) {
    if constexpr (std::is_integral_v<Number>) {
        using Limits = std::numeric_limits<Number>;
        return value == std::floor(value) && value >= static_cast<float>(Limits::min()) &&
               value < std::ldexp(1.0F, Limits::digits);
    } else {
        return std::isnan(value) || static_cast<float>(Number(value)) == value;
    }
}

} // namespace

NumberKind numberKindOf(std::optional<StoredType> type, PixelFormat format) {
    return type ? storedKinds.at(static_cast<std::size_t>(*type))
                : NumberKind{format.isFloat() ? 'f' : 'u', format.sampleBytes()};
}

std::optional<StoredType> storedTypeOf(NumberKind kind) {
    const auto* found = std::ranges::find(storedKinds, kind);
    return found != storedKinds.end() ? std::optional(static_cast<StoredType>(found - storedKinds.begin()))
                                      : std::nullopt;
}

bool allFit(const HostImage& image, StoredType type) {
    const ImageShape& shape = image.shape();
    return withStoredType(type, [&]<typename Number>(Number) {
        bool all = true;
        for (int row = 0; all && row < shape.height * shape.depth; ++row) {
            all = std::ranges::all_of(std::span(image.row<float>(row % shape.height, row / shape.height),
                                                shape.rowBytes() / sizeof(float)),
                                      fits<Number>);
        }
        return all;
    });
}

} // namespace gridlens::io
