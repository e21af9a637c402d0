#pragma once

#include "gpu/core/device_info.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridlens {

/// One of the parameters that a kernel declares.
struct KernelParameter {
    enum class Kind { ByValue, Global, Constant, Local, Image, Sampler };

    std::string name;
    std::string type; ///< of a pointer, what it points at: "uchar4"
    Kind kind = Kind::ByValue;
    bool writes = false; ///< a pointer without const, or an image object that is not read_only

    bool operator==(const KernelParameter&) const = default;
};

struct KernelSignature {
    std::string kernel;
    std::vector<KernelParameter> parameters;
    std::optional<Size3> requiredGroup;

    bool operator==(const KernelSignature&) const = default;
};

/// A scalar or vector type of OpenCL C.
struct NumberType {
    enum class Kind { Signed, Unsigned, Float };

    Kind kind = Kind::Signed;
    std::size_t scalarBytes = 4;
    std::size_t count = 1;

    /// Reads "float4" or "unsigned int". Nothing for any other type.
    static std::optional<NumberType> named(std::string_view name);

    std::string name() const;
    /// A vector of three takes the room of four.
    std::size_t bytes() const { return scalarBytes * (count == 3 ? 4 : count); }
    /// Whether one scalar can hold `value`: a float by rounding, an integer exactly.
    bool holds(double value) const;
    /// The scalars that `values` are, as they lie in memory. The type must hold each.
    std::string encode(const std::vector<double>& values) const;
    double decode(const void* scalar) const;
};

} // namespace gridlens
