#pragma once

#include "gpu/core/plan.hpp"

namespace gridlens {

/// The sectors that a warp touches, in a row by address, with the memory between them left out.
struct SectorStrip {
    static constexpr std::size_t bytesPerSector = 32;

    /// Bytes in a row that one lane touches.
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
        std::uint32_t used = 0; ///< a bit for each byte
        std::size_t gaps = 0;   ///< how often memory is left out before it
    };
    struct Link {
        Touch touch;
        std::size_t sector = 0; ///< in which it starts
    };

    std::vector<Sector> sectors; ///< the lowest, if there are too many
    std::vector<Link> links;     ///< a lane's touches that meet are one

    static SectorStrip of(std::vector<Touch> touches, std::size_t mostSectors);

    /// The width of the first sectors, counted in sectors.
    double length(std::size_t count) const;
    /// From the strip's start to a byte of a sector.
    double position(std::size_t sector, double byte = 0) const;
};

} // namespace gridlens
