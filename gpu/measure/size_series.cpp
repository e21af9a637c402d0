#include "gpu/measure/size_series.hpp"

#include "gpu/measure/host_run.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/samples/noise.hpp"
#include "gpu/verify/noise_images.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr int firstSide = 16;
constexpr std::size_t largestImageBytes = 256 << 20;
/// The device or the host stops after a time this long, since the next size takes four times as long.
constexpr double slowNs = 100e6;
constexpr double lineBudgetNs = 80e6; ///< for each of a SizePoint's three timings

std::vector<SizePoint> pointsThatFit(const Request& request, const DeviceInfo& device, int longestSide) {
    std::vector<SizePoint> points;
    for (int side = firstSide; side <= longestSide; side *= 2) {
        const ImageShape shape{side, side, 1, request.input.shape().format};
        try {
            if (shape.storageBytes() > largestImageBytes ||
                !fitsDevice(planSteps(withNoiseImages(
                                          stepsOnSize(request.steps, request.input.shape(), shape), shape),
                                      shape, device),
                            device)) {
                break;
            }
            points.push_back({shape});
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Unavailable) {
                throw;
            }
        }
    }
    if (points.empty()) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("The device can run these steps on no size of the series.")));
    }
    return points;
}

/// Times from queueing the upload to the end of the download. On small images, most of that is the gaps
/// between commands.
TimedRun timedRoundTrip(Engine& engine, Request request, const Progress& progress) {
    request.options.coldCache = false; // emptying the caches would fall inside the span
    return [&engine, request, progress, target = HostImage()]() mutable {
        const Report report = execute(engine, withTransfers(request, true, true), progress, target);
        target = report.output;
        auto spanNs = static_cast<double>(commandsFromZero(report.commands).back().end);
        for (const Command& command : report.commands) {
            spanNs -= command.kind == Command::Kind::Copy && report.steps[command.step].plan.byUser()
                          ? command.duration()
                          : 0;
        }
        return spanNs;
    };
}

void measurePoint(Engine& engine, Request request, SizePoint& point, bool onDevice, bool onHost,
                  const Progress& progress) {
    const Progress stopOnly{.stop = progress.stop};
    request.steps =
        withNoiseImages(stepsOnSize(request.steps, request.input.shape(), point.shape), point.shape);
    request.input = HostImage(point.shape, engine.allocator(request.options.transfer));
    paintNoise(request.input, 1, stopOnly);
    std::vector<TimedRun> laps;
    if (onDevice) {
        laps = {timedRunOf(engine, request, stopOnly), timedRoundTrip(engine, request, stopOnly)};
    }
    std::optional<HostRun> host;
    if (onHost) {
        host.emplace(request);
        laps.emplace_back([&] { return host->runNs(progress.stop); });
    }
    const std::vector<Timing> times = timeInTurns(laps, {.budgetNs = lineBudgetNs, .least = 3}, progress);
    if (onDevice) {
        point.kernel = times[0];
        point.roundTrip = times[1];
    }
    if (onHost) {
        point.host = times.back();
    }
}

} // namespace

SizeSeries measureSizes(Engine& engine, const Request& request, const std::vector<Step>& resolved,
                        const Progress& progress, const Partial<SizeSeries>& partial, int longestSide) {
    const DeviceInfo& device = engine.device();
    SizeSeries series{conditionsOf(request, device)};
    Conditions& conditions = series.conditions;
    Request pinned = request;
    pinned.steps = resolved;
    const std::vector<Plan> plans = planSteps(resolved, request.input.shape(), device);
    for (std::size_t i = 0; i < plans.size(); ++i) {
        conditions.ran[i].variant = pinned.steps[i].variant = plans[i].variant;
        conditions.ran[i].workGroup = resolved[i].workGroup;
    }
    series.points = pointsThatFit(pinned, device, longestSide);
    // The identity ignores the input's size, so that series from any images of one format are like for like.
    conditions.image = {"sample:noise", series.points.front().shape, "sample:noise"};
    conditions.transfer = resolveTransfer(request.options.transfer, engine.device());
    conditions.clock = engine.clock();
    conditions.notes = Report{.clock = conditions.clock}.notes();

    const Partial<SizeSeries> show = throttled(partial);
    bool onDevice = true;
    bool onHost = haveReferences(request.steps);
    std::size_t done = 0;
    Timing largest;
    for (; done < series.points.size() && (onDevice || onHost); ++done) {
        show(series);
        SizePoint& point = series.points[done];
        measurePoint(engine, pinned, point, onDevice, onHost, progress.part(done, series.points.size()));
        largest = onDevice ? point.kernel : largest;
        onDevice = onDevice && point.roundTrip.median < slowNs;
        onHost = onHost && point.host.median < slowNs;
    }
    series.points.resize(done);
    std::ranges::copy(notesOnTiming(largest, device.timerResolutionNs), std::back_inserter(conditions.notes));
    return series;
}

} // namespace gridlens
