#pragma once

#include "gpu/explain/trace.hpp"

// What one warp asks of global memory, worked out from declared or traced accesses. Memory is fetched in
// aligned sectors; caches are not modelled.
namespace gridlens {

inline constexpr std::uint64_t sectorBytes = 32;

/// One load or store that the lanes of a warp make together.
struct WarpInstruction {
    struct Lane {
        int lane = 0;
        std::uint64_t offset = 0;
        std::uint32_t bytes = 0;
    };

    BufferKind buffer = BufferKind::Input;
    bool writes = false;
    std::uint32_t instruction = 0;
    std::vector<Lane> lanes;            ///< the lanes that take part
    std::vector<std::uint64_t> sectors; ///< the indices of the sectors touched, sorted
};

struct Traffic {
    std::uint64_t sectorRequests = 0; ///< each instruction's sectors, summed
    std::uint64_t sectors = 0;        ///< sectors touched, each counted once
    std::uint64_t bytesUsed = 0;      ///< bytes touched, each counted once

    /// The used part of the distinct sectors, from 0 to 1; 0 if no sector is touched.
    double share() const;
};

struct WarpModel {
    std::vector<Size3> items; ///< places in Launch::grid, by lane; a group's last warp may be short
    std::vector<WarpInstruction> instructions;
    Traffic reads;
    Traffic writes;
};

/// The model of any accesses, without its `items`.
WarpModel modelOf(const std::vector<LaneAccess>& accesses);

/// The warps of `width` lanes in one work-group; 0 if the driver chooses the groups.
std::size_t warpsPerGroup(const Launch& launch, int width);

/// Models one warp of the work-group whose index along each axis of Launch::grid is `group`. The model is
/// empty if the launch has no such warp, leaves its groups to the driver, or declares no accesses.
WarpModel modelWarp(const Launch& launch, const Size3& group, std::size_t warp, int width);

} // namespace gridlens
