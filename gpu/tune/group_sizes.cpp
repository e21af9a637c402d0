#include "gpu/tune/group_sizes.hpp"

namespace gridlens {

std::vector<WorkGroup> powerOfTwoGroups(const DeviceInfo& device) {
    std::vector<WorkGroup> groups;
    for (std::size_t y = 1; y <= device.maxWorkItems[1]; y *= 2) {
        for (std::size_t x = 1; x <= device.maxWorkItems[0] && x * y <= device.maxWorkGroup; x *= 2) {
            groups.push_back(WorkGroup::fixed(x, y));
        }
    }
    return groups;
}

} // namespace gridlens
