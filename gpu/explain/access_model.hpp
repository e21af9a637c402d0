#pragma once

#include "gpu/core/plan.hpp"

// What one warp asks of global memory, worked out from a launch's declared accesses. It knows no cache.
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
    std::vector<Lane> lanes;            ///< those that take part
    std::vector<std::uint64_t> sectors; ///< sorted indices
};

struct Traffic {
    std::uint64_t sectorRequests = 0; ///< summed over instructions
    std::uint64_t sectors = 0;        ///< distinct
    std::uint64_t bytesUsed = 0;      ///< distinct

    /// The used part of the distinct sectors, from 0 to 1; 0 without any.
    double share() const;
};

struct WarpModel {
    std::vector<Size3> items; ///< places in Launch::grid, by lane; a group's last warp may be short
    std::vector<WarpInstruction> instructions;
    Traffic reads;
    Traffic writes;
};

/// 0 if the driver chooses the groups.
std::size_t warpsPerGroup(const Launch& launch, int width);

/// `group` counts groups along each axis of Launch::grid. The model is empty if the launch has no such warp,
/// leaves its groups to the driver, or declares no accesses.
WarpModel modelWarp(const Launch& launch, const Size3& group, std::size_t warp, int width);

} // namespace gridlens
