#pragma once

#include <string>

namespace gridlens {

/// How to reach the devices of another computer.
struct HostAddress {
    static constexpr int usualIdleSeconds = 600;

    std::string host;     ///< as ssh takes it
    std::string launcher; ///< a shell's words to stand before the helper, such as "srun --gpus=1"
    int idleSeconds = usualIdleSeconds; ///< without a call for so long, the helper ends

    /// Throws a usage error for a host that ssh, or a command in its configuration, could take for more than
    /// a name.
    void check() const;
    bool operator==(const HostAddress&) const = default;
};

} // namespace gridlens
