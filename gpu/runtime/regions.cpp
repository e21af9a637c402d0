#include "gpu/runtime/regions.hpp"

#include <algorithm>

namespace gridlens {

LaunchRegion firstRegion(const Launch& launch, double items) {
    const Size3 global = launch.global();
    // Where the driver chooses the work-group size, a multiple of 256 leaves it the usual choices.
    const Size3 group = launch.local.value_or(Size3{std::min<std::size_t>(256, global[0]), 1, 1});
    auto groups = static_cast<std::size_t>(std::min(items, 2.0 * static_cast<double>(product(global)))) /
                  product(group);
    LaunchRegion region;
    for (std::size_t axis = 0; axis < global.size(); ++axis) {
        region.size[axis] = std::min(std::max<std::size_t>(groups, 1) * group[axis], global[axis]);
        groups /= divideUp(global[axis], group[axis]);
    }
    return region;
}

std::vector<LaunchRegion> splitLaunch(const Launch& launch, double items) {
    const Size3 global = launch.global();
    const Size3 step = firstRegion(launch, items).size;
    std::vector<LaunchRegion> regions;
    for (std::size_t z = 0; z < global[2]; z += step[2]) {
        for (std::size_t y = 0; y < global[1]; y += step[1]) {
            for (std::size_t x = 0; x < global[0]; x += step[0]) {
                regions.push_back({{x, y, z},
                                   {std::min(step[0], global[0] - x), std::min(step[1], global[1] - y),
                                    std::min(step[2], global[2] - z)}});
            }
        }
    }
    return regions;
}

} // namespace gridlens
