#include "tests/bench/transfers.hpp"

#include "gpu/measure/repeats.hpp"
#include "gpu/run/execute.hpp"
#include "tests/bench/markdown.hpp"
#include "tests/bench/targets.hpp"

namespace gridlens::bench {
namespace {

struct RoundTrip {
    double uploadNs = 0;
    double downloadNs = 0;
    TransferMode used = TransferMode::Auto;
    bool zeroCopy = false;
};

RoundTrip timeRoundTrip(Engine& engine, const HostImage& image, TransferMode mode, const Repeats& repeats) {
    const Request request{crop(image, image.shape().bounds(), engine.allocator(mode)), {{"copy"}}, {mode}};
    Report report = execute(engine, request);
    std::vector<double> uploads;
    std::vector<double> downloads;
    const Stopwatch watch;
    while (uploads.size() < 3 || !repeats.areDone(uploads, watch.elapsedNs())) {
        report = execute(engine, withTransfers(request, true, true), {}, report.output);
        uploads.push_back(report.uploadNs);
        downloads.push_back(report.downloadNs);
    }
    if (!identical(report.output, image)) {
        throw Error(ErrorKind::Device, Message("The image came back changed."));
    }
    return {Timing::of(uploads).median, Timing::of(downloads).median, report.transfer, report.zeroCopy};
}

} // namespace

bool printTransfers(Engine& engine, const Options& options, const HostImage& image) {
    const bool judged =
        options.target && engine.device().type == DeviceType::Gpu && !engine.device().sharesHostMemory;
    const RoundTrip pinned = timeRoundTrip(engine, image, TransferMode::Pinned, options.repeats);
    bool passed = true;
    printHeader({"Transfer", "Upload", "Rate", "Of pinned", "Download", "Rate", "Of pinned"}, 1, 7);
    for (const TransferMode mode : allTransferModes) {
        std::vector<std::string> cells{"`" + transferModeName(mode) + "`"};
        const auto addDirection = [&](double time, double pinnedTime, bool zeroCopy) {
            if (zeroCopy) {
                cells.insert(cells.end(), {formatDuration(time), "no copy", ""});
                return;
            }
            const bool missed = judged && mode == TransferMode::Auto && pinnedTime < transferTarget * time;
            passed = passed && !missed;
            cells.insert(
                cells.end(),
                {formatDuration(time),
                 time > 0 ? formatBandwidth(static_cast<double>(image.shape().imageBytes()), time) : "",
                 time > 0 ? formatFixed(100 * pinnedTime / time, 0) + (missed ? "% MISSED" : "%") : ""});
        };
        try {
            const RoundTrip trip =
                mode == TransferMode::Pinned ? pinned : timeRoundTrip(engine, image, mode, options.repeats);
            if (mode == TransferMode::Auto) {
                cells[0] += " (" + transferModeName(trip.used) + ")";
            }
            addDirection(trip.uploadNs, pinned.uploadNs, trip.zeroCopy);
            addDirection(trip.downloadNs, pinned.downloadNs, trip.zeroCopy);
        } catch (const Error& error) {
            cells.push_back(std::string("FAILED: ") + error.what());
            passed = false;
        }
        printRow(cells);
    }
    return passed;
}

} // namespace gridlens::bench
