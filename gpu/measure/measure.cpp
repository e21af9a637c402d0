#include "gpu/measure/measure.hpp"

#include "gpu/measure/timing_notes.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/run/execute.hpp"

namespace gridlens {
namespace {

/// Transfers take far longer than most kernels, so only the first few repeats are whole round trips.
constexpr std::size_t mostRoundTrips = 5;

struct Samples {
    std::vector<double> kernel;
    std::vector<double> upload;
    std::vector<double> download;
    std::vector<std::vector<double>> steps;

    void add(const Report& run) {
        kernel.push_back(run.kernel.median);
        steps.resize(run.steps.size());
        for (std::size_t step = 0; step < steps.size(); ++step) {
            steps[step].push_back(run.steps[step].kernelNs);
        }
        // Without its last download, a run with a round trip for each step has only some of its transfers.
        if (!run.inputReused && !(run.roundTrips && run.output.isNull())) {
            upload.push_back(run.uploadNs);
        }
        if (!run.output.isNull()) {
            download.push_back(run.downloadNs);
        }
    }

    void summarise(Report& report) const {
        report.uploadNs = Timing::of(upload).median;
        report.downloadNs = Timing::of(download).median;
        report.inputReused = upload.empty();
        double total = 0;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            report.steps[step].timing = Timing::of(steps[step]);
            report.steps[step].kernelNs = report.steps[step].timing.median;
            total += report.steps[step].kernelNs;
        }
        // The total is the sum of the steps' medians, so that a table adds up.
        report.kernel = Timing::of(kernel).movedTo(total);
    }
};

} // namespace

Report measure(Engine& engine, const Request& request, const Repeats& repeats, bool timeUpload,
               const Progress& progress) {
    Report report = execute(engine, withTransfers(request, timeUpload, true), progress);
    const bool uploads = !report.inputReused;
    Request repeated = request;
    repeated.options.mayReuse = report.stepsReused; // the later steps are kept too, but must be timed
    repeated.options.leadIn = true;
    Samples samples;
    // The first run only warms the caches, unless it is so long that they make no difference.
    if (report.uploadNs + report.kernel.median + report.downloadNs > repeats.budgetNs) {
        samples.add(report);
    }
    const Stopwatch watch;
    const double spent = samples.kernel.empty() ? 0 : repeats.budgetNs;
    while (!repeats.areDone(samples.kernel, spent + watch.elapsedNs())) {
        progress.advance(repeats.shareDone(samples.kernel.size(), watch.elapsedNs()), 1);
        const bool roundTrip = samples.download.empty() || (samples.download.size() < mostRoundTrips &&
                                                            watch.elapsedNs() < repeats.budgetNs / 4);
        const Report run = execute(engine, withTransfers(repeated, roundTrip && uploads, roundTrip),
                                   {progress.stop}, report.output);
        if (run.clock != report.clock) {
            return measure(engine, request, repeats, uploads, progress); // times of two clocks do not mix
        }
        samples.add(run);
    }
    samples.summarise(report);
    if (report.stepsReused == 0) { // else the caller does, after adding the reused steps' times
        std::ranges::move(notesOnTiming(report.kernel, engine.device().timerResolutionNs),
                          std::back_inserter(report.timingNotes));
    }
    return report;
}

TimedRun timedRunOf(Engine& engine, const Request& request, const Progress& progress) {
    Request timed = withTransfers(request, false, false);
    timed.options.leadIn = true;
    return [&engine, timed, stop = progress.stop] { return execute(engine, timed, {stop}).kernel.median; };
}

std::vector<TimedRun> floorRuns(Engine& engine, Request request, const Progress& progress) {
    request.steps = {{.operation = "copy"}};
    request.options.poison = request.options.keepResults = false;
    Request byDriver = request;
    byDriver.options.driverCopy = true;
    return {timedRunOf(engine, request, progress), timedRunOf(engine, byDriver, progress)};
}

Timing fasterCopy(const Timing& kernel, const Timing& driver) {
    // A coarse clock can time a tiny buffer copy as nothing.
    return driver.median > 0 && driver.median < kernel.median ? driver : kernel;
}

double measureFloor(Engine& engine, const Request& request, const Progress& progress) {
    const std::vector<Band> bands = cutBands({{.operation = "copy"}}, request.input.shape(), engine.device());
    const Repeats repeats{.budgetNs = 0.2e9 / static_cast<double>(bands.size())};
    double floorNs = 0;
    for (const Band& band : bands) {
        const Request part = bandRequest(engine, request, band);
        const std::vector<Timing> copies =
            timeInTurns(floorRuns(engine, part, progress), repeats, {.stop = progress.stop});
        floorNs += fasterCopy(copies[0], copies[1]).median;
    }
    return floorNs;
}

} // namespace gridlens
