#include "gpu/runtime/engine.hpp"

#include "gpu/runtime/kept_results.hpp"
#include "gpu/runtime/launcher.hpp"
#include "gpu/runtime/transfers.hpp"
#include "gpu/runtime/user_run.hpp"

namespace gridlens {
namespace {

constexpr std::uintmax_t mostProgramBytes = 256 << 20;

void addTimes(Report& report) {
    double kernelNs = 0;
    for (const Command& command : report.commands) {
        if (command.kind == Command::Kind::Upload) {
            report.uploadNs += command.duration();
        } else if (command.kind == Command::Kind::Download) {
            report.downloadNs += command.duration();
        } else if (StepReport& step = report.steps[command.step];
                   command.kind == Command::Kind::Kernel || step.plan.launches.empty()) {
            // The copy before an in-place kernel, and the reset before a user's, are not counted.
            step.kernelNs += command.duration();
            kernelNs += command.duration();
        }
    }
    report.kernel = Timing::of({kernelNs});
}

void zeroBuffers(const Plan& plan, const std::map<std::string, std::string>& slots, Buffers& buffers) {
    for (const BufferKind kind : {BufferKind::Scratch, BufferKind::Counts}) {
        for (const Buffer& buffer : plan.buffers(kind)) {
            if (buffer.isZeroed) {
                buffers.fill(buffers.slot(slots.at(buffer.name)), buffer.bytes, 0);
            }
        }
    }
}

/// The scratch buffers, counts and image objects of a step.
StepBuffers ownBuffersOf(const Plan& plan, const std::map<std::string, std::string>& slots,
                         Buffers& buffers) {
    StepBuffers bound;
    for (const auto& [name, slot] : slots) {
        bound.others[name] = buffers.slot(slot);
    }
    for (const Buffer& object : plan.buffers(BufferKind::ImageObject)) {
        bound.others[object.name] = buffers.imageObject(object);
    }
    return bound;
}

} // namespace

struct Engine::Parts {
    Parts(DeviceContext opened, EngineOptions chosen, const Transfers* sibling = nullptr)
        : options(std::move(chosen)), device(std::move(opened)), queue(device),
          programs(device, DiskCache(options.cacheFolder, "programs", mostProgramBytes)),
          tables(device, queue),
          launcher(device, queue, programs, tables,
                   options.longestLaunchNs.value_or(device.info.type == DeviceType::Gpu ? 0.5e9 : 2e9),
                   options.streaming, options.watchUserKernel),
          buffers(device, queue, options.streaming), transfers(device, queue, sibling), kept(buffers) {
        queue.checkClock();
    }

    /// Frees what earlier jobs left if this job needs the memory. Returns whether to keep the job's results.
    bool makeRoom(const Job& job, const MemoryLayout& layout) {
        const std::size_t room = device.info.usableBytes() / 2;
        const std::size_t needed = layout.total();
        std::size_t withResults = needed;
        for (const Plan& plan : job.plans) {
            withResults += plan.output.storageBytes();
        }
        const bool keeps = job.options.keepResults && withResults <= room;
        const std::size_t firstSpare = keeps ? job.plans.size() : 0;
        std::size_t used = keeps ? withResults : needed;
        if (used + kept.bytesFrom(firstSpare) > room) {
            kept.freeFrom(firstSpare);
        }
        used += kept.bytesFrom(firstSpare);
        tables.makeRoom(layout.tables, room - std::min(room, used));
        return keeps;
    }

    void assignTarget(Job& job) {
        if (job.target.isNull() &&
            (job.options.download || job.options.transfer == TransferMode::HostPointer)) {
            const ImageShape& shape = job.plans.back().output;
            job.target = job.options.download ? transfers.makeTarget(shape, job.options.transfer)
                                              : transfers.unreadTarget(shape);
        }
        kept.release(job.target);
    }

    /// Reserves the slots that are neither the host's own memory nor kept results, and returns the input's
    /// buffer.
    cl::Buffer reserveSlots(const Job& job, MemoryLayout layout, bool keeps) {
        const bool wrapped = job.options.transfer == TransferMode::HostPointer;
        const auto input = [&] {
            return wrapped ? transfers.wrapInput(job.input).buffer : buffers.slot(MemoryLayout::inputSlot);
        };
        if (!transfers.wasUploaded(job.input, job.options.transfer) ||
            !transfers.isResident(job.input, {input()}, job.options.transfer)) {
            transfers.forget(); // so that an old image's buffer is freed before the new one is made
        }
        const auto resultSlot = [](const auto& slots) { return slots.at(outputBuffer().name); };
        if (wrapped) {
            layout.slotBytes.erase(MemoryLayout::inputSlot);
            if (const std::string last = resultSlot(layout.slotOf.back());
                std::ranges::count(layout.slotOf, last, resultSlot) == 1) {
                layout.slotBytes.erase(last);
            }
        }
        for (std::size_t step = 0; keeps && step < job.plans.size(); ++step) {
            layout.slotBytes.erase(resultSlot(layout.slotOf[step]));
        }
        buffers.reserve(layout);
        return input();
    }

    cl::Buffer outputOf(const Job& job, const MemoryLayout& layout, std::size_t step, bool keeps) {
        const std::size_t count = job.plans.size();
        if (job.options.transfer == TransferMode::HostPointer && step + 1 == count) {
            cl::Buffer wrapped = transfers.wrapOutput(job.target).buffer;
            if (keeps) {
                kept.adopt(step, wrapped, job.target);
            }
            return wrapped;
        }
        if (!keeps) {
            return buffers.slot(layout.slotOf[step].at(outputBuffer().name));
        }
        kept.reserve(step, job.plans[step].output.storageBytes());
        return kept.result(step);
    }

    void requireWatch(const Launch& launch) const {
        if (launch.byUser && !options.watchUserKernel) {
            throw Error(ErrorKind::Unavailable,
                        Message(GRIDLENS_TEXT("A user's kernel runs only in the helper process.")));
        }
    }

    void runUsers(const Job& job, const StepBuffers& bound, std::size_t step, const Progress& progress) {
        const Plan& plan = job.plans[step];
        requireWatch(plan.launches.front());
        UserRun run({device.info, queue, programs, tables, launcher, buffers}, plan, bound, progress);
        if (!options.streaming && run.needsWarmUp()) { // on the real input, since a pixel may be an index
            const CallLog::Stage warmUp(CallStage::WarmUp);
            run.runUntimed();
        }
        run.runTimed(step, {.coldCache = job.options.coldCache && step == 0, .leadIn = job.options.leadIn});
    }

    void startStep(const Job& job, const MemoryLayout& layout, const StepBuffers& bound, std::size_t step) {
        const Plan& plan = job.plans[step];
        const auto slotOf = [&](const Buffer& buffer) {
            return buffers.slot(layout.slotOf[step].at(buffer.name));
        };
        if (job.options.poison) {
            buffers.fill(bound.output, plan.output.storageBytes(), poisonWord);
            for (const Buffer& scratch : plan.buffers(BufferKind::Scratch)) {
                buffers.fill(slotOf(scratch), scratch.bytes, poisonWord);
            }
        }
        zeroBuffers(plan, layout.slotOf[step], buffers);
        const auto copyInput = [&] {
            queue.record(
                {.kind = Command::Kind::Copy, .step = step, .name = "copy"}, [&](TimedQueue::Events& events) {
                    buffers.copy(bound.input, bound.output, plan.input.storageBytes(), &events.first);
                });
        };
        // The caches are emptied just before what is timed: the first kernel, or else the copy itself.
        if (plan.startsAsCopy && !plan.launches.empty()) {
            copyInput();
        }
        if (job.options.coldCache && step == plan.fusedBefore) {
            buffers.evictCaches(evictionBytes);
        }
        if (plan.launches.empty()) {
            if (job.options.leadIn) {
                launcher.enqueueLeadIn();
            }
            copyInput();
        }
    }

    /// `regions` has those of each launch of the steps that are not reused.
    void launchSteps(const Job& job, const MemoryLayout& layout, const std::vector<StepBuffers>& bound,
                     const std::vector<std::vector<LaunchRegion>>& regions, Report& report,
                     const Progress& progress) {
        std::size_t next = 0;
        for (std::size_t step = report.stepsReused; step < bound.size(); ++step) {
            const Plan& plan = job.plans[step];
            if (plan.byUser()) {
                runUsers(job, bound[step], step, progress.part(next, regions.size()));
                next += plan.launches.size();
                continue;
            }
            if (plan.isFusedAway()) {
                continue;
            }
            startStep(job, layout, bound[step], step);
            for (const Launch& launch : plan.launches) {
                const bool leadIn = job.options.leadIn && &launch == &plan.launches.front();
                launcher.launch(launch, bound[step], regions[next], step - plan.fusedBefore, leadIn,
                                progress.part(next, regions.size()));
                report.regions += regions[next].size() > 1 ? regions[next].size() : 0;
                ++next;
            }
        }
    }

    /// Enqueues the whole job. Fills `keys` if the steps' results are kept.
    Report enqueue(Job& job, std::vector<std::string>& keys, const Progress& progress) {
        const CallLog::Listening listening(device.calls);
        const CallLog::Stage stage(CallStage::Memory);
        busy = true;
        const MemoryLayout layout(job.plans);
        const bool keeps = makeRoom(job, layout);
        keys = keeps ? KeptResults::keysOf(job.input, job.plans) : std::vector<std::string>();
        assignTarget(job);
        const bool startsAfresh = job.options.forceUpload || job.options.coldCache;
        const std::size_t first = kept.stepsDone(keys, job.plans, startsAfresh ? 0 : job.options.mayReuse);
        const DeviceImage input{reserveSlots(job, layout, keeps), job.input.shape()};

        // Anything that may wait for the device comes before the upload, so that no wait falls between steps.
        std::vector<cl::Buffer> imageAfter(first + 1); // indexed by the number of steps done
        imageAfter.back() = first > 0 ? kept.result(first - 1) : input.buffer;
        std::vector<StepBuffers> bound(job.plans.size());
        std::vector<std::vector<LaunchRegion>> regions;
        for (std::size_t step = first; step < bound.size(); ++step) {
            const Plan& plan = job.plans[step];
            bound[step] = ownBuffersOf(plan, layout.slotOf[step], buffers);
            bound[step].input = imageAfter.back();
            for (const Buffer& earlier : plan.buffers(BufferKind::EarlierResult)) {
                bound[step].others[earlier.name] = imageAfter.at(earlier.steps);
            }
            bound[step].output = imageAfter.emplace_back(
                plan.isFusedAway() ? cl::Buffer() : outputOf(job, layout, step, keeps));
            for (const Launch& launch : plan.launches) {
                const CallLog::Stage warmUp(CallStage::WarmUp);
                regions.push_back(launch.byUser ? std::vector<LaunchRegion>()
                                                : launcher.prepare(launch, bound[step], progress));
            }
        }
        Report report{
            .steps = stepReportsOf(job.plans), .transfer = job.options.transfer, .stepsReused = first};
        report.zeroCopy = job.options.transfer == TransferMode::HostPointer && device.info.sharesHostMemory;
        report.inputReused = first > 0 || (!job.options.forceUpload &&
                                           transfers.isResident(job.input, input, job.options.transfer));
        CallLog::Stage::moveOnTo(CallStage::Upload);
        if (!report.inputReused) {
            transfers.upload(job.input, input, job.options.transfer);
        }
        CallLog::Stage::moveOnTo(CallStage::Launch);
        launchSteps(job, layout, bound, regions, report, progress);

        CallLog::Stage::moveOnTo(CallStage::Download);
        if (job.options.download) {
            transfers.download({imageAfter.back(), job.target.shape()}, job.target, job.options.transfer);
            report.output = job.target;
        }
        CallLog::Stage::moveOnTo(CallStage::Wait);
        queue.flush();
        return report;
    }

    /// Reads the Counts buffers into the report, once the job has run.
    void readCounts(const Job& job, const std::vector<std::string>& keys, Report& report) {
        for (std::size_t step = 0; step < report.stepsReused; ++step) {
            report.steps[step].counts = kept.counts(step, keys.at(step));
        }
        for (std::size_t step = report.stepsReused; step < job.plans.size(); ++step) {
            for (const Buffer& counts : job.plans[step].buffers(BufferKind::Counts)) {
                const HostImage row = buffers.read(
                    buffers.slot(MemoryLayout(job.plans).slotOf[step].at(counts.name)), counts.shape);
                const auto* first = row.row<std::uint32_t>(0);
                report.steps[step].counts[counts.name].assign(first, first + counts.shape.width);
            }
        }
    }

    void endRun() {
        if (std::exchange(busy, false)) {
            queue.abandon();
            device.calls.keepOnlySetUp();
        }
        if (options.streaming) {
            transfers.forget();
            device.calls.take();
        }
    }

    EngineOptions options;
    DeviceContext device;
    TimedQueue queue;
    Programs programs;
    Tables tables;
    Launcher launcher;
    Buffers buffers;
    Transfers transfers;
    KeptResults kept;
    bool busy = false; ///< the queue may hold commands
};

Engine::PendingRun::PendingRun(Parts& parts, Job job, Progress progress)
    : parts_(parts), job_(std::move(job)), progress_(std::move(progress)) {
    try {
        report_ = parts_.enqueue(job_, keys_, progress_);
    } catch (...) {
        parts_.endRun(); // the device may still be using the job's images
        throw;
    }
}

Engine::PendingRun::~PendingRun() {
    parts_.endRun();
}

Report Engine::PendingRun::wait() {
    const CallLog::Listening listening(parts_.device.calls);
    const CallLog::Stage stage(CallStage::Wait);
    bool leftOut = false;
    std::optional<std::vector<Command>> commands =
        parts_.options.streaming ? parts_.queue.collectPossible(leftOut) : parts_.queue.collect();
    if (leftOut) {
        report_.timingNotes.emplace_back(
            GRIDLENS_TEXT("Some commands are left out, because their times cannot be right."));
    }
    while (!commands) {
        job_.options.forceUpload = !report_.inputReused;
        report_ = parts_.enqueue(job_, keys_, progress_);
        commands = parts_.queue.collect();
    }
    parts_.busy = false;
    parts_.readCounts(job_, keys_, report_);
    for (std::size_t step = report_.stepsReused; step < keys_.size(); ++step) {
        if (!job_.plans[step].isFusedAway()) {
            parts_.kept.confirm(step, keys_[step], report_.steps[step].counts);
        }
    }
    report_.commands = std::move(commands.value());
    report_.clock = parts_.queue.clock();
    if (report_.clock == ClockSource::DeviceEvents && parts_.queue.timesMapsByHost() &&
        isByMapping(report_.transfer)) {
        report_.timingNotes.emplace_back(
            GRIDLENS_TEXT("Upload and download are timed by the host clock, because "
                          "this device's events cannot time this mode."));
    }
    report_.hostCalls = parts_.device.calls.take();
    addTimes(report_);
    return std::move(report_);
}

Engine::Engine(const DeviceInfo& device, const EngineOptions& options) {
    const CallLog::Stage stage(CallStage::OpenDevice);
    parts_ = std::make_unique<Parts>(DeviceContext(device), options);
}

Engine::Engine(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Engine::~Engine() = default;

std::unique_ptr<Engine> Engine::sibling() const {
    const CallLog::Stage stage(CallStage::OpenDevice);
    return std::unique_ptr<Engine>(new Engine(std::make_unique<Parts>(DeviceContext::sharing(parts_->device),
                                                                      parts_->options, &parts_->transfers)));
}

const DeviceInfo& Engine::device() const {
    return parts_->device.info;
}

ClockSource Engine::clock() const {
    return parts_->queue.clock();
}

HostAllocator& Engine::allocator(TransferMode mode) {
    return parts_->transfers.allocator(resolveTransfer(mode, device()));
}

std::shared_ptr<HostAllocator> Engine::pinnedMemory() const {
    return parts_->transfers.pinnedMemory();
}

Engine::PendingRun Engine::submit(Job job, const Progress& progress) {
    job.options.transfer = resolveTransfer(job.options.transfer, device());
    return {*parts_, std::move(job), progress};
}

HostImage Engine::tryOut(const Plan& plan, const HostImage& input, const Progress& progress) {
    CallLog unlisted;
    const CallLog::Listening listening(unlisted);
    Buffers own(parts_->device, parts_->queue, false);
    const MemoryLayout layout({plan});
    own.reserve(layout);
    StepBuffers bound = ownBuffersOf(plan, layout.slotOf.front(), own);
    bound.input = own.slot(MemoryLayout::inputSlot);
    bound.output = own.slot(layout.slotOf.front().at(outputBuffer().name));
    zeroBuffers(plan, layout.slotOf.front(), own);
    own.write(input, plan.startsAsCopy ? bound.output : bound.input);
    for (const Launch& launch : plan.launches) {
        parts_->launcher.launchUntimed(launch, bound, progress);
    }
    return own.read(bound.output, plan.output);
}

LaunchState Engine::stateBefore(const Plan& plan, std::size_t launch, const HostImage& input,
                                const Progress& progress) {
    const Launch& wanted = plan.launches.at(launch);
    const KernelLimits limits = limitsOf(wanted);
    LaunchState state{parts_->programs.resources(wanted.kernel)};
    // NVIDIA's driver counts one byte more than a kernel declares, even where it declares none.
    state.resources.localBytes = localBytesOf(wanted, limits) / 2 * 2;
    if (launch == 0) {
        return state;
    }
    Plan earlier = plan;
    earlier.launches.resize(launch);
    std::erase_if(earlier.repeats, [&](const Repeat& repeat) { return repeat.end > launch; });
    run({input, {earlier}, {.transfer = TransferMode::Pageable, .download = false}}, progress);

    Buffers& buffers = parts_->buffers;
    const StepBuffers bound = ownBuffersOf(earlier, MemoryLayout({earlier}).slotOf.front(), buffers);
    const Plan alone{.launches = {wanted}};
    for (const BufferKind kind :
         {BufferKind::Output, BufferKind::Scratch, BufferKind::Own, BufferKind::ImageObject}) {
        for (Buffer buffer : alone.buffers(kind)) {
            const auto held = bound.others.find(buffer.name);
            if (held == bound.others.end() || (plan.byUser() && kind != BufferKind::Own)) {
                continue;
            }
            buffer.bytes = kind == BufferKind::Output ? plan.output.storageBytes() : buffer.bytes;
            cl::Buffer source(held->second(), true);
            if (kind == BufferKind::ImageObject) {
                source = buffers.allocate(buffer.bytes).buffer;
                buffers.perform({buffer, {.shape = buffer.shape}}, {held->second}, {source});
            }
            buffers.read(source, 0, buffer.bytes,
                         (state.buffers[buffer.name] = roomFor(buffer.bytes)).writableRow(0));
        }
    }
    return state;
}

void Engine::runInHostMemory(const Launch& launch, const LaunchRegion& region,
                             const std::map<std::string, std::byte*>& memory) {
    StepBuffers bound;
    for (const Argument& argument : launch.arguments) {
        if (const Buffer* buffer = argument.buffer();
            buffer != nullptr && !bound.others.contains(buffer->name)) {
            bound.others[buffer->name] = parts_->buffers.wrap(*buffer, memory.at(buffer->name));
        }
    }
    parts_->launcher.launchRegion(launch, bound, region);
    parts_->queue.finish();
    parts_->device.calls.take();
}

KernelLimits Engine::limitsOf(const Launch& launch) {
    parts_->requireWatch(launch); // a compiler can crash too
    const CallLog::Listening listening(parts_->device.calls);
    return parts_->programs.limits(launch.kernel);
}

ProgramBinary Engine::programBinary(const KernelSource& source) {
    return parts_->programs.binary(source);
}

KernelReadiness Engine::readiness(const KernelSource& source) {
    return parts_->programs.readiness(source);
}

void Engine::buildInBackground(const KernelSource& source) {
    parts_->programs.buildInBackground(source);
}

bool Engine::saveOneProgram() {
    return parts_->programs.saveOne();
}

} // namespace gridlens
