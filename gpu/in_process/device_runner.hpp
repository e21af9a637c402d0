#pragma once

#include "gpu/in_process/step_times.hpp"
#include "gpu/run/runner.hpp"
#include "gpu/runtime/engine.hpp"
#include "gpu/tune/winners.hpp"
#include "gpu/verify/driver_check.hpp"

namespace gridlens {

/// The Runner in this process. It opens the device when first needed, and again after the device fails.
class DeviceRunner : public Runner {
public:
    /// Without `winners`, `auto` always stands for the built-in default, and a search remembers nothing.
    explicit DeviceRunner(DeviceInfo device, EngineOptions options = {},
                          std::shared_ptr<Winners> winners = {})
        : device_(std::move(device)), options_(std::move(options)), winners_(std::move(winners)),
          driverCheck_(options_.cacheFolder) {}

    std::vector<Step> resolve(const Request& request, const Progress& progress) override;

    Report preview(const Request& request, const Progress& progress) override;
    Report measure(const Request& request, int repeats, const Progress& progress) override;
    double floor(const Request& request, const Progress& progress) override;
    Tuning tune(const Request& request, const Progress& progress) override;
    std::vector<RunResult> compare(const std::vector<Contender>& contenders, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial) override;
    Sweep sweep(const Request& request, const std::vector<WorkGroup>& added, const Progress& progress,
                const Partial<Sweep>& partial) override;
    SizeSeries sizeSeries(const Request& request, const Progress& progress,
                          const Partial<SizeSeries>& partial) override;
    DeviceProfile profile(TransferMode transfer, const Progress& progress,
                          const Partial<DeviceProfile>& partial) override;
    std::vector<HostCall> runFromCold(const Request& request, const Progress& progress) override;
    std::vector<ProgramBinary> programBinaries(const Request& request, const Progress& progress) override;
    bool idle() override;

    Engine& engine();
    const DeviceInfo& device() const { return device_; }
    DriverCheck& driverCheck() { return driverCheck_; }

protected:
    const std::shared_ptr<Winners>& winners() const { return winners_; }
    /// Sets `notSaved` if it cannot.
    void rememberWinner(const Request& request, Tuning& tuning);

private:
    /// What was measured of the latest input.
    struct Known {
        HostImage input;
        std::uint64_t revision = 0;
        TransferMode transfer = TransferMode::Auto;
        std::optional<double> uploadNs;
        std::optional<double> warmFloorNs;
        std::optional<double> coldFloorNs;
        StepTimes steps;
    };

    template <typename Work>
    auto withEngine(const Work& work);
    template <typename Work>
    auto withEngine(const Request& request, const Work& work);
    template <typename Work>
    auto onOneClock(const Work& work);
    /// The request's steps, with what is remembered for those that are automatic.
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
