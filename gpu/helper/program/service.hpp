#pragma once

#include "gpu/helper/link.hpp"
#include "gpu/helper/program/kernel_trials.hpp"

namespace gridlens::helper {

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
    Packet perform(const Packet& packet, const Progress& progress);
    /// Tries the call's kernels between margins, before they run for real. Returns one outcome for each
    /// request.
    std::vector<KernelTrials::Outcome> tryKernels(RunnerCall& call, const Progress& progress);
    Packet trace(Reader& reader, const Progress& progress);
    Packet simulate(const Request& request, const Progress& progress);

    Link& link_;
    std::uint64_t kernelRuns_ = 0;
    WinnerRecords toldWinners_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>(std::filesystem::path());
    std::optional<DeviceRunner> runner_;
    std::optional<KernelTrials> trials_;
};

} // namespace gridlens::helper
