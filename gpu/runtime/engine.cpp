#include "gpu/runtime/engine.hpp"

#include "gpu/runtime/launcher.hpp"
#include "gpu/runtime/transfers.hpp"

namespace gridlens {
namespace {

void addTimes(Report& report) {
    double kernelNs = 0;
    for (const Command& command : report.commands) {
        if (command.kind == Command::Kind::Upload) {
            report.uploadNs += command.duration();
        } else if (command.kind == Command::Kind::Download) {
            report.downloadNs += command.duration();
        } else if (StepReport& step = report.steps[command.step];
                   command.kind == Command::Kind::Kernel || step.plan.launches.empty()) {
            // The copy before an in-place kernel only keeps the input for the next run, and is not counted.
            step.kernelNs += command.duration();
            kernelNs += command.duration();
        }
    }
    report.kernel = Timing::of({kernelNs});
}

} // namespace

TransferMode resolveTransfer(TransferMode mode, const DeviceInfo& device) {
    if (mode != TransferMode::Auto) {
        return mode;
    }
    if (device.sharesHostMemory) {
        return TransferMode::HostPointer;
    }
    return device.type == DeviceType::Gpu ? TransferMode::Pinned : TransferMode::Pageable;
}

struct Engine::Parts {
    Parts(const DeviceInfo& info, const EngineOptions& options)
        : device(info), queue(device), programs(device, BinaryCache(options.cacheFolder)),
          launcher(device, queue, programs,
                   options.longestLaunchNs.value_or(info.type == DeviceType::Gpu ? 0.5e9 : 2e9)),
          buffers(device, queue), transfers(device, queue) {}

    std::vector<StepBuffers> assignBuffers(Job& job) {
        const std::size_t count = job.plans.size();
        const bool wrapped = job.transfer == TransferMode::HostPointer;
        if (job.target.isNull() && (job.download || wrapped)) {
            const ImageShape& shape = job.plans.back().output;
            job.target =
                job.download ? transfers.makeTarget(shape, job.transfer) : transfers.unreadTarget(shape);
        }
        if (!transfers.isResident(job.input,
                                  {wrapped ? transfers.wrapInput(job.input).buffer : buffers.input()},
                                  job.transfer)) {
            transfers.forget(); // so that an old image's buffer is freed before the new one is made
        }
        BufferSizes sizes = BufferSizes::of(job.plans);
        if (wrapped) {
            sizes.input = 0;
            sizes.results[0] = count > 2 ? sizes.results[0] : 0;
        }
        buffers.reserve(sizes);

        std::vector<StepBuffers> steps;
        cl::Buffer input = wrapped ? transfers.wrapInput(job.input).buffer : buffers.input();
        for (std::size_t step = 0; step < count; ++step) {
            const cl::Buffer output = wrapped && step + 1 == count
                                          ? transfers.wrapOutput(job.target).buffer
                                          : buffers.result(BufferSizes::resultOf(step, count));
            steps.push_back({input, output, buffers.scratch(), buffers.imageObject(job.plans[step])});
            input = output;
        }
        return steps;
    }

    void startStep(const Job& job, const StepBuffers& bound, std::size_t step) {
        const Plan& plan = job.plans[step];
        if (job.poison) {
            buffers.poison(bound.output, plan.output.storageBytes());
            if (plan.scratchBytes > 0) {
                buffers.poison(bound.scratch, plan.scratchBytes);
            }
        }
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
        if (job.coldCache && step == 0) {
            buffers.evictCaches(evictionBytes);
        }
        if (plan.launches.empty()) {
            copyInput();
        }
    }

    Report enqueue(Job& job, const Progress& progress) {
        const std::vector<StepBuffers> bound = assignBuffers(job);
        std::vector<std::vector<LaunchRegion>> regions;
        for (std::size_t step = 0; step < bound.size(); ++step) {
            for (const Launch& launch : job.plans[step].launches) {
                regions.push_back(launcher.prepare(launch, bound[step], progress));
            }
        }
        Report report{.transfer = job.transfer};
        report.zeroCopy = job.transfer == TransferMode::HostPointer && device.info.sharesHostMemory;
        const DeviceImage input{bound.front().input, job.input.shape()};
        report.inputReused = !job.forceUpload && transfers.isResident(job.input, input, job.transfer);
        if (!report.inputReused) {
            transfers.upload(job.input, input, job.transfer);
        }
        std::size_t next = 0;
        for (std::size_t step = 0; step < bound.size(); ++step) {
            const Plan& plan = job.plans[step];
            startStep(job, bound[step], step);
            for (const Launch& launch : plan.launches) {
                launcher.launch(launch, bound[step], regions[next], step,
                                progress.part(next, regions.size()));
                report.regions += regions[next].size() > 1 ? regions[next].size() : 0;
                ++next;
            }
            report.steps.push_back({.plan = plan, .bytes = plan.bytes()});
        }
        if (job.download) {
            transfers.download({bound.back().output, job.target.shape()}, job.target, job.transfer);
            report.output = job.target;
        }
        queue.flush();
        return report;
    }

    DeviceContext device;
    TimedQueue queue;
    Programs programs;
    Launcher launcher;
    Buffers buffers;
    Transfers transfers;
};

Engine::PendingRun::PendingRun(Parts& parts, Job job, Progress progress)
    : parts_(parts), job_(std::move(job)), progress_(std::move(progress)) {
    try {
        report_ = parts_.enqueue(job_, progress_);
    } catch (...) {
        parts_.queue.abandon(); // the device may still be using the job's images
        throw;
    }
}

Engine::PendingRun::~PendingRun() {
    parts_.queue.abandon();
}

Report Engine::PendingRun::wait() {
    std::optional<std::vector<Command>> commands = parts_.queue.collect();
    while (!commands) {
        job_.forceUpload = !report_.inputReused;
        report_ = parts_.enqueue(job_, progress_);
        commands = parts_.queue.collect();
    }
    report_.commands = std::move(commands.value());
    report_.clock = parts_.queue.clock();
    if (report_.clock == ClockSource::DeviceEvents && parts_.queue.timesMapsByHost() &&
        isByMapping(report_.transfer)) {
        report_.doubts.emplace_back(GRIDLENS_TEXT("Upload and download are timed by the host clock, because "
                                                  "this device's events cannot time this mode."));
    }
    report_.hostCalls = parts_.device.calls.take();
    addTimes(report_);
    return std::move(report_);
}

Engine::Engine(const DeviceInfo& device, const EngineOptions& options)
    : parts_(std::make_unique<Parts>(device, options)) {}

Engine::~Engine() = default;

const DeviceInfo& Engine::device() const {
    return parts_->device.info;
}

ClockSource Engine::clock() const {
    return parts_->queue.clock();
}

TransferMode Engine::resolve(TransferMode mode) const {
    return resolveTransfer(mode, device());
}

HostAllocator& Engine::allocator(TransferMode mode) {
    return parts_->transfers.allocator(resolveTransfer(mode, device()));
}

std::shared_ptr<HostAllocator> Engine::pinnedMemory() const {
    return parts_->transfers.pinnedMemory();
}

Engine::PendingRun Engine::submit(Job job, const Progress& progress) {
    job.transfer = resolveTransfer(job.transfer, device());
    return {*parts_, std::move(job), progress};
}

bool Engine::saveOneProgram() {
    return parts_->programs.saveOne();
}

} // namespace gridlens
