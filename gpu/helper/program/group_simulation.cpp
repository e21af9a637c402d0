#include "gpu/helper/program/group_simulation.hpp"

#include "gpu/helper/trace_job.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/user_kernel/kernel_headers.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/free_memory.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/runtime/engine.hpp"
#include "gpu/runtime/program_text.hpp"
#include "kernels/embedded_kernels.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <set>

namespace gridlens::helper {
namespace {

/// The launch's buffers in this process, as they are when the launch starts.
class HostBuffers {
public:
    HostBuffers(const Plan& plan, const SimulationOrder& order, const Progress& progress)
        : plan_(plan), order_(order), progress_(progress) {
        const Launch& launch = plan.launches.at(order.place.launch);
        const Plan alone{.launches = {launch}};
        for (const BufferCopy& copy : plan.before) {
            if (std::ranges::count(alone.buffers(BufferKind::Own), copy.to.name, &Buffer::name) > 0 &&
                !order.buffers.contains(copy.to.name)) {
                perform(copy);
            }
        }
        for (const BufferCopy& copy : launch.before) {
            perform(copy);
        }
    }

    std::size_t bytesOf(const Buffer& buffer) const {
        if (buffer.kind == BufferKind::Input || buffer.kind == BufferKind::Output) {
            return (buffer.kind == BufferKind::Input ? plan_.input : plan_.output).storageBytes();
        }
        return buffer.bytes;
    }

    std::byte* memoryOf(const Buffer& buffer) {
        const HostImage& input = order_.request.input;
        if (buffer.kind == BufferKind::Input) {
            return const_cast<std::byte*>(
                input.row(0)); // only built-in kernels get it, and they only read it
        }
        std::shared_ptr<std::byte>& held = held_[buffer.name];
        if (held) {
            return held.get();
        }
        const std::size_t bytes = bytesOf(buffer);
        requireHostMemory(bytes);
        held.reset(static_cast<std::byte*>(std::calloc(bytes, 1)), std::free); // untouched zeros cost nothing
        if (!held) {
            throw std::bad_alloc();
        }
        if (const auto given = order_.buffers.find(buffer.name); given != order_.buffers.end()) {
            std::memcpy(held.get(), given->second.row(0), bytes);
        } else if (buffer.kind == BufferKind::Output && plan_.startsAsCopy) {
            std::memcpy(held.get(), input.row(0), bytes);
        } else if (buffer.fill) {
            buffer.fill(held.get(), progress_);
        }
        return held.get();
    }

private:
    /// Does on the host what Buffers::perform does on a device. An image object's rows are packed here.
    void perform(const BufferCopy& copy) {
        std::byte* to = memoryOf(copy.to);
        if (!copy.from) {
            return;
        }
        const std::byte* from = memoryOf(*copy.from);
        const ImageShape& shape = copy.to.shape;
        if (copy.to.pitch == 0) {
            std::memcpy(to, from,
                        copy.way() == BufferCopy::Way::ToImage ? shape.imageBytes() : copy.to.bytes);
            return;
        }
        const bool addsAlpha = copy.way() == BufferCopy::Way::Channels;
        const std::size_t sampleBytes = shape.format.sampleBytes();
        const std::string opaque =
            NumberType{shape.format.isFloat() ? NumberType::Kind::Float : NumberType::Kind::Unsigned,
                       sampleBytes}
                .encode({shape.format.white()});
        for (int row = 0; row < shape.height * shape.depth;
             ++row, from += copy.from->pitch, to += copy.to.pitch) {
            for (std::size_t x = 0; addsAlpha && std::cmp_less(x, shape.width); ++x) {
                std::memcpy(to + 4 * x * sampleBytes, from + 3 * x * sampleBytes, 3 * sampleBytes);
                std::memcpy(to + (4 * x + 3) * sampleBytes, opaque.data(), sampleBytes);
            }
            std::memcpy(to, from, addsAlpha ? 0 : shape.rowBytes());
        }
    }

    const Plan& plan_;
    const SimulationOrder& order_;
    const Progress& progress_;
    std::map<std::string, std::shared_ptr<std::byte>> held_;
};

/// Tells what an offset into one of a launch's buffers means.
class Locator {
public:
    Locator(const Plan& plan, const std::optional<Region>& pixel) : plan_(plan), pixel_(pixel) {}

    void add(const Buffer& buffer, const void* memory) {
        const std::map<std::string, BufferKind> roles{{"input", BufferKind::Input},
                                                      {"output", BufferKind::Output}};
        const auto named = roles.find(buffer.label);
        BufferKind role = buffer.label.empty() ? buffer.kind : BufferKind::Scratch;
        role = named != roles.end() ? named->second : role;
        // Buffers of one role lie one after another, as Access says of tables.
        if (entries_.emplace(memory, Entry{buffer, role, ends_[role]}).second && role != BufferKind::Input &&
            role != BufferKind::Output) {
            ends_[role] += roundUp(buffer.bytes, 128);
        }
    }

    std::optional<TraceJob::Located> operator()(const void* memory, std::size_t offset,
                                                std::size_t bytes) const {
        const auto found = entries_.find(memory);
        if (found == entries_.end()) {
            return std::nullopt;
        }
        const auto& [buffer, role, start] = found->second;
        const Access access{
            .buffer = role, .offset = start + offset, .bytes = static_cast<std::uint32_t>(bytes)};
        TraceJob::Located located{access, access, buffer.kind == BufferKind::ImageObject};
        if (role == BufferKind::Scratch ||
            (buffer.pitch == 0 && !located.isImageObject && role != BufferKind::Output)) {
            return located;
        }
        ImageShape image = role == BufferKind::Input ? plan_.input : plan_.output;
        image = role == BufferKind::ImageObject ? buffer.shape : image;
        const std::size_t pixelBytes = image.format.pixelBytes();
        const auto inImage = [&](std::size_t byte) -> std::size_t {
            if (located.isImageObject) {
                const std::size_t pixel = byte / buffer.shape.format.pixelBytes();
                return pixel / image.width * image.pitchBytes() + pixel % image.width * pixelBytes +
                       std::min(byte % buffer.shape.format.pixelBytes(), pixelBytes - 1);
            }
            return buffer.pitch == 0 ? byte
                                     : byte / buffer.pitch * image.pitchBytes() +
                                           std::min(byte % buffer.pitch, image.pitchBytes() - 1);
        };
        Access& placed = located.inImage;
        placed.offset = inImage(offset);
        placed.bytes = static_cast<std::uint32_t>(inImage(offset + bytes - 1) + 1 - placed.offset);
        if (pixel_ && role == BufferKind::Output) {
            const std::size_t first =
                pixel_->z * image.sliceBytes() + pixel_->y * image.pitchBytes() + pixel_->x * pixelBytes;
            located.isWatched = placed.offset < first + pixelBytes && first < placed.offset + placed.bytes;
        }
        return located;
    }

private:
    struct Entry {
        Buffer buffer;
        BufferKind role;
        std::size_t start;
    };

    const Plan& plan_;
    std::optional<Region> pixel_;
    std::map<const void*, Entry> entries_;
    std::map<BufferKind, std::size_t> ends_;
};

/// The kernel's text, in which the lines of its own file are those that the editor shows.
std::string tracedText(const KernelSource& source) {
    std::set<std::string> included;
    const HeaderReader embedded = [&](const std::string& path) -> std::optional<std::string> {
        const std::string_view text = embeddedKernelFile(path);
        return text.empty() ? std::nullopt
                            : std::optional<std::string>(included.insert(path).second ? text : "");
    };
    return std::string(embeddedKernelFile("common/trace.cl")) + "\n#line 1 \"" + std::string(tracedFile) +
           "\"\n" + (source.text.empty() ? withHeaders(mainText(source), embedded) : source.text);
}

} // namespace

Trace simulateGroup(Engine& simulator, const SimulationOrder& order, const Progress& progress,
                    const Partial<Trace>& partial) {
    const Plan plan = planStep(onlyStep(order.request), order.request.input.shape(), order.device);
    Launch launch = plan.launches.at(order.place.launch);
    HostBuffers buffers(plan, order, progress);
    Locator locator(plan, order.place.pixel);
    std::map<std::string, std::byte*> memory;
    for (Argument& argument : launch.arguments) {
        if (auto* buffer = std::get_if<Buffer>(&argument.value)) {
            locator.add(*buffer, memory[buffer->name] = buffers.memoryOf(*buffer));
            buffer->bytes = buffers.bytesOf(*buffer);
            buffer->kind = buffer->kind == BufferKind::ImageObject ? buffer->kind : BufferKind::Own;
        }
    }

    const Size3 local = launch.local.value();
    const Size3 global = launch.global();
    std::size_t group = 0;
    launch.kernel.text = tracedText(launch.kernel);
    launch.kernel.templateFile.clear();
    launch.kernel.defines.push_back(define("TRACE_DIMENSIONS", launch.dimensions));
    for (std::size_t axis = 3; axis-- > 0;) {
        launch.kernel.defines.push_back(define(std::string("TRACE_LOCAL_") + "XYZ"[axis], local[axis]));
        launch.kernel.defines.push_back(
            define(std::string("TRACE_GROUPS_") + "XYZ"[axis], global[axis] / local[axis]));
        group = group * (global[axis] / local[axis]) + order.place.item[axis] / local[axis];
    }

    // Only through a barrier can the other warps matter, so without one they need not run.
    const std::size_t number = numberInGroup(order.place.item, local);
    const std::size_t width = std::clamp(order.device.warpWidth, 1U, 64U);
    const std::size_t firstLane = number / width * width;
    const std::size_t lanes = std::min(width, product(local) - firstLane);
    const bool runsGroup = hasBarrier(launch.kernel.text);
    const std::size_t first = runsGroup ? 0 : firstLane;
    launch.local = {runsGroup ? product(local) : lanes, 1, 1};
    launch.dimensions = 2;

    simulator.limitsOf(launch); // builds it, before the clock starts
    const auto start = std::chrono::steady_clock::now();
    double nextPartial = 0.7;
    const auto goesOn = [&](const std::function<Trace()>& soFar) {
        const double seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (seconds > nextPartial) {
            nextPartial *= 4;
            partial(soFar());
        }
        return seconds < order.request.options.timeLimit && !progress.stop.stop_requested();
    };
    TraceJob job{firstLane - first, static_cast<int>(lanes), static_cast<int>(number - firstLane),
                 std::cref(locator), goesOn};
    const std::shared_ptr<TraceJob*> known(
        static_cast<TraceJob**>(const_cast<void*>(loadFromModule(tracePluginFile, traceJobSymbol))),
        [](TraceJob** pointer) { *pointer = nullptr; });
    *known = &job;
    simulator.runInHostMemory(launch, {{first, group, 0}, *launch.local}, memory);
    progress.throwIfStopped();

    return std::move(job.result);
}

} // namespace gridlens::helper
