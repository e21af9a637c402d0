#pragma once

#include "gpu/analysis/runner.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// The Runner in this process. It opens the device when first needed, and again after the device fails.
class DeviceRunner : public Runner {
public:
    explicit DeviceRunner(DeviceInfo device, EngineOptions options = {})
        : device_(std::move(device)), options_(std::move(options)) {}

    Report preview(const Request& request, const Progress& progress) override;
    Report measure(const Request& request, int repeats, const Progress& progress) override;
    double floor(const Request& request, const Progress& progress) override;
    bool idle() override;

    Engine& engine();

private:
    /// What was measured of the latest input.
    struct Known {
        HostImage input;
        std::uint64_t revision = 0;
        TransferMode transfer = TransferMode::Auto;
        std::optional<double> uploadNs;
        std::optional<double> warmFloorNs;
        std::optional<double> coldFloorNs;
    };

    template <typename Work>
    auto withEngine(const Request& request, const Work& work);

    DeviceInfo device_;
    EngineOptions options_;
    std::unique_ptr<Engine> engine_;
    Known known_;
};

} // namespace gridlens
