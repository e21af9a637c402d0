#include "gpu/run/execute.hpp"

#include "gpu/core/pipeline.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include "gpu/run/clipping.hpp"
#include "gpu/run/kernel_limits.hpp"

namespace gridlens {
namespace {

void addTransfersAndCommands(Report& total, const Report& part) {
    total.kernel = Timing::of({total.kernel.median + part.kernel.median});
    total.uploadNs += part.uploadNs;
    total.downloadNs += part.downloadNs;
    total.clock = part.clock;
    total.regions += part.regions;
    total.commands.insert(total.commands.end(), part.commands.begin(), part.commands.end());
    total.hostCalls.insert(total.hostCalls.end(), part.hostCalls.begin(), part.hostCalls.end());
}

void addBand(Report& total, const Report& band) {
    for (std::size_t index = 0; index < total.steps.size(); ++index) {
        StepReport& step = total.steps[index];
        step.kernelNs += band.steps[index].kernelNs;
        step.bytes += band.steps[index].bytes;
        for (auto& [name, counts] : step.counts) {
            std::ranges::transform(counts, band.steps[index].counts.at(name), counts.begin(), std::plus());
        }
    }
    total.bands += 1;
    addTransfersAndCommands(total, band);
}

Job jobFor(Engine& engine, const Request& request, const HostImage& target = {}) {
    Job job{request.input, planFor(engine, request.steps, request.input.shape()), request.options, target};
    if (std::vector<Plan> fused = fusePlans(request.steps, job.plans, engine.device());
        std::ranges::any_of(fused, &Plan::isFusedAway) && fitsDevice(fused, engine.device())) {
        job.plans = std::move(fused);
    }
    if (request.options.driverCopy) {
        job.plans.front().launches.clear();
        job.plans.front().startsAsCopy = true;
    }
    return job;
}

/// Runs the steps of one stage.
Report executeBands(Engine& engine, Request request, const Progress& progress, const HostImage& target) {
    request = withInputOpened(std::move(request));
    Job whole = jobFor(engine, request, target);
    const std::vector<Band> bands = cutBands(request.steps, request.input.shape(), engine.device());
    if (bands.size() == 1) {
        return engine.run(std::move(whole), progress);
    }
    request.options.keepResults = false;
    const bool downloads = request.options.download;
    HostImage output = downloads && target.isNull() ? HostImage(whole.plans.back().output) : target;
    Report total;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        progress.advance(i, bands.size());
        Report band = engine.run(jobFor(engine, bandRequest(engine, request, bands[i])),
                                 progress.part(i, bands.size()));
        if (downloads) {
            copyRegion(band.output, bands[i].valid, output, bands[i].target);
        }
        if (i == 0) {
            total = std::move(band);
            total.output = downloads ? output : HostImage();
        } else {
            addBand(total, band);
        }
    }
    return total;
}

Report executeStages(Engine& engine, const Request& request, const Progress& progress,
                     const HostImage& target) {
    const std::vector<Stage> stages =
        cutStages(request.steps, request.input.shape(), engine.device(), request.options.roundTrips);
    if (stages.size() == 1) {
        return executeBands(engine, request, progress, target);
    }
    Request single = withTransfers(request, true, true);
    single.options.keepResults = false;
    std::map<std::size_t, HostImage> earlier; // the results that steps take as "@N"
    for (const Step& step : request.steps) {
        for (const std::size_t made : earlierResultsOf(step)) {
            earlier[made] = {};
        }
    }
    Report total;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const bool isLast = i + 1 == stages.size();
        if (earlier.contains(i)) {
            earlier[i] = single.input;
        }
        single.steps =
            earlier.empty() ? stages[i] : Stage{withEarlierResults(request.steps[i], [&](std::size_t made) {
                return earlier.at(made);
            })};
        single.options.download = !isLast || request.options.download;
        Report stage =
            executeBands(engine, single, progress.part(i, stages.size()), isLast ? target : HostImage());
        single.input = std::exchange(stage.output, {});
        for (Command& command : stage.commands) {
            command.step += total.steps.size();
        }
        for (StepReport& step : stage.steps) {
            step.fusedInto =
                step.fusedInto ? std::optional(*step.fusedInto + total.steps.size()) : std::nullopt;
        }
        if (i == 0) {
            total = std::move(stage);
        } else {
            total.steps.insert(total.steps.end(), stage.steps.begin(), stage.steps.end());
            total.bands = std::max(total.bands, stage.bands);
            addTransfersAndCommands(total, stage);
        }
    }
    total.output = single.input;
    total.roundTrips = request.options.roundTrips;
    return total;
}

} // namespace

Report execute(Engine& engine, const Request& request, const Progress& progress, const HostImage& target) {
    if (!request.options.countsClipping) {
        return executeStages(engine, request, progress, target);
    }
    Request counting = request;
    for (Step& step : counting.steps) {
        step.countsClipping = true;
    }
    Report report = executeStages(engine, counting, progress, target);
    report.pictureNotes = clippingNotes(request, report);
    return report;
}

Request withTransfers(Request request, bool upload, bool download) {
    request.options.forceUpload = upload;
    request.options.download = download;
    return request;
}

Request bandRequest(Engine& engine, Request request, const Band& band) {
    request.steps = band.steps;
    if (std::optional<BandPlace>& place = request.steps.front().band) {
        place->pixels = request.input;
    }
    if (band.source != request.input.shape().bounds()) {
        request.input = crop(request.input, band.source, engine.allocator(request.options.transfer));
    }
    return request;
}

} // namespace gridlens
