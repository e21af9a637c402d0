#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/launch_state.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"
#include "gpu/runtime/disk_cache.hpp"
#include "gpu/runtime/regions.hpp"

#include <memory>

namespace gridlens {

/// The size of the untimed copy that empties the caches for RunOptions::coldCache. It is not the cache size
/// that the driver gives, because NVIDIA's leaves out the large shared cache.
inline constexpr std::size_t evictionBytes = 128 << 20;

/// The pattern that fills a buffer so that unwritten samples show (RunOptions::poison). It is an ordinary
/// number in every sample type, so that warming up on it costs what real pixels cost.
inline constexpr std::uint32_t poisonWord = 0x45A5C35A;

struct EngineOptions {
    std::filesystem::path cacheFolder = DiskCache::defaultParent(); ///< empty turns the disk cache off
    /// Launches predicted to take longer are split. By default 0.5 s on a GPU, whose watchdog allows
    /// little more, and 2 s elsewhere.
    std::optional<double> longestLaunchNs;
    /// For many images, each run once: no launch is warmed up, buffers only grow, and no image is held after
    /// its run. The times include first-run costs, and a run is never repeated to get them.
    bool streaming = false;
    /// Called with true to start or restart the time limit of a user's kernel, and with false when the kernel
    /// ends. Without this function, the engine refuses users' kernels.
    std::function<void(bool running)> watchUserKernel;
};

/// Plans to run in a row, on an image that fits the device.
struct Job {
    HostImage input;
    std::vector<Plan> plans;
    RunOptions options;
    HostImage target; ///< takes the result; a new image if null
};

/// Runs plans on one device, for one thread at a time. Every time that it reports is of a warm launch, unless
/// it is streaming.
class Engine {
    struct Parts;

public:
    /// A job that the device has been given. The destructor waits for the device.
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
        std::vector<std::string> keys_; ///< for KeptResults, one for each step; empty if nothing is kept
    };

    explicit Engine(const DeviceInfo& device, const EngineOptions& options = {});
    ~Engine();

    /// A second engine in the same OpenCL context, for another thread: one's transfers overlap the other's
    /// kernels, and pinned memory serves both. Either may outlive the other.
    std::unique_ptr<Engine> sibling() const;

    const DeviceInfo& device() const;
    /// The clock that times commands. It changes at most once, from the device's events to the host's clock.
    ClockSource clock() const;

    /// Memory for images that `mode` can transfer without first copying them on the host.
    HostAllocator& allocator(TransferMode mode);
    /// The allocator of pinned memory, for any thread. It may outlive the engine.
    std::shared_ptr<HostAllocator> pinnedMemory() const;

    /// Enqueues a job; only one may be pending at a time. A launch in several regions has ended on return.
    PendingRun submit(Job job, const Progress& progress = {});
    Report run(Job job, const Progress& progress = {}) { return submit(std::move(job), progress).wait(); }

    /// Runs a short built-in plan untimed, in poisoned buffers of its own. The engine's other buffers are
    /// untouched, and no report lists the calls.
    HostImage tryOut(const Plan& plan, const HostImage& input, const Progress& progress);

    /// Runs a plan up to the first pass of one of its launches, and returns that launch's state. The first
    /// launch needs no run, and gets no buffers.
    LaunchState stateBefore(const Plan& plan, std::size_t launch, const HostImage& input,
                            const Progress& progress);
    /// For a simulator: runs a part of a launch, and waits. Each buffer is the host's memory of that name.
    void runInHostMemory(const Launch& launch, const LaunchRegion& region,
                         const std::map<std::string, std::byte*>& memory);

    /// limitsOf() and programBinary() build the kernel if need be.
    KernelLimits limitsOf(const Launch& launch);
    ProgramBinary programBinary(const KernelSource& source);
    KernelReadiness readiness(const KernelSource& source);
    void buildInBackground(const KernelSource& source);

    /// Writes one newly built program to the disk cache, and returns false when none is left.
    /// PoCL compiles again for this, so call it after the result has been shown.
    bool saveOneProgram();

private:
    explicit Engine(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gridlens
