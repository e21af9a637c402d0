#pragma once

#include "gpu/base/message.hpp"

#include <array>

namespace gridlens {

inline constexpr std::array glossaryModels{"OpenCL", "CUDA", "SYCL", "Intel CM"};

/// One thing, by its name in each programming model.
struct GlossaryEntry {
    /// The names as the manuals spell them, so never translated. Empty where a model has no such thing.
    std::array<const char*, glossaryModels.size()> names{};
    Message meaning;
};

std::vector<GlossaryEntry> glossary();

} // namespace gridlens
