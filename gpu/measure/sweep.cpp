#include "gpu/measure/sweep.hpp"

#include "gpu/base/text.hpp"
#include "gpu/measure/attempt.hpp"
#include "gpu/measure/estimate.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/run/contenders.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

constexpr double dropRatio = 3;
/// Up to this time even a slow cell runs whole, so that its figure is measured and not extrapolated.
constexpr double cheapNs = 10e6;
constexpr int lapsForAnInterval = 6;
constexpr std::size_t fewestRaced = 5;

void drop(SweepCell& cell) {
    cell.state = ResultState::Dropped;
    cell.kernel = {.median = cell.kernel.median};
}

void glanceAt(SweepCell& cell, const SweepProbes& probes, double& bestNs) {
    const double limitNs = dropRatio * bestNs;
    double time = probes.estimateNs(cell.workGroup, std::max(limitNs, cheapNs));
    // A second run, so that one pause of the host does not drop a good size.
    if (time > 1.25 * bestNs && time <= std::max(2 * limitNs, cheapNs)) {
        time = std::min(time, probes.runNs(cell.workGroup));
    }
    bestNs = std::min(bestNs, time);
    cell.state = ResultState::Measured;
    cell.kernel = Timing::of({time});
    if (time > limitNs) {
        drop(cell);
    }
}

/// The cells to time in turns: the fastest that the budget allows, and the driver's. The others are dropped.
std::vector<SweepCell*> chooseRacers(Sweep& sweep, std::vector<SweepCell*> cells, double budgetNs) {
    std::erase_if(cells, [](const SweepCell* cell) { return cell->state == ResultState::Unavailable; });
    std::erase(cells, &sweep.driver);
    std::ranges::sort(cells, {}, [](const SweepCell* cell) { return std::pair(cell->kernel.median, cell); });
    std::vector<SweepCell*> racers;
    double costNs = 0;
    for (SweepCell* cell : cells) {
        const double time = cell->kernel.median;
        costNs += (1 + lapsForAnInterval) * time; // with the warm-up
        const bool affordable = racers.size() < fewestRaced || costNs <= budgetNs;
        if (affordable && time <= dropRatio * cells.front()->kernel.median) {
            cell->state = ResultState::Measured;
            racers.push_back(cell);
        } else {
            drop(*cell);
        }
    }
    if (sweep.driver.state == ResultState::Measured) {
        racers.push_back(&sweep.driver);
    }
    return racers;
}

/// The request for the first band, cut down to its top left corner if a hundred runs would take too long.
Request affordablePart(Engine& engine, const Request& whole, const Progress& progress) {
    constexpr double longestNs = 100e6;
    constexpr double partNs = 30e6;
    constexpr int shortestSide = 64;
    const Band band = cutBands(whole.steps, whole.input.shape(), engine.device()).front();
    Request request = bandRequest(engine, whole, band);
    const auto estimate = [&] { return estimateTime(engine, request, longestNs, progress); };
    double wholeNs = estimate();
    if (wholeNs > longestNs) {
        wholeNs = std::min(wholeNs, estimate()); // the host may have paused
    }
    if (wholeNs <= longestNs) {
        return request;
    }
    const Region& shape = holdsUserKernel(whole.steps) ? band.source : band.target;
    const double pixels = partNs / wholeNs * shape.width * shape.height * shape.depth;
    if (pixels < shortestSide * shortestSide) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("One run takes about %1, which is too slow for a sweep even on a "
                                          "part of the image. Choose a faster variant or smaller values."),
                            formatDuration(wholeNs)));
    }
    const auto side = [](double wanted, int most) {
        return static_cast<int>(std::clamp<double>(wanted, 1, most));
    };
    Region part;
    part.width = side(std::max(std::sqrt(pixels), pixels / shape.height), shape.width);
    part.height = side(pixels / part.width, shape.height);
    part.depth = side(pixels / part.width / part.height, shape.depth);
    if (holdsUserKernel(whole.steps)) { // it may read any pixel, so it gets the corner as its whole image
        request.input = crop(whole.input, part, engine.allocator(request.options.transfer));
        request.steps = whole.steps;
        return request;
    }
    return bandRequest(engine, whole, bandFor(whole.steps, whole.input.shape(), part));
}

/// The picture that a user's kernel must make in every size, or null if it makes another each time.
HostImage repeatablePicture(Engine& engine, const Request& request, const Progress& progress) {
    const HostImage picture = execute(engine, request, progress).output;
    return identical(picture, execute(engine, request, progress).output) ? picture : HostImage();
}

} // namespace

std::vector<SweepCell> sweepCells(const DeviceInfo& device, bool oneDimensional,
                                  const std::vector<WorkGroup>& added) {
    const std::size_t widest = std::min(device.maxWorkItems[0], device.maxWorkGroup);
    const std::size_t tallest = oneDimensional ? 1 : std::min(device.maxWorkItems[1], device.maxWorkGroup);
    std::vector<SweepCell> cells;
    for (std::size_t y = 1; y <= tallest; y *= 2) {
        for (std::size_t x = 1; x <= widest; x *= 2) {
            cells.push_back({WorkGroup::fixed(x, y)});
        }
    }
    for (WorkGroup group : added) {
        // Else it is refused in the form that was typed.
        if (oneDimensional && product(group.size) <= device.maxWorkGroup) {
            group.size = {product(group.size), 1, 1};
        }
        if (group.mode == WorkGroup::Mode::Fixed &&
            std::ranges::count(cells, group, &SweepCell::workGroup) == 0) {
            cells.push_back({.workGroup = group, .added = true});
        }
    }
    return cells;
}

void measureCells(Sweep& sweep, const SweepProbes& probes, const Progress& progress,
                  const Partial<Sweep>& partial) {
    const Partial<Sweep> show = throttled(partial);
    show(sweep);
    std::vector<SweepCell*> cells{&sweep.driver};
    for (SweepCell& cell : sweep.cells) {
        if (cell.state == ResultState::Waiting) {
            cells.push_back(&cell);
        }
    }
    double bestNs = probes.usualNs;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        progress.advance(3 * i, 4 * cells.size());
        attemptFor(*cells[i], [&] { glanceAt(*cells[i], probes, bestNs); });
        show(sweep);
    }

    const std::vector<SweepCell*> racers = chooseRacers(sweep, cells, probes.budgetNs);
    if (racers.empty()) {
        return;
    }
    std::vector<TimedRun> laps;
    laps.reserve(racers.size());
    for (SweepCell* cell : racers) {
        laps.emplace_back([&probes, cell] {
            std::optional<double> time;
            attemptFor(*cell, [&] { time = probes.runNs(cell->workGroup); });
            return time;
        });
    }
    laps.insert(laps.end(), probes.floor.begin(), probes.floor.end());
    const Repeats repeats{.budgetNs = probes.budgetNs / static_cast<double>(laps.size()),
                          .least = lapsForAnInterval};
    const auto afterTurn = [&](std::size_t entrant, const Timing& time) {
        if (entrant < racers.size()) {
            racers[entrant]->kernel = time;
            show(sweep);
        }
    };
    const std::vector<Timing> times = timeInTurns(laps, repeats, progress.part(3, 4), afterTurn);
    for (std::size_t i = 0; i < racers.size(); ++i) {
        racers[i]->kernel = times[i];
    }
    if (!probes.floor.empty()) {
        sweep.floorNs = fasterCopy(times[racers.size()], times.back()).median;
    }
}

Sweep sweepGroups(Engine& engine, const Request& request, const std::string& variant,
                  const std::vector<WorkGroup>& added, const Progress& progress,
                  const Partial<Sweep>& partial) {
    const DeviceInfo& device = engine.device();
    const Progress stopOnly{.stop = progress.stop};
    Request usual = request;
    usual.steps = {{onlyStep(request).operation, onlyStep(request).values, variant}};
    usual.steps[0].lacksGuard = onlyStep(request).lacksGuard;
    if (holdsUserKernel(usual.steps) && onlyStep(request).workGroup.mode == WorkGroup::Mode::Fixed) {
        usual.steps[0].workGroup = onlyStep(request).workGroup; // the size that the kernel was written for
    }
    // The variant that `auto` picks may depend on the size, and a sweep must time only one.
    usual.steps[0].variant = planStep(usual.steps[0], usual.input.shape(), device).variant;
    usual = affordablePart(engine, usual, stopOnly);
    const Report first = execute(engine, withTransfers(usual, false, false), stopOnly);

    Sweep sweep{.conditions = conditionsOf(request, device), .bytes = first.bytes()};
    Conditions& conditions = sweep.conditions;
    learnFrom(first, conditions);
    conditions.ran[0].workGroup = {};
    if (usual.steps[0].band || usual.input.shape() != request.input.shape()) {
        conditions.image = ImageIdentity::of(usual.input, {});
        conditions.image.name = request.inputName;
        conditions.notes.emplace_back(
            GRIDLENS_TEXT("The whole image would take too long or too much memory, so the times are for a "
                          "part of %1 pixels."),
            usual.input.shape().sizeText());
    }
    sweep.oneDimensional = std::ranges::all_of(first.steps[0].plan.launches,
                                               [](const Launch& launch) {
                                                   return launch.dimensions == 1 || launch.hasOwnGroup;
                                               }) &&
                           std::ranges::count(first.steps[0].plan.launches, 1, &Launch::dimensions) > 0;
    sweep.cells = sweepCells(device, sweep.oneDimensional, added);

    const auto requestFor = [&](const WorkGroup& group) {
        Request sized = usual;
        sized.steps[0].workGroup = group;
        return sized;
    };
    for (SweepCell& cell : sweep.cells) {
        attemptFor(cell, [&] { planFor(engine, requestFor(cell.workGroup).steps, usual.input.shape()); });
    }
    // A kernel that assumes one size may do less work in another, and would win with a wrong picture.
    const bool byUser = holdsUserKernel(usual.steps);
    const HostImage expected = byUser ? repeatablePicture(engine, usual, stopOnly) : HostImage();
    if (byUser && expected.isNull()) {
        conditions.notes.emplace_back(
            GRIDLENS_TEXT("The kernel makes other pixels each time it runs, so no work-group size can be "
                          "checked. It may have a race."));
    }
    const std::string checkedSize = groupOf(first.steps[0].plan).text();
    bool dependsOnSize = false;
    const SweepProbes probes{
        .estimateNs =
            [&](const WorkGroup& group, double limitNs) {
                const double time = estimateTime(engine, requestFor(group), limitNs, stopOnly);
                if (!expected.isNull() && time <= 2 * limitNs &&
                    !identical(expected, execute(engine, requestFor(group), stopOnly).output)) {
                    dependsOnSize = true;
                    throw Error(
                        ErrorKind::Unavailable,
                        Message(GRIDLENS_TEXT("Your kernel makes another picture in this size than in %1."),
                                checkedSize));
                }
                return time;
            },
        .runNs = [&](const WorkGroup& group) { return *timedRunOf(engine, requestFor(group), stopOnly)(); },
        .floor = floorRuns(engine, usual, stopOnly),
        .usualNs = first.kernel.median,
        .budgetNs = std::clamp(700 * first.kernel.median, 0.7e9, 5e9)};
    measureCells(sweep, probes, progress, partial);
    if (dependsOnSize && usual.steps[0].workGroup.mode != WorkGroup::Mode::Fixed) {
        conditions.notes.emplace_back(
            GRIDLENS_TEXT("Your kernel's picture depends on the work-group size, and that of %1 was taken as "
                          "right. If it was written for another size, choose that one first."),
            checkedSize);
    }
    if (const SweepCell* best = sweep.best()) {
        std::ranges::copy(notesOnTiming(best->kernel, device.timerResolutionNs),
                          std::back_inserter(conditions.notes));
    }
    return sweep;
}

} // namespace gridlens
