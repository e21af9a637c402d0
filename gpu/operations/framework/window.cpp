#include "gpu/operations/framework/window.hpp"

#include <algorithm>

namespace gridlens {

Operation windowOperation(Operation operation, const std::function<Radii(const Task&)>& radiiOf) {
    operation.sourceRegion = [radiiOf](const Task& task, const Region& region) {
        const Radii radii = radiiOf(task);
        const int left = std::max(region.x - radii.x, 0);
        const int top = std::max(region.y - radii.y, 0);
        const int right = std::min(region.x + region.width + radii.x, task.input.width);
        const int bottom = std::min(region.y + region.height + radii.y, task.input.height);
        return Region{left, top, region.z, right - left, bottom - top, region.depth};
    };
    operation.floatTolerance = [radiiOf](const Task& task) { return toleranceOfTaps(radiiOf(task).taps()); };
    operation.group = OperationGroup::Windows;
    return operation;
}

Plan planWholeWindows(const PlanContext& context, KernelCall call, Radii radii) {
    call.item = onePixel(context);
    call.reads = static_cast<double>(radii.taps());
    call.accesses = [radii](WorkItem& item) {
        item.readWindow(radii.x, radii.y);
        item.writePixel();
    };
    return {.launches = {gridLaunch(context, call)}};
}

Plan planNaiveWindows(const PlanContext& context, const std::string& folder, int radius,
                      const std::vector<std::string>& defines) {
    const KernelCall call{.kernel = kernelOf(folder, "naive", formatDefines(context.input.format), defines),
                          .item = onePixel(context),
                          .arguments = {shapeArgument("shape", context.input), intArgument("radius", radius)},
                          .reads = static_cast<double>(Radii{radius, radius}.taps())};
    return {.launches = {gridLaunch(context, call)}};
}

double toleranceOfTaps(std::size_t taps) {
    return std::max(1e-5, static_cast<double>(taps) * 0x1p-24);
}

} // namespace gridlens
