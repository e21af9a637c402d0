#pragma once

#include "gpu/operations/framework/window.hpp"

// The template for a window operation on a tile in local memory; see kernels/window/tile.cl. The operation
// states its arithmetic once, for GPU and CPU, and fusion can add work on both sides of it.
namespace gridlens {

/// The argument of a tile's kernel that fusion replaces.
inline constexpr const char* fusedArgument = "fused";

struct WindowTile {
    int radius = 1; ///< the largest that the kernel is built for
    bool forCpu = false;
    bool stagesKeys = false;    ///< floats are staged as the keys of kernels/common/order.cl
    ItemBlock size{0, 0};       ///< by default, what suits the device
    std::size_t spareBytes = 0; ///< local memory after the staged rows, for the kernel's own use
};

/// The local memory of one staged row with its halo, and of all staged rows.
std::size_t stagedRowBytes(const WindowTile& tile, const PixelFormat& format);
std::size_t stagedBytes(const WindowTile& tile, const PixelFormat& format);

/// Plans a kernel of kernels/window around the `apply` that `arithmetic` defines.
Plan planWindowTile(const PlanContext& context, const KernelSource& arithmetic, const WindowTile& tile);
/// Plans a kernel that stages a tile itself. `call` has its source, and the arguments after `fused`.
Plan planOwnWindowTile(const PlanContext& context, KernelCall call, const WindowTile& tile);

/// What "auto" stands for in an operation whose fast variants, local and rows, both work on tiles.
std::string tileVariantOrNaive(const PlanContext& context);

} // namespace gridlens
