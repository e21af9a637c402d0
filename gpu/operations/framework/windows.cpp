#include "gpu/operations/framework/windows.hpp"

#include <algorithm>

namespace gridlens {

Region withWindows(const Task& task, const Region& region, int radiusX, int radiusY) {
    const int left = std::max(region.x - radiusX, 0);
    const int top = std::max(region.y - radiusY, 0);
    const int right = std::min(region.x + region.width + radiusX, task.input.width);
    const int bottom = std::min(region.y + region.height + radiusY, task.input.height);
    return {left, top, region.z, right - left, bottom - top, region.depth};
}

double toleranceOfTaps(std::size_t taps) {
    return std::max(1e-5, static_cast<double>(taps) * 0x1p-24);
}

} // namespace gridlens
