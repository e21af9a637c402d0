#pragma once

#include "gpu/in_process/step_times.hpp"
#include "gpu/run/runner.hpp"
#include "gpu/runtime/engine.hpp"
#include "gpu/tune/winners.hpp"
#include "gpu/verify/driver_check.hpp"

#include <set>

namespace gridlens {

/// The Runner in this process. It opens the device when first needed, and again after the device fails.
class DeviceRunner : public Runner {
public:
    /// Without `winners`, `auto` always stands for the built-in default, and tuning remembers nothing.
    explicit DeviceRunner(DeviceInfo device, EngineOptions options = {},
                          std::shared_ptr<Winners> winners = {})
        : device_(std::move(device)), options_(std::move(options)), winners_(std::move(winners)),
          driverCheck_(options_.cacheFolder) {}

    const DeviceInfo& device() const override { return device_; }
    RunnerReply perform(const RunnerCall& call, const CallContext& context) override;
    std::shared_ptr<HostAllocator> open(TransferMode transfer) override;
    std::unique_ptr<Runner> sibling() override;
    bool idle() override { return engine_ && engine_->saveOneProgram(); }

    Engine& engine();
    DriverCheck& driverCheck() { return driverCheck_; }

private:
    /// The times measured on the latest input, kept so that they need not be measured again.
    struct Known {
        HostImage input;
        std::uint64_t revision = 0;
        TransferMode transfer = TransferMode::Auto;
        std::optional<double> uploadNs;
        std::optional<double> warmFloorNs;
        std::optional<double> coldFloorNs;
        StepTimes steps;
        std::set<std::string> builtAhead; ///< the steps whose sliders' kernels have been started
    };

    template <typename Work>
    auto withEngine(const Work& work);
    template <typename Work>
    auto withEngine(const Request& request, const Work& work);
    template <typename Work>
    auto onOneClock(const Work& work);
    std::vector<Step> resolveSteps(const Request& request, const Progress& progress);
    Report runOnce(const Request& request, const CallContext& context);
    void buildAhead(Engine& opened, const Request& request);
    Report runRepeatedly(const Request& request, int repeats, const Progress& progress);
    double floorOf(const Request& request, const Progress& progress);
    Sweep sweepStep(const RunnerCall& call, const CallContext& context);
    std::vector<HostCall> callsFromCold(const Request& request, const Progress& progress);
    std::vector<ProgramBinary> binariesOf(const Request& request, const Progress& progress);

    /// The request's steps, with the remembered winners in place of `auto`.
    std::vector<Step> winnersFor(const Request& request) const;
    CheckedSteps checkedSteps(const Request& request, const Progress& progress);
    Report withWinners(const Request& request, const Progress& progress,
                       const std::function<Report(Engine&, const Request&)>& work);

    DeviceInfo device_;
    EngineOptions options_;
    std::shared_ptr<Winners> winners_;
    DriverCheck driverCheck_;
    std::unique_ptr<Engine> engine_;
    Known known_;
};

} // namespace gridlens
