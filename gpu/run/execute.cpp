#include "gpu/run/execute.hpp"

#include "gpu/operations/catalog.hpp"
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
    for (std::size_t step = 0; step < total.steps.size(); ++step) {
        total.steps[step].kernelNs += band.steps[step].kernelNs;
        total.steps[step].bytes += band.steps[step].bytes;
    }
    total.bands += 1;
    addTransfersAndCommands(total, band);
}

/// The stages, split so that each step that may clip comes first in one.
std::vector<Stage> splitAtClipping(const std::vector<Stage>& stages, ImageShape input) {
    std::vector<Stage> parts;
    for (const Stage& stage : stages) {
        for (const Step& step : stage) {
            if (&step == &stage.front() || mayClip(step, input)) {
                parts.emplace_back();
            }
            parts.back().push_back(step);
            input = resultShape(step, input);
        }
    }
    return parts;
}

Report executeStages(Engine& engine, const Request& request, const std::vector<Stage>& stages,
                     const Pass& pass, const Progress& progress) {
    const std::size_t count = stages.size();
    Request single{.input = request.input,
                   .transfer = request.transfer,
                   .poison = request.poison,
                   .coldCache = request.coldCache};
    Report total;
    std::vector<Message> pictureNotes;
    for (std::size_t i = 0; i < count; ++i) {
        single.steps = stages[i];
        if (const auto warning =
                request.countsClipping ? clippingWarning(stages[i].front(), single.input) : std::nullopt) {
            pictureNotes.push_back(*warning);
        }
        Pass trip = i + 1 < count ? Pass{true} : Pass{true, pass.download, pass.target};
        trip.leadIn = pass.leadIn;
        Report stage = execute(engine, single, trip, progress.part(i, count));
        single.input = std::exchange(stage.output, {});
        for (Command& command : stage.commands) {
            command.step += total.steps.size();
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
    total.pictureNotes = std::move(pictureNotes);
    total.roundTrips = request.roundTrips;
    return total;
}

} // namespace

Request bandRequest(Engine& engine, Request request, const Band& band) {
    if (band.source != request.input.shape().bounds()) {
        request.input = crop(request.input, band.source, engine.allocator(request.transfer));
    }
    request.steps = band.steps;
    return request;
}

Report execute(Engine& engine, const Request& request, const Pass& pass, const Progress& progress) {
    if (request.countsClipping && mayClip(request.steps, request.input.shape())) {
        const std::vector<Stage> stages = cutStages(request.steps, request.input.shape(), engine.device());
        return executeStages(engine, request, splitAtClipping(stages, request.input.shape()), pass, progress);
    }
    if (request.steps.size() > 1) {
        const std::vector<Stage> stages =
            cutStages(request.steps, request.input.shape(), engine.device(), request.roundTrips);
        if (stages.size() > 1) {
            return executeStages(engine, request, stages, pass, progress);
        }
    }
    const auto jobFor = [&](const Request& part) {
        Job job{.input = part.input,
                .plans = planFor(engine, part.steps, part.input.shape()),
                .transfer = request.transfer,
                .poison = request.poison,
                .forceUpload = pass.forceUpload,
                .download = pass.download,
                .coldCache = request.coldCache,
                .leadIn = pass.leadIn};
        if (pass.driverCopy) {
            job.plans.front().launches.clear();
            job.plans.front().startsAsCopy = true;
        }
        return job;
    };
    Job whole = jobFor(request);
    const std::vector<Band> bands = cutBands(request.steps, request.input.shape(), engine.device());
    if (bands.size() == 1) {
        whole.target = pass.target;
        whole.keepResults = request.keepResults;
        whole.mayReuse = request.mayReuse;
        return engine.run(std::move(whole), progress);
    }
    HostImage output =
        pass.download && pass.target.isNull() ? HostImage(whole.plans.back().output) : pass.target;
    Report total;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        progress.advance(i, bands.size());
        Report band =
            engine.run(jobFor(bandRequest(engine, request, bands[i])), progress.part(i, bands.size()));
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
