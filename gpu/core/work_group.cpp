#include "gpu/core/work_group.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

WorkGroup WorkGroup::parse(std::string_view text) {
    const std::string lower = lowerCase(text);
    if (lower == "auto") {
        return {};
    }
    if (lower == "driver") {
        return driver();
    }
    // Far above any device's limit, and small enough that three sides multiply without overflow.
    constexpr std::int64_t largestSide = 2'000'000;
    WorkGroup group = fixed(1);
    std::size_t axis = 0;
    for (const std::string& part : split(lower, 'x')) {
        const auto side = parseInteger(trimmed(part));
        if (!side || *side < 1 || *side > largestSide || axis == group.size.size()) {
            throw Error(
                ErrorKind::Usage,
                Message(GRIDLENS_TEXT("'%1' is not a work-group size. Use one to three whole numbers from 1 "
                                      "up to the device's limit (256, 32x4, 8x8x4), driver or auto."),
                        text));
        }
        group.size[axis++] = *side;
    }
    return group;
}

std::string WorkGroup::text() const {
    if (mode != Mode::Fixed) {
        return mode == Mode::Auto ? "auto" : "driver";
    }
    const std::string plane = std::to_string(size[0]) + "x" + std::to_string(size[1]);
    return size[2] == 1 ? plane : plane + "x" + std::to_string(size[2]);
}

std::string groupSizeText(const Size3& size) {
    const std::string plane = std::to_string(size[0]) + " × " + std::to_string(size[1]);
    return size[2] == 1 ? plane : plane + " × " + std::to_string(size[2]);
}

void checkGroupSize(const Size3& size, const DeviceInfo& device) {
    if (product(size) > device.maxWorkGroup) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("A work-group of %1 has %2 work-items, and this device allows at most %3."),
                    groupSizeText(size), product(size), device.maxWorkGroup));
    }
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        if (size[axis] > device.maxWorkItems[axis]) {
            throw Error(
                ErrorKind::Unavailable,
                Message(GRIDLENS_TEXT("A work-group of %1 has %2 work-items along %3, and this device allows "
                                      "at most %4 there."),
                        groupSizeText(size), size[axis], std::string(1, "xyz"[axis]),
                        device.maxWorkItems[axis]));
        }
    }
}

} // namespace gridlens
