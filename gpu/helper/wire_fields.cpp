#include "gpu/helper/wire_fields.hpp"

#include <algorithm>

namespace gridlens::helper {
namespace {

bool hasSoundSides(const Size3& size, std::size_t most = 1 << 20) {
    return std::ranges::min(size) >= 1 && std::ranges::max(size) <= most;
}

} // namespace

bool isSound(const PixelFormat& format) {
    return std::ranges::count(allPixelFormats, format) == 1;
}

bool isSound(const ImageShape& shape) {
    const auto isSide = [](int side) { return side >= 0 && side <= maxImageSide; };
    const auto isSpan = [&](const AxisSpan& span) {
        return span.size > 0 && span.stride > 0 && isSide(span.size) && isSide(span.stride);
    };
    return std::ranges::all_of(std::array{shape.width, shape.height, shape.depth}, isSide) &&
           shape.depth > 0 && std::int64_t{shape.width} * shape.height <= maxImagePixels / shape.depth &&
           std::ranges::all_of(shape.stack.axes, isSpan);
}

bool isSound(const WorkGroup& group) {
    return hasSoundSides(group.size);
}

bool isSound(const KernelSignature& signature) {
    return !signature.requiredGroup || hasSoundSides(*signature.requiredGroup);
}

bool isSound(const DeviceInfo& device) {
    constexpr std::size_t mostItems = std::size_t{1} << 32;
    return hasSoundSides(device.maxWorkItems, mostItems) &&
           hasSoundSides({device.maxWorkGroup, device.computeUnits, device.warpWidth}, mostItems) &&
           device.memoryBytes < std::uint64_t{1} << 60;
}

bool isSound(const Timing& time) {
    return std::min({time.median, time.low, time.high}) >= 0 && time.repeats >= 0 &&
           time.repeats <= 100'000'000 &&
           std::ranges::all_of(time.samples, [](double sample) { return sample >= 0; });
}

bool isSound(const Command& command) {
    return command.start <= command.end;
}

bool isSound(const HostCall& call) {
    return call.start <= call.end;
}

} // namespace gridlens::helper
