#pragma once

#include "app/batch/batch_result.hpp"
#include "app/batch/batch_settings.hpp"
#include "app/batch/image_memory.hpp"
#include "app/batch/overlap_meter.hpp"
#include "gpu/helper/router.hpp"

#include <set>

namespace gridlens {

/// A batch's devices, for any number of threads. Each image takes the queue that has been idle longest, so a
/// slow device gets fewer. A device that fails is opened again, and given up if that does not help.
class DevicePool {
public:
    /// Throws if no device opens.
    DevicePool(const BatchSettings& settings, ImageMemory& memory);

    /// The pinned memory into which inputs should be decoded; null for the heap.
    std::shared_ptr<HostAllocator> inputMemory() const;
    /// Runs the steps on one image. If a device fails or cannot run them, the others try before this throws.
    Report filter(const HostImage& input, const Progress& progress);

    /// Why the last device was given up, once none is left.
    std::optional<Error> exhausted() const;
    std::vector<DeviceWork> work() const;
    /// Keeps newly built programs for the next start. No image may be under way.
    void savePrograms();

private:
    struct Device {
        DeviceWork work;
        OverlapMeter overlap;
        std::shared_ptr<HostAllocator> pinned;
        int openings = 0;
        int failuresInARow = 0;

        bool isGivenUp() const { return !work.failure.empty(); }
    };

    struct Queue {
        Device* device = nullptr;
        int opening = 0;
        std::unique_ptr<Runner> runner;
        std::shared_ptr<HostAllocator> pinned;

        bool isCurrent() const { return opening == device->openings && !device->isGivenUp(); }
    };

    using DeviceSet = std::set<const Device*>;

    Queue take(const DeviceSet& avoided);
    Report run(Queue& queue, const HostImage& input, const Progress& progress);

    // Call the functions below with `mutex_` locked.
    void open(Device& device);
    void giveUp(Device& device, const Error& error);
    void giveBack(Queue queue);
    void count(Device& device, const Report& report);
    void blame(const Queue& queue, const Error& error);
    bool hasDeviceBesides(const DeviceSet& avoided) const;

    const BatchSettings& settings_;
    ImageMemory& memory_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>();
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Device> devices_;
    std::list<Queue> idle_;
    std::optional<Error> exhausted_;
};

} // namespace gridlens
