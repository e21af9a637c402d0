#include "gpu/runtime/timed_queue.hpp"

#include <chrono>
#include <thread>

namespace gridlens {

TimedQueue::TimedQueue(DeviceContext& device)
    : device_(device),
      queue_(device.calls.create({"clCreateCommandQueue", "CL_QUEUE_PROFILING_ENABLE"}, [&](cl_int* status) {
          return cl::CommandQueue(device.context, device.device, CL_QUEUE_PROFILING_ENABLE, status);
      })) {}

void TimedQueue::checkClock() {
    const CallLog::Stage stage(CallStage::CheckClock);
    if (!eventsMatchHostClock()) {
        clock_ = ClockSource::Host;
    }
}

/// Some drivers count ticks and call them nanoseconds. The host pauses between two commands for a time
/// that it knows, and their events must show about that time too.
bool TimedQueue::eventsMatchHostClock() {
    constexpr std::size_t bytes = 4096;
    constexpr std::uint64_t pauseNs = 4'000'000;
    CallLog& calls = device_.calls;
    const cl::Buffer buffer =
        calls.create({"clCreateBuffer", "CL_MEM_READ_WRITE, " + bytesArgument(bytes)}, [&](cl_int* status) {
            return cl::Buffer(device_.context, CL_MEM_READ_WRITE, bytes, nullptr, status);
        });
    const auto fill = [&](cl::Event* event) {
        calls.check({"clEnqueueFillBuffer", bytesArgument(bytes)},
                    [&] { return queue_.enqueueFillBuffer(buffer, 1U, 0, bytes, nullptr, event); });
        finish();
    };
    fill(nullptr);
    record({.kind = Command::Kind::Copy}, [&](Events& events) {
        fill(&events.first);
        std::this_thread::sleep_for(std::chrono::nanoseconds(pauseNs));
        fill(&events.last);
    });
    // A busy host only makes the span longer, and collect() refuses one longer than the host saw.
    const auto commands = collect();
    return commands && commands->front().duration() > 0.8 * pauseNs;
}

void TimedQueue::record(Command command, const std::function<void(Events&)>& enqueue, bool maps) {
    const bool hostTimed = isHostTimed(maps);
    if (hostTimed) {
        finish();
    }
    Events events;
    command.queued = command.submitted = command.start = hostNanoseconds();
    enqueue(events);
    if (hostTimed) {
        finish();
    }
    command.end = hostNanoseconds();
    if (events.last() == nullptr) {
        events.last = events.first;
    }
    recorded_.push_back({std::move(command), std::move(events), maps});
}

void TimedQueue::flush() {
    device_.calls.check({"clFlush"}, [&] { return queue_.flush(); });
}

void TimedQueue::finish() {
    device_.calls.check({"clFinish"}, [&] { return queue_.finish(); });
}

std::optional<std::vector<Command>> TimedQueue::collect() {
    finish();
    const std::uint64_t finished = hostNanoseconds();
    std::vector<Recorded> all = std::exchange(recorded_, {});
    bool mapsPossible = true;
    bool othersPossible = true;
    std::uint64_t deviceLead = 0; // the device's clock minus the host's, modulo 2^64
    for (Recorded& recorded : all) {
        throwIfFailed(recorded.events.last);
        if (!isHostTimed(recorded.maps)) {
            const std::uint64_t queuedByHost = recorded.command.queued;
            (recorded.maps ? mapsPossible : othersPossible) &= readEventTimes(recorded, finished);
            deviceLead = recorded.command.queued - queuedByHost;
        }
    }
    if (!othersPossible || !mapsPossible) {
        clock_ = othersPossible ? clock_ : ClockSource::Host;
        mapsByHost_ = true;
        return std::nullopt;
    }
    std::vector<Command> commands;
    for (Recorded& recorded : all) {
        Command& command = commands.emplace_back(std::move(recorded.command));
        for (std::uint64_t* time : {&command.queued, &command.submitted, &command.start, &command.end}) {
            *time += isHostTimed(recorded.maps) ? deviceLead : 0;
        }
    }
    return commands;
}

std::vector<Command> TimedQueue::collectPossible(bool& leftOut) {
    finish();
    const std::uint64_t finished = hostNanoseconds();
    std::vector<Command> commands;
    for (Recorded& recorded : std::exchange(recorded_, {})) {
        throwIfFailed(recorded.events.last);
        if (clock_ == ClockSource::Host || readEventTimes(recorded, finished)) {
            commands.push_back(std::move(recorded.command));
        } else {
            leftOut = true;
        }
    }
    return commands;
}

void TimedQueue::abandon() noexcept {
    queue_.finish(); // not logged: that could throw, and a run that is given up has no report
    recorded_.clear();
}

void TimedQueue::throwIfFailed(const cl::Event& event) {
    const cl_int outcome =
        device_.calls.create({"clGetEventInfo", "CL_EVENT_COMMAND_EXECUTION_STATUS"}, [&](cl_int* status) {
            return event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(status);
        });
    if (outcome < 0) {
        throw callError("clGetEventInfo", outcome);
    }
}

bool TimedQueue::readEventTimes(Recorded& recorded, std::uint64_t finished) {
    Command& command = recorded.command;
    const auto hostSpan = static_cast<double>(finished - command.start);
    const auto read = [&](const cl::Event& event, cl_profiling_info which, const char* name,
                          std::uint64_t& time) {
        return device_.calls.attempt(
                   {"clGetEventProfilingInfo", command.name.empty() ? name : command.name + ", " + name},
                   [&] { return event.getProfilingInfo(which, &time); }) == CL_SUCCESS;
    };
    if (!read(recorded.events.first, CL_PROFILING_COMMAND_QUEUED, "CL_PROFILING_COMMAND_QUEUED",
              command.queued) ||
        !read(recorded.events.first, CL_PROFILING_COMMAND_SUBMIT, "CL_PROFILING_COMMAND_SUBMIT",
              command.submitted) ||
        !read(recorded.events.first, CL_PROFILING_COMMAND_START, "CL_PROFILING_COMMAND_START",
              command.start) ||
        !read(recorded.events.last, CL_PROFILING_COMMAND_END, "CL_PROFILING_COMMAND_END", command.end)) {
        return false;
    }
    // A transfer may cost nothing where memory is shared; a kernel never does.
    const bool ordered =
        command.kind == Command::Kind::Kernel ? command.end > command.start : command.end >= command.start;
    constexpr double clockStepNs = 100'000;
    return ordered && command.duration() <= 1.1 * hostSpan + clockStepNs;
}

} // namespace gridlens
