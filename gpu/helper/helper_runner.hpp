#pragma once

#include "gpu/helper/helper_process.hpp"
#include "gpu/platform/folders.hpp"
#include "gpu/run/runner.hpp"
#include "gpu/tune/winners.hpp"

#include <iostream>

namespace gridlens {

/// The Runner in the helper process, where a kernel's crash, stray write or endless loop is only an Error.
/// What a kernel prints goes to standard error, and into the report.
class HelperRunner : public Runner {
public:
    /// An isolated one prints nothing, and has a cache that no other helper sees.
    HelperRunner(DeviceInfo device, std::shared_ptr<Winners> winners, bool isIsolated = false)
        : device_(std::move(device)), winners_(std::move(winners)),
          cache_(isIsolated ? std::make_unique<ScratchFolder>() : nullptr),
          helper_(isIsolated ? nowhere_ : std::cerr, {}, isIsolated ? cache_->path() : "") {}

    const DeviceInfo& device() const override { return device_; }
    RunnerReply perform(const RunnerCall& call, const CallContext& context) override;
    std::unique_ptr<Runner> sibling() override {
        return std::make_unique<HelperRunner>(device_, winners_, cache_ != nullptr);
    }

private:
    std::string printedFor(const Request& request, const std::string& justNow);

    DeviceInfo device_;
    std::shared_ptr<Winners> winners_;
    std::map<std::string, std::string> printed_;
    std::unique_ptr<ScratchFolder> cache_;
    std::ostream nowhere_{nullptr};
    helper::HelperProcess helper_;
};

} // namespace gridlens
