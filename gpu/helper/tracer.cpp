#include "gpu/helper/tracer.hpp"

#include "gpu/helper/kernel_check.hpp"
#include "gpu/helper/trace_job.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/platform/folders.hpp"

#include "gpu/core/pipeline.hpp"
#include <algorithm>
#include <chrono>

namespace gridlens {
namespace {

std::vector<std::string> simulatorCommand() {
    std::vector<std::string> command = oclgrindCommand("--plugins");
    const std::filesystem::path plugin = ownPart(tracePluginFile);
    if (std::error_code ignored; !exists(plugin, ignored)) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT(
                "This Gridlens was built without Oclgrind's headers, so it cannot trace. On Debian and "
                "Ubuntu: sudo apt install liboclgrind-dev, and build again.")));
    }
    command.push_back(plugin.string());
    return command;
}

/// The global id of the work-item that lies as far into the grid as a pixel does into an image.
Size3 itemNear(const Launch& launch, const ImageShape& image, const Region& pixel) {
    const auto scaled = [](double place, double length, std::size_t items) {
        return std::min(static_cast<std::size_t>((place + 0.01) / length * static_cast<double>(items)),
                        items - 1);
    };
    const double rows = 1.0 * image.height * image.depth;
    const double row = 1.0 * pixel.z * image.height + pixel.y;
    const Size3& needed = launch.needed;
    if (launch.dimensions == 1 && needed[1] == 1) {
        // Many such grids give each row whole work-groups, and a built-in one counts a row's padding too.
        const double width = launch.byUser
                                 ? image.width
                                 : 1.0 * static_cast<double>(image.pitchBytes()) / image.format.pixelBytes();
        return {scaled(row * width + pixel.x, rows * width, needed[0]), 0, 0};
    }
    if (launch.dimensions == 1) {
        return {scaled(row, rows, needed[1]) * launch.grid[0] + scaled(pixel.x, image.width, needed[0]), 0,
                0};
    }
    if (!launch.liesOnResult) {
        return {scaled(pixel.x, image.width, needed[0]), scaled(pixel.y, image.height, needed[1]),
                scaled(pixel.z, image.depth, needed[2])};
    }
    const Size3 each = launch.groupMakesItem ? *launch.local : Size3{1, 1, 1};
    return {
        std::min(static_cast<std::size_t>(pixel.x) * image.format.pixelBytes() * each[0] / launch.item.bytes,
                 needed[0] - 1),
        std::min(pixel.y * each[1] / launch.item.rows, needed[1] - 1), pixel.z * each[2]};
}

/// The first pixel of the result that the traced work-item writes.
std::optional<Region> pixelWrittenIn(const TraceResult& result) {
    const ImageShape& shape = result.plan.output;
    for (const Access& access : result.trace.itemAccesses) {
        if (access.writes && access.buffer == BufferKind::Output) {
            const std::size_t row = access.offset / shape.pitchBytes();
            return Region{static_cast<int>(access.offset % shape.pitchBytes() / shape.format.pixelBytes()),
                          static_cast<int>(row % shape.height), static_cast<int>(row / shape.height)};
        }
    }
    return std::nullopt;
}

} // namespace

void Tracer::prepare(Runner& runner, const Request& request, std::size_t launch, const Progress& progress) {
    if (!simulator_) {
        simulator_.emplace(log_, simulatorCommand());
    }
    device_ = runner.device();
    if (model_ == Model::PlainGpu) {
        device_.type = DeviceType::Gpu;
        device_.warpWidth = 32;
    }
    resolved_ = withInputOpened(request);
    resolved_.steps = runner.resolve(resolved_, progress);
    plan_ = planStep(onlyStep(resolved_), request.input.shape(), device_);
    if (launch >= plan_.launches.size()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("The step's launches are numbered from 1 to %1."),
                                              plan_.launches.size()));
    }
    if (!plan_.launches[launch].local) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT(
                        "A trace needs a work-group size, and the driver does not tell which it chooses.")));
    }
    const std::string key = std::to_string(launch) + " " + std::to_string(device_.index) +
                            request.input.contentKey() + plan_.key();
    if (std::exchange(key_, {}) != key) {
        state_ = runner.launchState(resolved_, launch, progress);
    }
    key_ = key;
}

TraceResult Tracer::simulate(const TracePlace& place, const Progress& progress,
                             const Partial<TraceResult>& partial) {
    const auto resultOf = [&](const helper::Packet& packet) {
        std::vector<SourceProblem> problems = findingsIn(log_.str());
        std::erase_if(problems, [](const SourceProblem& problem) { return problem.line == 0; });
        return TraceResult{plan_, place, state_.resources, helper::Reader(packet).take<Trace>(), problems};
    };
    const auto passOn = [&](const helper::Packet& soFar) {
        if (partial) {
            partial(resultOf(soFar));
        }
    };
    log_.str({});
    TraceResult result = resultOf(
        simulator_->ask({helper::pack(helper::Topic::Trace, device_, resolved_, state_.buffers, place),
                         resolved_.options.timeLimit, passOn},
                        progress));
    if (result.trace.isComplete) {
        throwIfOclgrindFailed(log_.str());
    }
    return result;
}

TraceResult Tracer::traceItem(Runner& runner, const Request& request, const TracePlace& place,
                              const Progress& progress, const Partial<TraceResult>& partial) {
    prepare(runner, request, place.launch, progress);
    const Launch& launch = plan_.launches[place.launch];
    if (!std::ranges::equal(place.item, launch.global(), std::less())) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("There is no work-item %1 in a launch of %2."),
                                              sizeLiteral(place.item, place.item[2] > 0 ? 3 : 2),
                                              sizeLiteral(launch.global(), launch.dimensions)));
    }
    return simulate(place, progress, partial);
}

TraceResult Tracer::tracePixel(Runner& runner, const Request& request, std::size_t launch,
                               const Region& pixel, const Progress& progress,
                               const Partial<TraceResult>& partial) {
    prepare(runner, request, launch, progress);
    const Launch& traced = plan_.launches[launch];
    const ImageShape& shape = plan_.output;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    TraceResult first = simulate({launch, itemNear(traced, shape, pixel), pixel}, progress, partial);
    // A kernel that transposes has its grid on the input. One that mirrors undoes itself, so the writer of
    // the pixel lies where the first work-item has written.
    Launch turned = traced;
    turned.liesOnResult = false;
    std::vector<Size3> others{itemNear(turned, {shape.height, shape.width, shape.depth, shape.format},
                                       {pixel.y, pixel.x, pixel.z})};
    if (const std::optional<Region> written = pixelWrittenIn(first)) {
        others.push_back(itemNear(traced, shape, *written));
    }
    const bool hasOutput = std::ranges::any_of(traced.arguments, [](const Argument& argument) {
        return argument.buffer() != nullptr &&
               (argument.buffer()->kind == BufferKind::Output || argument.buffer()->label == "output");
    });
    TraceResult found = first;
    while (hasOutput && !found.trace.writer && !others.empty() &&
           std::chrono::steady_clock::now() < deadline) {
        found = simulate({launch, others.back(), pixel}, progress, {});
        others.pop_back();
    }
    if (!found.trace.writer) {
        return first;
    }
    const Size3 writer = itemOfSameGroup(found.place.item, *traced.local, *found.trace.writer);
    return writer == found.place.item || !found.trace.isComplete
               ? found
               : simulate({launch, writer, pixel}, progress, partial);
}

} // namespace gridlens
