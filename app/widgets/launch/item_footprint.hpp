#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// What one work-item reads, or what it writes. Each byte counts once.
struct Footprint {
    std::vector<Region> pixels;   ///< the pixels of which it touches any byte; the boxes do not overlap
    std::uint64_t imageBytes = 0; ///< the bytes that it touches in the image, row padding included
    std::uint64_t scratchBytes = 0;
    std::uint64_t tableBytes = 0;

    std::uint64_t pixelCount() const;

    /// Sums up the reads among `accesses`, in the plan's input, or with `writes` the writes, in its output.
    static Footprint of(const Plan& plan, const std::vector<Access>& accesses, bool writes);
};

} // namespace gridlens
