#pragma once

#include "gpu/core/plan.hpp"

#include <map>

namespace gridlens {

/// The device memory of plans that run in a row. Buffers that are never needed at the same time share a slot.
struct MemoryLayout {
    static constexpr const char* inputSlot = "input";

    explicit MemoryLayout(const std::vector<Plan>& plans);

    std::map<std::string, std::size_t> slotBytes;
    /// For each step, the slot of each output, scratch, own and counts buffer, by the buffer's name.
    std::vector<std::map<std::string, std::string>> slotOf;
    std::vector<Buffer> imageObjects;
    std::vector<Buffer> tables;

    std::size_t total() const;
    std::size_t largest() const;

private:
    std::vector<std::size_t> sizes() const;
};

/// Whether the plans' buffers fit the device, and each side of their grids fits an int.
bool fitsDevice(const std::vector<Plan>& plans, const DeviceInfo& device);

} // namespace gridlens
