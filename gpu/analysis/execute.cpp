#include "gpu/analysis/execute.hpp"

#include "gpu/operations/catalog.hpp"

namespace gridlens {
namespace {

void addBand(Report& total, const Report& band) {
    for (std::size_t step = 0; step < total.steps.size(); ++step) {
        total.steps[step].kernelNs += band.steps[step].kernelNs;
        total.steps[step].bytes += band.steps[step].bytes;
    }
    total.kernel = Timing::of({total.kernel.median + band.kernel.median});
    total.uploadNs += band.uploadNs;
    total.downloadNs += band.downloadNs;
    total.clock = band.clock;
    total.regions += band.regions;
    total.bands += 1;
    total.commands.insert(total.commands.end(), band.commands.begin(), band.commands.end());
    total.hostCalls.insert(total.hostCalls.end(), band.hostCalls.begin(), band.hostCalls.end());
}

} // namespace

HostImage bandInput(Engine& engine, const Request& request, const Band& band) {
    return band.source == request.input.shape().bounds()
               ? request.input
               : crop(request.input, band.source, engine.allocator(request.transfer));
}

Report execute(Engine& engine, const Request& request, const Pass& pass, const Progress& progress) {
    const auto jobFor = [&](const HostImage& input) {
        Job job{.input = input,
                .plans = planSteps(request.steps, input.shape(), engine.device()),
                .transfer = request.transfer,
                .poison = request.poison,
                .forceUpload = pass.forceUpload,
                .download = pass.download,
                .coldCache = request.coldCache};
        if (pass.driverCopy) {
            job.plans.front().launches.clear();
            job.plans.front().startsAsCopy = true;
        }
        return job;
    };
    Job whole = jobFor(request.input);
    const std::vector<Band> bands = cutBands(request.steps, request.input.shape(), engine.device());
    if (bands.size() == 1) {
        whole.target = pass.target;
        return engine.run(std::move(whole), progress);
    }
    HostImage output =
        pass.download && pass.target.isNull() ? HostImage(whole.plans.back().output) : pass.target;
    Report total;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        progress.advance(i, bands.size());
        Report band =
            engine.run(jobFor(bandInput(engine, request, bands[i])), progress.part(i, bands.size()));
        if (pass.download) {
            copyRegion(band.output, bands[i].valid, output, bands[i].target);
        }
        if (i == 0) {
            total = std::move(band);
            total.output = pass.download ? output : HostImage();
        } else {
            addBand(total, band);
        }
    }
    return total;
}

} // namespace gridlens
