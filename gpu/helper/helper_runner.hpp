#pragma once

#include "gpu/in_process/device_runner.hpp"

namespace gridlens {

namespace runner {
class HelperProcess;
struct Packet;
enum class Topic : char;
} // namespace runner

/// The Runner for any steps. A request that holds a user's kernel runs whole in a helper process, where a
/// crash, a stray write or an endless loop is only an Error; all others run in this process. What a kernel
/// prints goes to standard error.
class IsolatingRunner : public DeviceRunner {
public:
    explicit IsolatingRunner(DeviceInfo info, std::shared_ptr<Winners> remembered = {});
    ~IsolatingRunner() override;

    std::vector<Step> resolve(const Request& request, const Progress& progress) override;
    Report preview(const Request& request, const Progress& progress) override;
    /// In the helper, whatever the steps, with the result in `memory`.
    Report previewInHelper(const Request& request, HostAllocator& memory, const Progress& progress);
    Report measure(const Request& request, int repeats, const Progress& progress) override;
    double floor(const Request& request, const Progress& progress) override;
    Tuning tune(const Request& request, const Progress& progress) override;
    std::vector<RunResult> compare(const std::vector<Contender>& contenders, const Progress& progress,
                                   const Partial<std::vector<RunResult>>& partial) override;
    Sweep sweep(const Request& request, const std::vector<WorkGroup>& added, const Progress& progress,
                const Partial<Sweep>& partial) override;
    SizeSeries sizeSeries(const Request& request, const Progress& progress,
                          const Partial<SizeSeries>& partial) override;
    std::vector<HostCall> runFromCold(const Request& request, const Progress& progress) override;
    std::vector<ProgramBinary> programBinaries(const Request& request, const Progress& progress) override;

private:
    template <typename... Arguments>
    runner::Packet callOf(runner::Topic topic, const Arguments&... arguments) const;

    std::unique_ptr<runner::HelperProcess> helper_;
};

} // namespace gridlens
