#pragma once

#include "gpu/core/device_info.hpp"

#include <string>
#include <string_view>

namespace gridlens {

struct WorkGroup {
    enum class Mode {
        Auto,   ///< the variant's best known size
        Driver, ///< no local size is passed
        Fixed,
    };

    Mode mode = Mode::Auto;
    Size3 size{1, 1, 1}; ///< used only in the mode Fixed

    static WorkGroup fixed(std::size_t x, std::size_t y = 1, std::size_t z = 1) {
        return {Mode::Fixed, {x, y, z}};
    }
    static WorkGroup driver() { return {Mode::Driver}; }

    /// Parses "256", "32x4", "8x8x4", "driver" or "auto". Throws a usage error.
    static WorkGroup parse(std::string_view text);
    std::string text() const;
    bool operator==(const WorkGroup&) const = default;
};

/// "32 × 4", with a third number only when it is not 1.
std::string groupSizeText(const Size3& size);

/// Throws, naming the limit, if the device cannot launch groups of this size.
void checkGroupSize(const Size3& size, const DeviceInfo& device);

} // namespace gridlens
