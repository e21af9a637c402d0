#include "gpu/core/signature.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace gridlens {
namespace {

using enum NumberType::Kind;

/// The first name of each type is the one that OpenCL prefers.
constexpr std::array<std::pair<std::string_view, NumberType>, 16> scalarTypes{{
    {"char", {Signed, 1}},
    {"uchar", {Unsigned, 1}},
    {"short", {Signed, 2}},
    {"ushort", {Unsigned, 2}},
    {"int", {Signed, 4}},
    {"uint", {Unsigned, 4}},
    {"long", {Signed, 8}},
    {"ulong", {Unsigned, 8}},
    {"float", {Float, 4}},
    {"double", {Float, 8}},
    {"signed char", {Signed, 1}},
    {"unsigned char", {Unsigned, 1}},
    {"unsigned short", {Unsigned, 2}},
    {"unsigned int", {Unsigned, 4}},
    {"unsigned", {Unsigned, 4}},
    {"unsigned long", {Unsigned, 8}},
}};

/// Calls `function` with a zero of the C++ type of one scalar.
template <typename Function>
auto withScalar(const NumberType& type, const Function& function) {
    const auto either = [&](auto withSign, auto without) {
        return type.kind == Signed ? function(withSign) : function(without);
    };
    if (type.kind == Float) {
        return type.scalarBytes == 4 ? function(float{}) : function(double{});
    }
    switch (type.scalarBytes) {
    case 1:
        return either(std::int8_t{}, std::uint8_t{});
    case 2:
        return either(std::int16_t{}, std::uint16_t{});
    case 4:
        return either(std::int32_t{}, std::uint32_t{});
    default:
        return either(std::int64_t{}, std::uint64_t{});
    }
}

} // namespace

std::optional<NumberType> NumberType::named(std::string_view name) {
    for (auto [scalar, type] : scalarTypes) {
        for (const std::size_t count : {1, 2, 3, 4, 8, 16}) {
            if (name.starts_with(scalar) &&
                name.substr(scalar.size()) == (count == 1 ? "" : std::to_string(count))) {
                type.count = count;
                return type;
            }
        }
    }
    return std::nullopt;
}

std::string NumberType::name() const {
    const auto* found = std::ranges::find_if(scalarTypes, [this](const auto& each) {
        return each.second.kind == kind && each.second.scalarBytes == scalarBytes;
    });
    return std::string(found->first) + (count == 1 ? "" : std::to_string(count));
}

bool NumberType::holds(double value) const {
    if (kind == Float) {
        return std::abs(value) <= (scalarBytes == 4 ? FLT_MAX : DBL_MAX);
    }
    const double end = std::ldexp(1, static_cast<int>(8 * scalarBytes) - (kind == Signed ? 1 : 0));
    return value == std::floor(value) && value < end && value >= (kind == Signed ? -end : 0);
}

std::string NumberType::encode(const std::vector<double>& values) const {
    return withScalar(*this, [&]<typename Scalar>(Scalar) {
        std::string all;
        for (const double value : values) {
            const auto scalar = static_cast<Scalar>(value);
            all.append(reinterpret_cast<const char*>(&scalar), sizeof scalar);
        }
        return all;
    });
}

double NumberType::decode(const void* scalar) const {
    return withScalar(*this, [&](auto value) {
        std::memcpy(&value, scalar, sizeof value);
        return static_cast<double>(value);
    });
}

} // namespace gridlens
