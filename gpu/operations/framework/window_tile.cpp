#include "gpu/operations/framework/window_tile.hpp"

namespace gridlens {
namespace {

/// A GPU holds several tiles for each compute unit. A CPU reads long rows fastest.
ItemBlock usualTileSize(const PlanContext& context, WindowTile tile) {
    const std::size_t room = context.device.localMemoryBytes;
    if (tile.forCpu) {
        return room >= 256 << 10 ? ItemBlock{4096, 16} : ItemBlock{512, 16};
    }
    tile.size = {512, 32};
    return stagedBytes(tile, context.input.format) <= 24 << 10 ? tile.size : ItemBlock{512, 16};
}

} // namespace

std::size_t stagedRowBytes(const WindowTile& tile, const PixelFormat& format) {
    return tile.size.bytes +
           2 * roundUp<std::size_t>((tile.radius + std::size_t{1}) * format.pixelBytes(), chunkBytes);
}

std::size_t stagedBytes(const WindowTile& tile, const PixelFormat& format) {
    return stagedRowBytes(tile, format) * (tile.size.rows + std::size_t{2} * tile.radius);
}

Plan planOwnWindowTile(const PlanContext& context, KernelCall call, const WindowTile& tile) {
    WindowTile sized = tile;
    call.item = sized.size = tile.size.rows > 0 ? tile.size : usualTileSize(context, tile);
    std::ranges::move(formatDefines(context.input.format), std::back_inserter(call.kernel.defines));
    call.kernel.defines.insert(call.kernel.defines.end(),
                               {define("RADIUS", tile.radius), define("TILE_BYTES", call.item.bytes),
                                define("TILE_ROWS", call.item.rows), define("FOR_CPU", tile.forCpu),
                                define("STAGES_KEYS", tile.stagesKeys)});
    call.arguments.insert(call.arguments.begin(),
                          {shapeArgument("shape", context.input), intArgument(fusedArgument, 0)});
    call.group.cpu = {1, 1, 1};

    return {.launches = {tileLaunch(context, call, "tile",
                                    stagedBytes(sized, context.input.format) + tile.spareBytes)}};
}

Plan planWindowTile(const PlanContext& context, const KernelSource& arithmetic, const WindowTile& tile) {
    const std::string variant = tile.forCpu ? "rows" : "local";
    KernelCall call{.kernel = arithmetic,
                    .group = {.gpu = {128, 1, 1}},
                    .reads = static_cast<double>(Radii{tile.radius, tile.radius}.taps())};
    call.kernel.name += "_" + variant;
    call.kernel.templateFile = "window/" + variant + ".cl";
    WindowTile sized = tile;
    sized.size = usualTileSize(context, tile);
    sized.spareBytes = tile.forCpu ? sized.size.bytes * sized.size.rows : 0;
    return planOwnWindowTile(context, call, sized);
}

std::string tileVariantOrNaive(const PlanContext& context) {
    constexpr std::size_t leastLocalBytes = 32 << 10; // what OpenCL promises
    if (!canTile(context, leastLocalBytes)) {
        return "naive";
    }
    return isOnCpu(context) ? "rows" : "local";
}

} // namespace gridlens
