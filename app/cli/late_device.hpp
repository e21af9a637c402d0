#pragma once

#include "app/cli/arguments.hpp"
#include "gpu/analysis/device_runner.hpp"
#include "gpu/runtime/devices.hpp"

namespace gridlens::cli {

/// Opens the device only when a decoder asks for memory, so that a bad file is refused at once.
class LateDevice : public HostAllocator {
public:
    explicit LateDevice(const Arguments& arguments)
        : choice_(arguments.device), transfer_(arguments.transfer) {}

    const Winners& winners() const { return *winners_; }

    DeviceRunner& runner() {
        if (!runner_) {
            runner_.emplace(chooseDevice(findDevices(), choice_), EngineOptions{}, winners_);
        }
        return *runner_;
    }

    std::shared_ptr<std::byte> allocate(std::size_t bytes) override {
        try {
            runner().engine();
        } catch (const Error&) {
            return heapAllocator().allocate(bytes); // not the file's fault: the run will report it
        }
        return runner().engine().allocator(transfer_).allocate(bytes);
    }

private:
    std::string choice_;
    TransferMode transfer_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>();
    std::optional<DeviceRunner> runner_;
};

} // namespace gridlens::cli
