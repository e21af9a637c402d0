#pragma once

#include "gpu/base/progress.hpp"

#include "gpu/runtime/programs.hpp"
#include "gpu/runtime/regions.hpp"
#include "gpu/runtime/tables.hpp"
#include "gpu/runtime/timed_queue.hpp"

namespace gridlens {

/// The device memory behind a plan's buffers, apart from its tables.
struct StepBuffers {
    cl::Buffer input;
    cl::Buffer output;
    std::map<std::string, cl::Memory> others; ///< by name

    /// `buffer` must not be a table.
    const cl::Memory& of(const Buffer& buffer) const;
};

/// The only code that binds arguments and enqueues kernels.
class Launcher {
public:
    /// A launch predicted to take longer than `longestNs` is split into regions.
    Launcher(DeviceContext& device, TimedQueue& queue, Programs& programs, Tables& tables, double longestNs,
             bool streaming, std::function<void(bool)> watch)
        : device_(device), queue_(queue), programs_(programs), tables_(tables), longestNs_(longestNs),
          streaming_(streaming), watch_(std::move(watch)) {}

    /// Builds the kernel, and returns the regions to launch. A new launch has its cost estimated and is run
    /// untimed, since drivers compile again at the first launch of a size; that may write anything to the
    /// output and scratch. When streaming, it only estimates each kernel once, whatever the size.
    std::vector<LaunchRegion> prepare(const Launch& launch, const StepBuffers& buffers,
                                      const Progress& progress);

    /// Whether the driver has run this launch of a user's kernel before, so that it compiles nothing more.
    bool isWarm(const Launch& launch) const;
    /// Runs a launch of a user's kernel whole, and waits for it. Without a `step` to time it for, it is
    /// untimed.
    void runUsers(const Launch& launch, const StepBuffers& buffers, std::optional<std::size_t> step,
                  bool leadIn);
    /// Enqueues an untimed part of a launch, for a simulator.
    void launchRegion(const Launch& launch, const StepBuffers& buffers, const LaunchRegion& region);

    /// Enqueues a short launch of a built-in kernel, whole and untimed.
    void launchUntimed(const Launch& launch, const StepBuffers& buffers, const Progress& progress);

    /// Enqueues the timed launch. If it has several regions, it waits for each, so that it can stop.
    void launch(const Launch& launch, const StepBuffers& buffers, const std::vector<LaunchRegion>& regions,
                std::size_t step, bool leadIn, const Progress& progress);

    /// Enqueues an untimed kernel that keeps a GPU busy while the host enqueues the next command. A command
    /// that finds the GPU idle is timed from before its launch, which adds about 2 µs.
    void enqueueLeadIn();

    /// Enqueues an untimed kernel that zeroes `bytes` of each compute unit's local memory. OpenCL cannot
    /// address a unit, so reaching all is only very likely. The first word of `counter` must be 0.
    void clearLocalMemory(std::size_t bytes, const cl::Buffer& counter);

private:
    void provideTables(const Launch& launch, const Progress& progress);
    std::vector<LaunchRegion> regionsOf(const Launch& launch, double itemNs) const;
    double streamedItemNs(const Launch& launch, const StepBuffers& buffers, const Progress& progress);
    cl::Kernel& bind(const Launch& launch, const StepBuffers& buffers);
    void enqueue(const cl::Kernel& kernel, const Launch& launch, const LaunchRegion& region,
                 cl::Event* event);
    void remember(const Launch& launch, const std::vector<LaunchRegion>& regions);
    const cl::Sampler& samplerFor(const Sampler& sampler);
    void waitForCompiler(const cl::Event& launched);
    double estimateItemNs(const cl::Kernel& kernel, const Launch& launch, const Progress& progress);
    double timeRegion(const cl::Kernel& kernel, const Launch& launch, const LaunchRegion& region);

    DeviceContext& device_;
    TimedQueue& queue_;
    Programs& programs_;
    Tables& tables_;
    double longestNs_;
    bool streaming_;
    std::function<void(bool)> watch_; ///< EngineOptions::watchUserKernel
    std::map<std::string, std::vector<LaunchRegion>> prepared_;

    std::map<std::pair<bool, bool>, cl::Sampler> samplers_;
    std::map<std::string, double> readNs_; ///< when streaming: what one read costs, for each kernel
};

} // namespace gridlens
