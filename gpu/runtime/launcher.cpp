#include "gpu/runtime/launcher.hpp"

#include "gpu/core/work_group.hpp"
#include "gpu/runtime/compiler_folder.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace gridlens {
namespace {

cl::NDRange range(const Size3& size, int dimensions) {
    if (dimensions == 1) {
        return {size[0]};
    }
    return dimensions == 2 ? cl::NDRange(size[0], size[1]) : cl::NDRange(size[0], size[1], size[2]);
}

std::string launchKey(const Launch& launch) {
    return launch.kernel.key() + " " + groupSizeText(launch.global()) + " " +
           (launch.local ? groupSizeText(*launch.local) : "driver") + " " +
           std::to_string(std::llround(launch.readsPerItem));
}

double itemsOf(const Size3& size) {
    return static_cast<double>(product(size));
}

std::string launchText(const Launch& launch, const LaunchRegion& region) {
    std::string text = launch.kernel.name;
    if (region.offset != Size3{}) {
        text += ", offset " + sizeLiteral(region.offset, launch.dimensions);
    }
    return text + ", global " + sizeLiteral(region.size, launch.dimensions) + ", local " +
           (launch.local ? sizeLiteral(*launch.local, launch.dimensions) : "NULL");
}

std::string argumentText(const Argument& argument, std::size_t index) {
    const std::string start = std::to_string(index) + ", " + argument.name + " = ";
    if (const Buffer* buffer = argument.buffer()) {
        constexpr std::array kinds{"input buffer", "output buffer",  "scratch buffer", "image object",
                                   "table, ",      "earlier result", "counts",         "buffer "};
        return start + kinds.at(static_cast<std::size_t>(buffer->kind)) +
               (buffer->kind == BufferKind::Table ? bytesArgument(buffer->bytes) : "") +
               (buffer->kind == BufferKind::Own ? buffer->label : "");
    }
    if (argument.sampler() != nullptr) {
        return start + "sampler";
    }
    const LocalMemory* local = argument.localMemory();
    return start + (local != nullptr ? "local memory, " + bytesArgument(local->bytes) : argument.literal());
}

} // namespace

std::vector<LaunchRegion> Launcher::prepare(const Launch& launch, const StepBuffers& buffers,
                                            const Progress& progress) {
    provideTables(launch, progress);
    if (streaming_) {
        return regionsOf(launch, streamedItemNs(launch, buffers, progress));
    }
    const std::string key = launchKey(launch);
    if (const auto found = prepared_.find(key); found != prepared_.end()) {
        return found->second;
    }
    requireCompilerFolder(device_.info);
    const cl::Kernel& kernel = bind(launch, buffers);
    progress.throwIfStopped();
    std::vector<LaunchRegion> regions = regionsOf(launch, estimateItemNs(kernel, launch, progress));
    // Warm up on the last region: PoCL compiles separately for an offset, and the estimate used none.
    enqueue(kernel, launch, regions.back(), nullptr);
    queue_.finish();
    progress.throwIfStopped();
    remember(launch, regions);
    return regions;
}

void Launcher::remember(const Launch& launch, const std::vector<LaunchRegion>& regions) {
    constexpr std::size_t mostRemembered = 4096;
    if (prepared_.size() >= mostRemembered) {
        prepared_.clear();
    }
    prepared_.emplace(launchKey(launch), regions);
}

bool Launcher::isWarm(const Launch& launch) const {
    return prepared_.contains(launchKey(launch));
}

void Launcher::launchRegion(const Launch& launch, const StepBuffers& buffers, const LaunchRegion& region) {
    enqueue(bind(launch, buffers), launch, region, nullptr);
}

void Launcher::launchUntimed(const Launch& launch, const StepBuffers& buffers, const Progress& progress) {
    provideTables(launch, progress);
    enqueue(bind(launch, buffers), launch, {.size = launch.global()}, nullptr);
}

void Launcher::provideTables(const Launch& launch, const Progress& progress) {
    for (const Argument& argument : launch.arguments) {
        if (const Buffer* buffer = argument.buffer();
            buffer != nullptr && buffer->kind == BufferKind::Table) {
            tables_.provide(*buffer, progress);
        }
    }
}

std::vector<LaunchRegion> Launcher::regionsOf(const Launch& launch, double itemNs) const {
    if (itemNs * itemsOf(launch.global()) > longestNs_) {
        return splitLaunch(launch, longestNs_ / 8 / itemNs);
    }
    return {{.size = launch.global()}};
}

double Launcher::streamedItemNs(const Launch& launch, const StepBuffers& buffers, const Progress& progress) {
    double& readNs = readNs_[launch.kernel.key() + (launch.local ? groupSizeText(*launch.local) : "")];
    if (readNs == 0) {
        readNs = estimateItemNs(bind(launch, buffers), launch, progress) / launch.readsPerItem;
    }
    return readNs * launch.readsPerItem;
}

void Launcher::launch(const Launch& launch, const StepBuffers& buffers,
                      const std::vector<LaunchRegion>& regions, std::size_t step, bool leadIn,
                      const Progress& progress) {
    const cl::Kernel& kernel = bind(launch, buffers);
    for (std::size_t i = 0; i < regions.size(); ++i) {
        queue_.record({.kind = Command::Kind::Kernel, .step = step, .name = launch.kernel.name},
                      [&](TimedQueue::Events& events) {
                          if (leadIn) {
                              enqueueLeadIn();
                          }
                          enqueue(kernel, launch, regions[i], &events.first);
                      });
        if (regions.size() > 1) {
            queue_.finish();
            progress.advance(i + 1, regions.size());
        }
    }
}

void Launcher::enqueueLeadIn() {
    if (device_.info.type != DeviceType::Gpu || queue_.clock() != ClockSource::DeviceEvents) {
        return;
    }
    constexpr std::uint32_t turns = 8000; // 47 µs on an H200
    const Launch spin{
        .kernel = {"lead_in", "common/lead_in.cl"}, .arguments = {{"turns", turns}}, .dimensions = 1};
    enqueue(bind(spin, {}), spin, {.size = spin.global()}, nullptr);
}

void Launcher::clearLocalMemory(std::size_t bytes, const cl::Buffer& counter) {
    constexpr std::size_t spareBytes = 64 << 10; // a driver may place arrays further apart than it says
    constexpr std::size_t driversOwnBytes = 64;
    constexpr std::size_t groupsPerUnit = 64;
    const DeviceInfo& device = device_.info;
    const std::size_t words =
        std::min<std::size_t>(bytes + spareBytes, device.localMemoryBytes - driversOwnBytes) / 4;
    const Size3 group{device.type == DeviceType::Gpu ? std::min<std::size_t>(64, device.maxWorkGroup) : 1, 1,
                      1};
    Launch clearing{
        .kernel = {"clear_local", "common/clear_local.cl"},
        .arguments = {{"words", LocalMemory{words * 4}}, {"count", static_cast<std::uint32_t>(words)}},
        .grid = {group[0] * groupsPerUnit * device.computeUnits, 1, 1},
        .local = group,
        .dimensions = 1};
    if (device.type == DeviceType::Cpu) {
        // Static, as all engines share a driver's threads.
        static std::atomic<std::uint32_t> stamp = 0x9E3779B9;
        clearing.kernel.name = "clear_local_of_threads";
        clearing.arguments.insert(clearing.arguments.end(),
                                  {{"stamp", ++stamp},
                                   {"reached", scratchBuffer("counter", 4)},
                                   {"threads", static_cast<std::uint32_t>(device.computeUnits)}});
    }
    enqueue(bind(clearing, {.others = {{"counter", counter}}}), clearing, {.size = clearing.global()},
            nullptr);
}

cl::Kernel& Launcher::bind(const Launch& launch, const StepBuffers& buffers) {
    cl::Kernel& kernel = programs_.kernel(launch.kernel);
    cl_uint index = 0;
    for (const Argument& argument : launch.arguments) {
        const cl::Sampler* sampler =
            argument.sampler() != nullptr ? &samplerFor(*argument.sampler()) : nullptr;
        device_.calls.check({"clSetKernelArg", argumentText(argument, index)}, [&] {
            if (const Buffer* buffer = argument.buffer()) {
                const cl::Memory& memory =
                    buffer->kind == BufferKind::Table ? tables_.buffer(*buffer) : buffers.of(*buffer);
                return kernel.setArg(index, memory);
            }
            if (sampler != nullptr) {
                return kernel.setArg(index, *sampler);
            }
            if (const LocalMemory* local = argument.localMemory()) {
                return kernel.setArg(index, cl::Local(local->bytes));
            }
            const std::string bytes = argument.bytes();
            return kernel.setArg(index, bytes.size(), bytes.data());
        });
        ++index;
    }
    return kernel;
}

const cl::Memory& StepBuffers::of(const Buffer& buffer) const {
    if (buffer.kind == BufferKind::Input || buffer.kind == BufferKind::Output) {
        return buffer.kind == BufferKind::Input ? input : output;
    }
    return others.at(buffer.name);
}

const cl::Sampler& Launcher::samplerFor(const Sampler& sampler) {
    cl::Sampler& kept = samplers_[{sampler.linear, sampler.repeats}];
    if (kept() == nullptr) {
        kept = device_.calls.create({"clCreateSampler"}, [&](cl_int* status) {
            return cl::Sampler(device_.context, sampler.repeats,
                               sampler.repeats ? CL_ADDRESS_REPEAT : CL_ADDRESS_CLAMP_TO_EDGE,
                               sampler.linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST, status);
        });
    }
    return kept;
}

/// Keeps restarting the time limit until the kernel runs. PoCL compiles for a new work-group size after the
/// launch is enqueued, and that must not count against the kernel.
void Launcher::waitForCompiler(const cl::Event& launched) {
    if (!device_.info.isPocl() || device_.info.type != DeviceType::Cpu) {
        return; // other drivers need not ever say that a kernel is running
    }
    queue_.flush();
    device_.calls.attempt({"clGetEventInfo", "until CL_RUNNING"}, [&] { // one log entry for all the polling
        while (launched.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING) {
            watch_(true);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return CL_SUCCESS;
    });
}

/// A user's kernel has the queue to itself, so that a failure or a long wait is known to be its own.
void Launcher::runUsers(const Launch& launch, const StepBuffers& buffers, std::optional<std::size_t> step,
                        bool leadIn) {
    const bool isNew = !isWarm(launch);
    if (isNew) {
        requireCompilerFolder(device_.info);
    }
    const cl::Kernel& kernel = bind(launch, buffers);
    const auto run = [&](TimedQueue::Events& events) {
        if (leadIn) {
            enqueueLeadIn();
        }
        enqueue(kernel, launch, {.size = launch.global()}, &events.first);
        if (isNew) {
            waitForCompiler(events.first);
        }
        queue_.finish();
    };
    queue_.finish();
    watch_(true);
    try {
        if (step) {
            queue_.record({.kind = Command::Kind::Kernel, .step = *step, .name = launch.kernel.name}, run);
        } else {
            TimedQueue::Events untimed;
            run(untimed);
        }
    } catch (const Error& error) {
        watch_(false);
        if (error.kind() != ErrorKind::Device) {
            throw;
        }
        throw Error(ErrorKind::Kernel,
                    Message(GRIDLENS_TEXT("The device gave up on your kernel (%1). It may read or write "
                                          "outside the image, or run for longer than the driver allows."),
                            error.status()),
                    error.status());
    }
    watch_(false);
    if (isNew) {
        remember(launch, {});
    }
}

void Launcher::enqueue(const cl::Kernel& kernel, const Launch& launch, const LaunchRegion& region,
                       cl::Event* event) {
    constexpr const char* call = "clEnqueueNDRangeKernel";
    const int dimensions = launch.dimensions;
    const cl_int status = device_.calls.attempt({call, launchText(launch, region)}, [&] {
        return queue_.queue().enqueueNDRangeKernel(
            kernel, region.offset == Size3{} ? cl::NullRange : range(region.offset, dimensions),
            range(region.size, dimensions), launch.local ? range(*launch.local, dimensions) : cl::NullRange,
            nullptr, event);
    });
    if (status == CL_SUCCESS) {
        return;
    }
    // NVIDIA understates a kernel's work-group limit, so it is only asked for after a refused launch.
    std::size_t limit = device_.info.maxWorkGroup;
    device_.calls.attempt({"clGetKernelWorkGroupInfo", "CL_KERNEL_WORK_GROUP_SIZE"}, [&] {
        return kernel.getWorkGroupInfo(device_.device, CL_KERNEL_WORK_GROUP_SIZE, &limit);
    });
    if ((status == CL_INVALID_WORK_GROUP_SIZE || status == CL_OUT_OF_RESOURCES) && launch.local &&
        product(*launch.local) > limit) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("The device refused a work-group of %1: its limit for the kernel %2 is %3 "
                                  "work-items."),
                    groupSizeText(*launch.local), launch.kernel.name, limit),
            statusName(status));
    }
    throw callError(call, status);
}

/// Estimates one work-item's time by timing ever larger regions. Returns 0 if the launch is surely short.
double Launcher::estimateItemNs(const cl::Kernel& kernel, const Launch& launch, const Progress& progress) {
    // Pessimistic speeds: a small GPU's, or else that of a simulator or a CPU with a bad work-group size.
    const double readsPerNs = device_.info.type == DeviceType::Gpu ? 2 : 0.05;
    const double surelyShortItems = longestNs_ * readsPerNs / launch.readsPerItem;
    const double allItems = itemsOf(launch.global());
    if (allItems <= surelyShortItems) {
        return 0;
    }
    double items = surelyShortItems / 16;
    timeRegion(kernel, launch, firstRegion(launch, items));
    for (;; items *= 4) {
        const LaunchRegion region = firstRegion(launch, items);
        const double nanoseconds = timeRegion(kernel, launch, region);
        if (nanoseconds >= longestNs_ / 64 || region.size == launch.global()) {
            return nanoseconds / itemsOf(region.size);
        }
        progress.throwIfStopped();
    }
}

double Launcher::timeRegion(const cl::Kernel& kernel, const Launch& launch, const LaunchRegion& region) {
    for (;;) {
        queue_.record({},
                      [&](TimedQueue::Events& events) { enqueue(kernel, launch, region, &events.first); });
        if (const auto commands = queue_.collect()) {
            return commands->back().duration();
        }
    }
}

} // namespace gridlens
