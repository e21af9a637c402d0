#pragma once

#include "gpu/runtime/device_context.hpp"

#include <functional>
#include <optional>

namespace gridlens {

/// The device's queue, and the clock that times its commands: profiling events until one gives an impossible
/// time, and the host's clock from then on.
class TimedQueue {
public:
    /// A command that takes two calls, such as map and unmap, gives an event for each.
    struct Events {
        cl::Event first;
        cl::Event last;
    };

    explicit TimedQueue(DeviceContext& device);

    /// Switches to the host's clock if the events mistime a known pause. Call it once, before any timing.
    void checkClock();

    const cl::CommandQueue& queue() const { return queue_; }
    ClockSource clock() const { return clock_; }

    /// Whether the host times maps and migrations, because the driver's events mistime those.
    bool timesMapsByHost() const { return mapsByHost_; }

    /// Times one command, whose OpenCL calls `enqueue` makes. `maps` says that it maps or migrates a buffer.
    void record(Command command, const std::function<void(Events&)>& enqueue, bool maps = false);
    void flush();
    /// Waits for all that was enqueued.
    void finish();
    /// Waits, and returns the recorded commands with their times. Returns nothing if an event's times were
    /// impossible: the host's clock has then taken over, and the commands must be run again.
    std::optional<std::vector<Command>> collect();
    /// Like collect(), but drops commands with impossible times and sets `leftOut`. It keeps the clock: one
    /// odd event among thousands is no reason to wait after every later command.
    std::vector<Command> collectPossible(bool& leftOut);
    /// Waits, and forgets the recorded commands and any failure.
    void abandon() noexcept;

private:
    struct Recorded {
        Command command; ///< with the host's times
        Events events;
        bool maps = false;
    };

    bool isHostTimed(bool maps) const { return clock_ == ClockSource::Host || (maps && mapsByHost_); }
    bool eventsMatchHostClock();
    bool readEventTimes(Recorded& recorded, std::uint64_t finished);
    void throwIfFailed(const cl::Event& event);

    DeviceContext& device_;
    cl::CommandQueue queue_;
    ClockSource clock_ = ClockSource::DeviceEvents;
    bool mapsByHost_ = false;
    std::vector<Recorded> recorded_;
};

} // namespace gridlens
