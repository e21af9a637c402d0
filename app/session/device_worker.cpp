#include "app/session/device_worker.hpp"

#include "gpu/analysis/device_runner.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/runtime/driver_advice.hpp"

namespace gridlens {

void DeviceWorker::discover(const Done<DeviceList>& done) {
    const auto work = [](const Progress&) {
        const std::vector<DeviceInfo> devices = findDevices();
        return DeviceList{devices, adviseOnDrivers(devices)};
    };
    thread_.post(backgroundTask(receiver_, makeShare(), work, done));
}

void DeviceWorker::preview(const RunOrder& order, const SharedShare& share, const Done<Preview>& done) {
    const auto work = [this, order](const Progress& progress) {
        Report report = runnerFor(order.device).preview(order.request(), progress);
        SharedPicture picture = makePicture(std::exchange(report.output, {}), order.input->iccProfile);
        return Preview{std::move(picture), std::move(report)};
    };
    thread_.cancel();
    thread_.post(backgroundTask(receiver_, share, work, done));
}

void DeviceWorker::measure(const RunOrder& order, const Report& previewed, const SharedShare& share,
                           const Done<Measurement>& done) {
    const auto work = [this, order, previewed](const Progress& progress) {
        constexpr double longNs = 1e9;
        Runner& runner = runnerFor(order.device);
        Report report =
            previewed.kernel.median > longNs ? previewed : runner.measure(order.request(), 0, progress);
        report.output = {};
        return Measurement{std::move(report), runner.floor(order.request(), progress)};
    };
    thread_.cancel();
    thread_.post(backgroundTask(receiver_, share, work, done));
}

void DeviceWorker::idle() {
    thread_.post([this](const std::stop_token& stop) {
        while (!stop.stop_requested() && runner_ && runner_->idle()) {
        }
    });
}

Runner& DeviceWorker::runnerFor(const DeviceInfo& device) {
    if (runnerDevice_ != device.index) {
        runner_ = std::make_unique<DeviceRunner>(device);
        runnerDevice_ = device.index;
    }
    return *runner_;
}

} // namespace gridlens
