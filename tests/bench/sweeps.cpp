#include "tests/bench/sweeps.hpp"

#include "gpu/operations/step_text.hpp"
#include "gpu/samples/samples.hpp"
#include "tests/bench/markdown.hpp"

namespace gridlens::bench {
namespace {

std::size_t countOf(const Sweep& sweep, ResultState state) {
    return std::ranges::count(sweep.cells, state, &SweepCell::state);
}

void printCells(const Sweep& sweep) {
    std::cout << "\nThe first sweep (* tied, ~ dropped), with a floor of " << formatDuration(sweep.floorNs)
              << ":";
    std::vector<SweepCell> cells = sweep.cells;
    cells.push_back(sweep.driver);
    for (const SweepCell& cell : cells) {
        if (cell.state != ResultState::Unavailable) {
            std::cout << (cell.workGroup.size[0] == 1 ? "\n" : ", ") << cell.workGroup.text() << ' '
                      << (cell.state == ResultState::Dropped ? "~" : "") << formatDuration(cell.kernel.median)
                      << (sweep.isTied(cell) ? "*" : "");
        }
    }
    std::cout << "\n\n";
}

bool verdict(bool met, const Message& target) {
    std::cout << "- " << (met ? "Met: " : "MISSED: ") << target.english() << '\n';
    return met;
}

bool sweepRepeatedly(DeviceRunner& runner, const Request& request, int count) {
    const bool onGpu = runner.engine().device().type == DeviceType::Gpu;
    if (onGpu) { // the target for a CPU includes the compiler, and that for a GPU does not
        const Stopwatch watch;
        runner.preview(request, {});
        runner.floor(request, {});
        std::cout << "Building the kernels and the first upload took " << formatDuration(watch.elapsedNs())
                  << ".\n";
    }
    printHeader(
        {"Sweep", "Took", "Winner", "Time", "Repeats", "Tied", "Measured", "Dropped", "In first's ties"}, 1,
        8);
    Sweep first;
    double longestNs = 0;
    int agreeing = 0;
    for (int i = 0; i < count; ++i) {
        const Stopwatch watch;
        const Sweep sweep = runner.sweep(request, {}, {}, {});
        const double tookNs = watch.elapsedNs();
        longestNs = std::max(longestNs, tookNs);
        const SweepCell* best = sweep.best();
        if (best == nullptr) {
            return verdict(false, Message("no size could be measured"));
        }
        first = i == 0 ? sweep : first;
        const bool agrees = std::ranges::count(first.tied(), best->workGroup) > 0;
        agreeing += agrees ? 1 : 0;
        printRow({std::to_string(i + 1), formatDuration(tookNs), best->workGroup.text(),
                  formatDuration(best->kernel.median), std::to_string(best->kernel.repeats),
                  std::to_string(sweep.tied().size()), std::to_string(countOf(sweep, ResultState::Measured)),
                  std::to_string(countOf(sweep, ResultState::Dropped)), agrees ? "yes" : "no"});
    }
    printCells(first);
    const double allowedNs = onGpu ? 2e9 : 30e9;
    bool met = verdict(longestNs < allowedNs, Message("the longest sweep took %1; the target is under %2",
                                                      formatDuration(longestNs), formatDuration(allowedNs)));
    if (onGpu) {
        const std::size_t possible = first.cells.size() - countOf(first, ResultState::Unavailable);
        met &= verdict(10 * agreeing >= 9 * count,
                       Message("%1 of %2 winners are among the first sweep's ties; the target is nine in ten",
                               agreeing, count));
        met &= verdict(4 * first.tied().size() <= possible,
                       Message("%1 of %2 possible sizes are tied; the target is at most a quarter",
                               first.tied().size(), possible));
    }
    return met;
}

} // namespace

bool runSweeps(DeviceRunner& runner, const Options& options) {
    bool met = true;
    for (const std::string& name : options.images) {
        const HostImage image = makeSample(name, runner.engine().allocator(options.transfer));
        for (const Step& step : options.steps) {
            std::cout << "\n### " << stepText(step) << " on " << name << "\n\n";
            const Request request{.input = image,
                                  .steps = {step},
                                  .options = {.transfer = options.transfer, .coldCache = options.coldCache},
                                  .inputName = name};
            met &= sweepRepeatedly(runner, request, options.sweeps);
        }
    }
    return met || !options.target;
}

} // namespace gridlens::bench
