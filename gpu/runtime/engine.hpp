#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"
#include "gpu/runtime/disk_cache.hpp"

#include <memory>

namespace gridlens {

/// A cold cache comes from an untimed copy of this many bytes. It is not the cache size that the driver
/// gives, because NVIDIA's leaves out the large shared cache.
inline constexpr std::size_t evictionBytes = 128 << 20;

/// What fills a poisoned buffer. It is an ordinary number in every sample type, so that warming up on it
/// costs what real pixels cost.
inline constexpr std::uint32_t poisonWord = 0x45A5C35A;

struct EngineOptions {
    std::filesystem::path cacheFolder = DiskCache::defaultParent(); ///< an empty one keeps nothing
    /// Launches predicted to take longer are split. By default 0.5 s on a GPU, whose watchdog allows
    /// little more, and 2 s elsewhere.
    std::optional<double> longestLaunchNs;
    /// For many images, each run once: no launch is warmed up, buffers only grow, and no image is held after
    /// its run. The times are then those of real work, and no measurement: a run is never repeated for them.
    bool streaming = false;
    /// Told true when the time of a user's kernel begins, perhaps anew, and false at its end. Without it,
    /// such a kernel is refused.
    std::function<void(bool running)> watchUserKernel;
};

/// Plans to run in a row, on an image that fits the device.
struct Job {
    HostImage input;
    std::vector<Plan> plans;
    RunOptions options;
    HostImage target; ///< takes the result; a new image if null
    /// For a trial of a user's kernel: what its output holds before the launch, in place of zeros.
    HostImage outputStart;
};

/// One device, used by one thread at a time. Every time that it reports is of a warm launch, unless it is
/// streaming.
class Engine {
    struct Parts;

public:
    /// Work that the device has been given. Dropping it waits for the device.
    class PendingRun {
    public:
        PendingRun(const PendingRun&) = delete;
        PendingRun& operator=(const PendingRun&) = delete;
        ~PendingRun();

        Report wait();

    private:
        friend class Engine;
        PendingRun(Parts& parts, Job job, Progress progress);

        Parts& parts_;
        Job job_;
        Progress progress_;
        Report report_;
        std::vector<std::string> keys_; ///< of the results that are kept
    };

    explicit Engine(const DeviceInfo& device, const EngineOptions& options = {});
    ~Engine();

    /// A second queue in the same context, for another thread: one's transfers overlap the other's kernels,
    /// and pinned memory serves both. Either may outlive the other.
    std::unique_ptr<Engine> sibling() const;

    const DeviceInfo& device() const;
    /// It changes at most once, from the events to the host.
    ClockSource clock() const;

    /// Images from here are transferred without a copy on the host first.
    HostAllocator& allocator(TransferMode mode);
    /// The same for Pinned, for any thread. It may outlive the engine.
    std::shared_ptr<HostAllocator> pinnedMemory() const;

    /// One run may be pending at a time. A split launch is done by the time that this returns.
    PendingRun submit(Job job, const Progress& progress = {});
    Report run(Job job, const Progress& progress = {}) { return submit(std::move(job), progress).wait(); }

    /// Runs a short built-in plan untimed, in poisoned buffers of its own. What the device holds stays, and
    /// no report lists the calls.
    HostImage tryOut(const Plan& plan, const HostImage& input, const Progress& progress);

    /// Both build the kernel if need be.
    KernelLimits limitsOf(const Launch& launch);
    ProgramBinary programBinary(const KernelSource& source);

    /// Writes one newly built program to the disk cache, and returns false when none is left.
    /// PoCL compiles again for this, so call it after the result has been shown.
    bool saveOneProgram();

private:
    explicit Engine(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gridlens
