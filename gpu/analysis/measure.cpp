#include "gpu/analysis/measure.hpp"

#include "gpu/analysis/bands.hpp"
#include "gpu/analysis/execute.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/runtime/call_log.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr std::size_t usualRepeats = 21;
constexpr std::size_t mostRepeats = 201;
/// Transfers take far longer than most kernels, so only the first few repeats are whole round trips.
constexpr std::size_t mostRoundTrips = 5;

class Stopwatch {
public:
    double elapsed() const { return static_cast<double>(hostNanoseconds() - start_); }

private:
    std::uint64_t start_ = hostNanoseconds();
};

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
        if (!run.inputReused) {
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
            report.steps[step].kernelNs = Timing::of(steps[step]).median;
            total += report.steps[step].kernelNs;
        }
        // The total is the sum of the steps' medians, so that a table adds up; its interval moves with it.
        const Timing sums = Timing::of(kernel);
        report.kernel = {total, total - (sums.median - sums.low), total + (sums.high - sums.median),
                         sums.repeats};
    }
};

bool isEnough(const std::vector<double>& times, const Repeats& repeats, double elapsed) {
    if (repeats.count > 0 || times.empty()) {
        return std::ssize(times) >= std::max(repeats.count, 1);
    }
    if (elapsed + times.back() > repeats.budgetNs || times.size() >= mostRepeats) {
        return true;
    }
    return times.size() >= usualRepeats && times.size() % 10 == 1 && Timing::of(times).steady();
}

double shareDone(std::size_t done, const Repeats& repeats, double elapsed) {
    return repeats.count > 0 ? static_cast<double>(done) / repeats.count
                             : std::min(elapsed / repeats.budgetNs, 1.0);
}

double medianOf(Engine& engine, const Job& job, double budgetNs, const Progress& progress) {
    engine.run(job, progress);
    const Stopwatch watch;
    std::vector<double> times;
    while (!isEnough(times, {.budgetNs = budgetNs}, watch.elapsed())) {
        progress.throwIfStopped();
        times.push_back(engine.run(job, progress).kernel.median);
    }
    return Timing::of(times).median;
}

} // namespace

Report measure(Engine& engine, const Request& request, const Repeats& repeats, bool timeUpload,
               const Progress& progress) {
    Report report = execute(engine, request, {.forceUpload = timeUpload}, progress);
    const bool uploads = !report.inputReused;
    Samples samples;
    // The engine has warmed every launch. This run warms the caches too, which long work does not notice.
    if (report.uploadNs + report.kernel.median + report.downloadNs > repeats.budgetNs) {
        samples.add(report);
    }
    const Stopwatch watch;
    const double spent = samples.kernel.empty() ? 0 : repeats.budgetNs;
    while (!isEnough(samples.kernel, repeats, spent + watch.elapsed())) {
        progress.advance(shareDone(samples.kernel.size(), repeats, watch.elapsed()), 1);
        const bool roundTrip = samples.download.empty() || (samples.download.size() < mostRoundTrips &&
                                                            watch.elapsed() < repeats.budgetNs / 4);
        const Report run = execute(engine, request, {roundTrip && uploads, roundTrip, report.output},
                                   {.stop = progress.stop});
        if (run.clock != report.clock) {
            return measure(engine, request, repeats, uploads, progress); // times of two clocks do not mix
        }
        samples.add(run);
    }
    samples.summarise(report);
    return report;
}

double measureFloor(Engine& engine, const HostImage& image, TransferMode transfer, const Progress& progress) {
    const std::vector<Step> copy{{.operation = "copy"}};
    const std::vector<Band> bands = cutBands(copy, image.shape(), engine.device());
    const double budgetNs = 0.2e9 / static_cast<double>(bands.size());
    double kernelNs = 0;
    double driverNs = 0;
    for (const Band& band : bands) {
        const HostImage part =
            bands.size() == 1 ? image : crop(image, band.source, engine.allocator(transfer));
        Job job{part, planSteps(copy, part.shape(), engine.device()), transfer};
        job.download = false;
        kernelNs += medianOf(engine, job, budgetNs, progress);
        job.plans[0].launches.clear();
        job.plans[0].startsAsCopy = true;
        driverNs += medianOf(engine, job, budgetNs, progress);
    }
    // A coarse clock can time a tiny buffer copy as nothing.
    return driverNs > 0 ? std::min(kernelNs, driverNs) : kernelNs;
}

} // namespace gridlens
