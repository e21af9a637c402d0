#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// The 32-byte memory sectors that a warp touches, in a row by address, with the memory between them left
/// out.
struct SectorStrip {
    static constexpr std::size_t bytesPerSector = 32;

    /// Consecutive bytes that one lane touches.
    struct Touch {
        BufferKind buffer = BufferKind::Input;
        int lane = 0;
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;

        auto operator<=>(const Touch&) const = default;
    };
    struct Sector {
        BufferKind buffer = BufferKind::Input;
        std::uint64_t address = 0;
        std::uint32_t used = 0; ///< a bit for each byte that is touched
        std::size_t gaps = 0;   ///< the number of gaps in the strip before this sector
    };
    struct Link {
        Touch touch;
        std::size_t sector = 0; ///< the index of the sector in which the touch starts
    };

    std::vector<Sector> sectors; ///< if there are too many, those with the lowest addresses
    std::vector<Link> links;     ///< one for each touch; a lane's adjacent touches are joined

    static SectorStrip of(std::vector<Touch> touches, std::size_t mostSectors);

    /// The length of the first `count` sectors with their gaps, in sector widths.
    double length(std::size_t count) const;
    /// The distance from the strip's start to a byte of a sector, in sector widths.
    double position(std::size_t sector, double byte = 0) const;
};

} // namespace gridlens
