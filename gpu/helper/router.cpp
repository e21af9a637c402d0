#include "gpu/helper/router.hpp"

#include "gpu/helper/helper_runner.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/verify/step_checks.hpp"

namespace gridlens {
namespace {

class Router : public Runner {
public:
    Router(std::unique_ptr<Runner> inProcess, std::unique_ptr<Runner> helper)
        : inProcess_(std::move(inProcess)), helper_(std::move(helper)) {}

    const DeviceInfo& device() const override { return inProcess_->device(); }

    RunnerReply perform(const RunnerCall& call, const CallContext& context) override {
        if (call.kind == RunnerCall::Kind::Check) {
            return checkSteps(*this, call.request, call.index, {0, call.request.input}, context.progress);
        }
        const auto isByUser = [](const Contender& each) {
            return !each.onHost && holdsUserKernel(each.request.steps);
        };
        const bool needsHelper =
            holdsUserKernel(call.request.steps) || std::ranges::any_of(call.contenders, isByUser);
        return (needsHelper ? helper_ : inProcess_)->perform(call, context);
    }

    std::shared_ptr<HostAllocator> open(TransferMode transfer) override { return inProcess_->open(transfer); }
    std::unique_ptr<Runner> sibling() override {
        return std::make_unique<Router>(inProcess_->sibling(), helper_->sibling());
    }
    bool idle() override { return inProcess_->idle(); }

private:
    std::unique_ptr<Runner> inProcess_;
    std::unique_ptr<Runner> helper_;
};

} // namespace

std::unique_ptr<Runner> makeRunner(const DeviceInfo& device, const std::shared_ptr<Winners>& winners,
                                   RunnerUse use) {
    if (device.isFar()) {
        const std::shared_ptr<RunnerSource> source = device.far.source.lock();
        if (!source) {
            throw Error(ErrorKind::Link, Message(GRIDLENS_TEXT("There is no link to %1."), device.far.host));
        }
        return source->makeRunner(device, winners, use);
    }
    if (use == RunnerUse::Isolated) {
        return std::make_unique<HelperRunner>(device, winners, true);
    }
    auto inProcess = std::make_unique<DeviceRunner>(
        device, EngineOptions{.streaming = use == RunnerUse::Streaming}, winners);
    if (use == RunnerUse::Verifying) {
        inProcess->driverCheck().allowNamedVariants();
    }
    return std::make_unique<Router>(std::move(inProcess), std::make_unique<HelperRunner>(device, winners));
}

} // namespace gridlens
