#include "app/session/run/device_worker.hpp"

#include "app/io/images/description/follow.hpp"
#include "gpu/run/clipping.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/runtime/driver_advice.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>

namespace gridlens {

bool timesAll(const Report& preview, std::size_t steps) {
    return preview.steps.size() == steps &&
           (preview.stepsReused == 0 || preview.steps.front().timing.repeats > 0);
}

const DeviceInfo* DeviceList::preferring(const std::string& name) const {
    if (devices.empty()) {
        return nullptr;
    }
    auto named =
        std::ranges::find(devices, name, [&](const DeviceInfo& each) { return distinctName(each, devices); });
    if (named == devices.end()) { // a device of the same name was added or removed
        named = std::ranges::find_if(devices, [&](const DeviceInfo& each) {
            return name == each.name || name.starts_with(each.name + " #") ||
                   name.starts_with(each.name + ", ");
        });
    }
    return named != devices.end() ? &*named : &defaultDevice(devices);
}

DeviceWorker::DeviceWorker(QObject* receiver, RunnerMaker makeRunner, InputMemory& inputMemory)
    : receiver_(receiver), makeRunner_(std::move(makeRunner)), inputMemory_(inputMemory) {}

void DeviceWorker::start(const std::string& preferred, TransferMode transfer, const Done<DeviceList>& done) {
    thread_.post([=, this](const std::stop_token& stop) {
        DeviceList list;
        const auto discover = [&list](const Progress&) {
            list.devices = findDevices();
            list.advice = adviseOnDrivers(list.devices);
            return list;
        };
        backgroundTask(receiver_, makeShare(), discover, done)(stop);
        if (const DeviceInfo* device = list.preferring(preferred)) {
            // A device that does not open is tried again by the first run, which reports it.
            const auto open = [&](const Progress&) {
                withRunner(*device, transfer, [](Runner&) {});
                return true;
            };
            backgroundTask(receiver_, makeShare(), open, [](const Outcome<bool>&) {})(stop);
        } else {
            inputMemory_.offer(nullptr);
        }
    });
}

void DeviceWorker::withRunner(const DeviceInfo& device, TransferMode transfer,
                              const std::function<void(Runner&)>& work) {
    const bool pinned = !device.isFar() && resolveTransfer(transfer, device) == TransferMode::Pinned;
    if (pinned) {
        inputMemory_.expect();
    } else {
        inputMemory_.offer(nullptr);
    }
    try {
        if (runnerDevice_ != device.index) {
            runner_ = makeRunner_(device);
            runnerDevice_ = device.index;
        }
        inputMemory_.offer(runner_->open(transfer));
        work(*runner_);
    } catch (...) {
        // After a failure of any kind but these, the device may have been closed, so images go to the heap.
        if (const ErrorKind kind = currentError().kind();
            kind != ErrorKind::Cancelled && kind != ErrorKind::Unavailable && kind != ErrorKind::Kernel) {
            inputMemory_.offer(nullptr);
        }
        throw;
    }
}

void DeviceWorker::preview(const RunOrder& order, const SharedShare& share, const Done<Preview>& done) {
    const auto work = [order](Runner& runner, const Progress& progress) {
        Request request = order.request;
        request.options.coldCache = false;
        request.options.waitsForKernels = false;
        request.steps.resize(std::max<std::size_t>(order.shown, 1));
        Report report = runner.preview(request, progress);
        const HostImage output = std::exchange(report.output, {});
        Description description =
            describeResult(order.input->description, request.input.shape(), request.steps);
        return Preview{order.shown == 0 ? order.input
                                        : makePicture(output, std::move(description), report.reduction),
                       std::move(report)};
    };
    post<Preview>(order, share, work, done);
}

void DeviceWorker::measure(const RunOrder& order, const Report& previewed, const SharedShare& share,
                           const Done<Measurement>& done) {
    const auto work = [order, previewed](Runner& runner, const Progress& progress) {
        Request request = order.request;
        request.options.sketch = smallestSketch;
        double ranNs = 0;
        for (std::size_t i = previewed.stepsReused; i < previewed.steps.size(); ++i) {
            ranNs += previewed.steps[i].kernelNs;
        }
        const bool stands =
            ranNs > longRunNs && !request.options.coldCache && timesAll(previewed, request.steps.size());
        Report report = stands ? previewed : runner.measure(request, 0, progress);
        if (!stands) {
            noteClipping(runner, request, report, progress);
        }
        report.output = {};
        const double floorNs = runner.floor(request, progress);
        return Measurement{report, floorNs, runResultOf(request, report, *order.device, floorNs)};
    };
    post<Measurement>(order, share, work, done);
}

void DeviceWorker::verify(const RunOrder& order, std::size_t first, const SharedPicture& shown,
                          const SharedShare& share, const Done<std::vector<Agreement>>& done) {
    const auto work = [=](Runner& runner, const Progress& progress) {
        return runner.device().isFar()
                   ? runner.check(order.request, first, progress)
                   : checkSteps(runner, order.request, first, {order.shown, shown->pixels}, progress);
    };
    post<std::vector<Agreement>>(order, share, work, done);
}

void DeviceWorker::idle() {
    thread_.post([this](const std::stop_token& stop) {
        while (!stop.stop_requested() && runner_ && runner_->idle()) {
        }
    });
}

} // namespace gridlens
