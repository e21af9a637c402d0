#include "gpu/runtime/user_run.hpp"

#include "gpu/core/work_group.hpp"
#include "gpu/runtime/engine.hpp"

#include <algorithm>

namespace gridlens {
bool UserRun::needsWarmUp() const {
    for (std::size_t i = 0; i < plan_.launches.size(); ++i) {
        if (plan_.margins.before == 0 && plan_.passesOf(i) > 0 &&
            !parts_.launcher.isWarm(plan_.launches[i])) {
            return true;
        }
    }
    return false;
}

void UserRun::run(std::optional<std::size_t> step, const RunOptions& options) {
    step_ = step;
    pending_ = options;
    launched_ = 0;
    bound_ = whole_;
    for (const Buffer& table : plan_.buffers(BufferKind::Table)) {
        parts_.tables.provide(table, progress_);
    }
    setMargins();
    perform(plan_.before, resetCommandName);
    for (std::size_t next = 0; next < plan_.launches.size();) {
        if (const auto repeat = std::ranges::find(plan_.repeats, next, &Repeat::first);
            repeat != plan_.repeats.end()) {
            runRepeat(*repeat);
            next = repeat->end;
        } else {
            runLaunch(plan_.launches[next++], true);
        }
    }
    inspectMargins();
    perform(plan_.after, "copy");
}

void UserRun::runRepeat(const Repeat& repeat) {
    const std::optional<BufferCopy>& copy = repeat.newestToOlder;
    for (std::size_t pass = 0; pass < repeat.count; ++pass) {
        if (pass > 0 && copy) {
            for (StepBuffers* buffers : {&bound_, &whole_}) {
                std::swap(buffers->others.at(copy->from->name), buffers->others.at(copy->to.name));
            }
        }
        for (std::size_t i = repeat.first; i < repeat.end; ++i) {
            runLaunch(plan_.launches[i], pass == 0);
        }
    }
    if (copy) {
        perform({*copy});
    }
}

void UserRun::runLaunch(const Launch& launch, bool isFirstPass) {
    progress_.advance(launched_++, plan_.launchCount());
    perform(launch.before);
    const std::size_t localBytes = localBytesOf(launch, parts_.programs.limits(launch.kernel));
    if (localBytes > 0 && isFirstPass &&
        parts_.device.type != DeviceType::Other) { // a simulator needs no clearing
        parts_.launcher.clearLocalMemory(localBytes, parts_.buffers.zeroedCounter());
    }
    if (std::exchange(pending_.coldCache, false)) {
        parts_.buffers.evictCaches(evictionBytes);
    }
    parts_.launcher.runUsers(launch, bound_, step_, std::exchange(pending_.leadIn, false));
    perform(launch.after);
}

/// With `timedAs`, the copies are one command of a timed run. None of them may then be of the way Channels.
void UserRun::perform(const std::vector<BufferCopy>& copies, const char* timedAs) {
    const auto enqueue = [&](TimedQueue::Events* events) {
        for (const BufferCopy& copy : copies) {
            if (copy.way() == BufferCopy::Way::Channels) {
                parts_.launcher.launchUntimed(repackLaunch(copy), bound_, progress_);
                continue;
            }

            cl::Event* event = nullptr;
            if (events != nullptr && (&copy == &copies.front() || &copy == &copies.back())) {
                event = &copy == &copies.front() ? &events->first : &events->last;
            }
            parts_.buffers.perform(copy, copy.from ? placeOf(*copy.from) : MemoryPlace(), placeOf(copy.to),
                                   event);
        }
    };
    if (timedAs != nullptr && step_ && !copies.empty()) {
        parts_.queue.record({.kind = Command::Kind::Copy, .step = *step_, .name = timedAs},
                            [&](TimedQueue::Events& events) { enqueue(&events); });
    } else {
        enqueue(nullptr);
    }
}

MemoryPlace UserRun::placeOf(const Buffer& buffer) const {
    if (buffer.kind == BufferKind::Table) {
        return {parts_.tables.buffer(buffer)};
    }
    return {whole_.of(buffer), buffer.kind == BufferKind::Own ? plan_.margins.before : 0};
}

void UserRun::setMargins() {
    const auto [before, after] = plan_.margins;
    const std::vector<Buffer> own = plan_.buffers(BufferKind::Own);
    for (std::size_t i = 0; before > 0 && i < own.size(); ++i) {
        const cl::Buffer whole(whole_.of(own[i])(), true);
        // Each buffer's margins hold another byte, so that copying one margin to another shows too.
        const std::string pattern(std::max(before, after),
                                  marginBytes_[whole()] = static_cast<char>(0x3C + i));
        parts_.buffers.write(pattern.data(), whole, 0, before);
        parts_.buffers.write(pattern.data(), whole, before + own[i].bytes, after);
        bound_.others[own[i].name] = parts_.buffers.partOf(whole, before, own[i].bytes + after);
    }
}

void UserRun::inspectMargins() {
    const auto [before, after] = plan_.margins;
    const std::vector<Buffer> own = plan_.buffers(BufferKind::Own);
    for (std::size_t i = 0; before > 0 && i < own.size(); ++i) {
        for (const bool isBefore : {true, false}) {
            std::string margin(isBefore ? before : after, 0);
            parts_.buffers.read(cl::Buffer(whole_.of(own[i])(), true), isBefore ? 0 : before + own[i].bytes,
                                margin.size(), margin.data());
            if (margin.find_first_not_of(marginBytes_.at(whole_.of(own[i])())) != std::string::npos) {
                throw strayWrite(own[i], isBefore);
            }
        }
    }
}

Error UserRun::strayWrite(const Buffer& buffer, bool isBefore) const {
    const Message where = buffer.label == "output"
                              ? Message(isBefore ? GRIDLENS_TEXT("the image, before its first pixel")
                                                 : GRIDLENS_TEXT("the image, beyond its last pixel"))
                              : Message(isBefore ? GRIDLENS_TEXT("'%1', before its start")
                                                 : GRIDLENS_TEXT("'%1', beyond its end"),
                                        buffer.label);
    const auto rounded = std::ranges::find_if(
        plan_.launches, [](const Launch& launch) { return launch.grid != launch.needed; });
    Message advice(isBefore ? GRIDLENS_TEXT("Look for an index below 0.")
                            : GRIDLENS_TEXT("Look for an index that is too large."));
    if (!isBefore && rounded != plan_.launches.end()) {
        advice = Message(
            GRIDLENS_TEXT(
                "With work-groups of %1, some work-items lie beyond the edge, and must write nothing."),
            groupSizeText(*rounded->local));
    }
    return {ErrorKind::Kernel, Message(GRIDLENS_TEXT("Your kernel wrote outside %1. %2"), where, advice),
            strayStatus};
}

} // namespace gridlens
