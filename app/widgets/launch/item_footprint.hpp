#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// What one work-item reads, or what it writes. Each byte counts once.
struct Footprint {
    std::vector<Region> pixels;   ///< those that it touches any byte of; the boxes do not overlap
    std::uint64_t imageBytes = 0; ///< with any padding of the rows
    std::uint64_t scratchBytes = 0;
    std::uint64_t tableBytes = 0;

    std::uint64_t pixelCount() const;

    /// Reads lie in the plan's input, and writes in its output.
    static Footprint of(const Plan& plan, const std::vector<Access>& accesses, bool writes);
};

} // namespace gridlens
