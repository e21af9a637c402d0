#include "app/batch/device_pool.hpp"

#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens {

DevicePool::DevicePool(const BatchSettings& settings, ImageMemory& memory)
    : settings_(settings), memory_(memory), devices_(settings.devices.size()) {
    for (std::size_t i = 0; i < devices_.size(); ++i) {
        const DeviceInfo& info = settings.devices[i];
        const TransferMode transfer = resolveTransfer(settings.options.transfer, info);
        const bool movesNothing = transfer == TransferMode::HostPointer && info.sharesHostMemory;
        const bool overlaps = !movesNothing && !holdsUserKernel(settings.steps);
        devices_[i].work = {.device = info, .transfer = transfer, .queues = overlaps ? 2U : 1U};
    }
    for (Device& device : devices_) {
        open(device);
    }
    if (exhausted_) {
        throw Error(*exhausted_);
    }
}

void DevicePool::open(Device& device) {
    ++device.openings;
    DeviceInfo share = device.work.device;
    share.memoryBytes /= device.work.queues; // each queue has buffers of its own
    try {
        std::unique_ptr<Runner> runner = makeRunner(share, winners_, RunnerUse::Streaming);
        // A user's kernel runs in the helper, so this process need not open the device for it.
        device.pinned = holdsUserKernel(settings_.steps) ? nullptr : runner->open(device.work.transfer);
        if (device.work.queues > 1) {
            idle_.push_back({&device, device.openings, runner->sibling(), device.pinned});
        }
        idle_.push_back({&device, device.openings, std::move(runner), device.pinned});
    } catch (const Error& error) {
        giveUp(device, error);
    }
}

void DevicePool::giveUp(Device& device, const Error& error) {
    device.work.failure = error.message();
    device.pinned = nullptr;
    if (!hasDeviceBesides({})) {
        exhausted_ = error;
    }
}

bool DevicePool::hasDeviceBesides(const DeviceSet& avoided) const {
    return std::ranges::any_of(
        devices_, [&](const Device& device) { return !device.isGivenUp() && !avoided.contains(&device); });
}

DevicePool::Queue DevicePool::take(const DeviceSet& avoided) {
    std::unique_lock lock(mutex_);
    for (;; changed_.wait(lock)) {
        if (exhausted_) {
            throw Error(ErrorKind::Cancelled, exhausted_->message()); // no fault of this file
        }
        const bool choosy = hasDeviceBesides(avoided);
        const auto found = std::ranges::find_if(
            idle_, [&](const Queue& queue) { return !choosy || !avoided.contains(queue.device); });
        if (found != idle_.end()) {
            Queue queue = std::move(*found);
            idle_.erase(found);
            return queue;
        }
    }
}

void DevicePool::giveBack(Queue queue) {
    idle_.push_back(std::move(queue));
    idle_.remove_if([](const Queue& idle) { return !idle.isCurrent(); });
    changed_.notify_all();
}

Report DevicePool::run(Queue& queue, const HostImage& input, const Progress& progress) {
    progress.throwIfStopped();
    Request request{input, settings_.steps, settings_.options};
    request.options.countsClipping = request.options.forceUpload = true;
    ImageMemory::Allocator allocator(memory_, ImageMemory::Use::Output, queue.pinned);
    return queue.runner->preview(request, progress, &allocator);
}

void DevicePool::count(Device& device, const Report& report) {
    DeviceWork& work = device.work;
    device.failuresInARow = 0;
    ++work.files;
    work.filesNotTimed += report.timingNotes.empty() ? 0 : 1;
    work.transferNs += report.uploadNs + report.downloadNs;
    work.kernelNs += report.kernel.median;
    if (work.overlapNs && report.clock == ClockSource::DeviceEvents) {
        *work.overlapNs += device.overlap.add(report.commands);
    } else {
        work.overlapNs.reset();
    }
}

void DevicePool::blame(const Queue& queue, const Error& error) {
    // More than one file's attempts can reach, so that a file which upsets the device does not end the batch.
    constexpr int mostFailuresInARow = 6;
    const bool byDriver =
        error.kind() == ErrorKind::Device || (error.kind() == ErrorKind::Memory && !error.status().empty());
    if (error.kind() == ErrorKind::Link && queue.isCurrent()) {
        giveUp(*queue.device, error);
    }
    if (!queue.isCurrent() || (!byDriver && error.kind() != ErrorKind::Build)) {
        return;
    }
    if (error.kind() != ErrorKind::Memory && ++queue.device->failuresInARow >= mostFailuresInARow) {
        giveUp(*queue.device, error);
    } else if (byDriver) {
        open(*queue.device); // a context can stay broken
    }
}

Report DevicePool::filter(const HostImage& input, const Progress& progress) {
    DeviceSet tried;
    for (bool first = true;; first = false) {
        Queue queue = take(tried);
        try {
            Report report = run(queue, input, progress);
            const std::scoped_lock lock(mutex_);
            count(*queue.device, report);
            giveBack(std::move(queue));
            return report;
        } catch (...) {
            const Error error = currentError();
            const std::scoped_lock lock(mutex_);
            tried.insert(queue.device);
            blame(queue, error);
            const bool wasReplaced = !queue.isCurrent();
            giveBack(std::move(queue));
            const bool sameAnywhere = error.kind() == ErrorKind::Usage ||
                                      error.kind() == ErrorKind::Cancelled ||
                                      error.kind() == ErrorKind::Kernel;
            if (sameAnywhere || !(exhausted_ || hasDeviceBesides(tried) || (first && wasReplaced))) {
                throw;
            }
        }
    }
}

std::shared_ptr<HostAllocator> DevicePool::inputMemory() const {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find_if(devices_, [](const Device& device) { return device.pinned != nullptr; });
    return found != devices_.end() ? found->pinned : nullptr;
}

std::optional<Error> DevicePool::exhausted() const {
    const std::scoped_lock lock(mutex_);
    return exhausted_;
}

std::vector<DeviceWork> DevicePool::work() const {
    const std::scoped_lock lock(mutex_);
    std::vector<DeviceWork> all;
    std::ranges::transform(devices_, std::back_inserter(all), &Device::work);
    return all;
}

void DevicePool::savePrograms() {
    DeviceSet saved;
    for (Queue& queue : idle_) {
        if (saved.insert(queue.device).second) {
            while (queue.runner->idle()) {
            }
        }
    }
}

} // namespace gridlens
