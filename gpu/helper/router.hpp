#pragma once

#include "gpu/run/runner.hpp"
#include "gpu/tune/winners.hpp"

namespace gridlens {

enum class RunnerUse {
    Measuring,
    Streaming, ///< many images, each run once, without any warm-up
    Verifying, ///< a named variant runs even if the driver computes it wrongly, so that this can be reported
    Isolated,  ///< all runs in a helper of its own, which shares no memory and no file with another
    Last = Isolated,
};

/// Makes the runners of far devices.
class RunnerSource {
public:
    virtual ~RunnerSource() = default;
    virtual std::unique_ptr<Runner> makeRunner(const DeviceInfo& device,
                                               const std::shared_ptr<Winners>& winners, RunnerUse use) = 0;
};

/// The Runner for any steps and any device. A call that holds a user's kernel runs whole in the helper
/// process, and all others in this process. Without `winners`, `auto` always stands for the built-in default.
/// The device is not opened yet.
std::unique_ptr<Runner> makeRunner(const DeviceInfo& device, const std::shared_ptr<Winners>& winners = {},
                                   RunnerUse use = RunnerUse::Measuring);

} // namespace gridlens
