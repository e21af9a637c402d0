#pragma once

#include "gpu/helper/link.hpp"
#include "gpu/helper/program/kernel_trials.hpp"

namespace gridlens::runner {

class Reader;
struct Setting;

/// The helper's side of the calls.
class Service {
public:
    explicit Service(Link& link) : link_(link) {}

    /// Does the call, and sends its result or its error.
    void answer(const std::string& frame, const std::stop_token& stop);

private:
    void adopt(const Setting& setting);
    Packet perform(const Packet& call, const Progress& progress);
    Packet runOrMeasure(const Request& request, std::optional<int> repeats, const Progress& progress);
    Packet compare(const std::vector<Contender>& contenders, const Progress& progress);
    Packet simulate(const Request& request, const Progress& progress);
    template <typename Result>
    Partial<Result> sendSoFar();

    Link& link_;
    std::uint64_t kernelRuns_ = 0;
    WinnerRecords toldWinners_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>(std::filesystem::path());
    std::optional<DeviceRunner> runner_;
    std::optional<KernelTrials> trials_;
};

} // namespace gridlens::runner
