#pragma once

#include "gpu/runtime/buffers.hpp"
#include "gpu/runtime/launcher.hpp"

namespace gridlens {

/// One run of a user's kernel: the copies that reset its buffers, its launches and repeats, and the copy of
/// its result. Only the launches count as its time.
class UserRun {
public:
    struct Parts {
        const DeviceInfo& device;
        TimedQueue& queue;
        Programs& programs;
        Tables& tables;
        Launcher& launcher;
        Buffers& buffers;
    };

    /// `bound` has the plan's Own buffers with their margins.
    UserRun(const Parts& parts, const Plan& plan, StepBuffers bound, Progress progress)
        : parts_(parts), plan_(plan), whole_(std::move(bound)), progress_(std::move(progress)) {}

    /// Whether the driver may compile in a launch, which must not happen in a timed one.
    bool needsWarmUp() const;
    void runUntimed() { run(std::nullopt, {}); }
    /// Records the commands for `step`. A plan with margins throws ErrorKind::Kernel if one was written to.
    void runTimed(std::size_t step, const RunOptions& options) { run(step, options); }

private:
    void run(std::optional<std::size_t> step, const RunOptions& options);
    void runLaunch(const Launch& launch, bool isFirstPass);
    void runRepeat(const Repeat& repeat);
    void perform(const std::vector<BufferCopy>& copies, const char* timedAs = nullptr);
    MemoryPlace placeOf(const Buffer& buffer) const;
    void setMargins();
    void inspectMargins();
    Error strayWrite(const Buffer& buffer, bool isBefore) const;

    Parts parts_;
    const Plan& plan_;
    StepBuffers whole_;
    StepBuffers bound_; ///< without the margins
    std::map<cl_mem, char> marginBytes_;
    Progress progress_;
    std::optional<std::size_t> step_;
    RunOptions pending_; ///< coldCache and leadIn, until the first launch has had them
    std::size_t launched_ = 0;
};

} // namespace gridlens
