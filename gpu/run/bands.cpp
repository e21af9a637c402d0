#include "gpu/run/bands.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include "gpu/core/pipeline.hpp"
#include <algorithm>

namespace gridlens {
namespace {

/// Each band is copied on the host, so small ones keep the memory low; they cost little speed.
constexpr std::size_t largestBandBytes = 128 << 20;

/// Halves a band's size; false at one pixel. Slices are split first, since they need no overlap. Rows stay
/// whole while enough of them are left.
bool halve(Region& tile) {
    constexpr int fewRows = 256;
    if (tile.depth > 1) {
        tile.depth = divideUp(tile.depth, 2);
    } else if (tile.height > fewRows || tile.height > tile.width) {
        tile.height = divideUp(tile.height, 2);
    } else if (tile.width > 1) {
        tile.width = divideUp(tile.width, 2);
    } else {
        return false;
    }
    return true;
}

std::vector<Band> tileOutput(const std::vector<Step>& steps, const ImageShape& input,
                             const ImageShape& output, const Region& tile) {
    std::vector<Band> bands;
    for (int z = 0; z < output.depth; z += tile.depth) {
        for (int y = 0; y < output.height; y += tile.height) {
            for (int x = 0; x < output.width; x += tile.width) {
                bands.push_back(bandFor(steps, input,
                                        {x, y, z, std::min(tile.width, output.width - x),
                                         std::min(tile.height, output.height - y),
                                         std::min(tile.depth, output.depth - z)}));
            }
        }
    }
    return bands;
}

bool countsPixels(const Plan& plan) {
    return !plan.buffers(BufferKind::Counts).empty() ||
           std::ranges::any_of(plan.buffers(BufferKind::Scratch), &Buffer::isZeroed);
}

/// Whether the steps have bands that together read little more than the image.
bool overlapLittle(const std::vector<Step>& steps, const ImageShape& input, const DeviceInfo& device) {
    constexpr double mostShare = 1.5;
    try {
        double bytes = 0;
        for (const Band& band : cutBands(steps, input, device)) {
            bytes += static_cast<double>(input.sizedAs(band.source).imageBytes());
        }
        return bytes <= mostShare * static_cast<double>(input.imageBytes());
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Memory) {
            throw;
        }
        return false;
    }
}

} // namespace

Band bandFor(const std::vector<Step>& steps, const ImageShape& input, const Region& target) {
    std::vector<Task> tasks;
    ImageShape shape = input;
    for (const Step& step : steps) {
        tasks.push_back(findOperation(step.operation).task(step.values, shape));
        shape = resultShape(step, shape);
    }
    std::vector<Region> needed(steps.size() + 1, target);
    for (std::size_t i = steps.size(); i-- > 0;) {
        needed[i] = findOperation(steps[i].operation).sourceRegion(tasks[i], needed[i + 1]);
    }
    Band band{.steps = steps, .source = needed.front(), .target = target};
    Region made = band.source;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Operation& operation = findOperation(steps[i].operation);
        Region wanted = needed[i + 1];
        if (!operation.picksSlices) {
            wanted.z = made.z;
            wanted.depth = made.depth;
        }
        const Region result = operation.resultRegion(tasks[i], made).value_or(wanted);
        band.steps[i].band = BandPlace{tasks[i].input, made, result};
        made = result;
    }
    band.valid = {target.x - made.x, target.y - made.y, target.z - made.z,
                  target.width,      target.height,     target.depth};
    return band;
}

std::vector<Band> cutBands(const std::vector<Step>& steps, const ImageShape& input,
                           const DeviceInfo& device) {
    const std::vector<Plan> whole = planSteps(steps, input, device);
    const ImageShape output = whole.back().output;
    if (fitsDevice(whole, device)) {
        return {{steps, input.bounds(), output.bounds(), output.bounds()}};
    }
    const bool byUser = holdsUserKernel(steps); // a user's kernel needs whole slices, however large
    const auto fits = [&](const Band& band) {
        const std::vector<Plan> plans = planSteps(band.steps, input.sizedAs(band.source), device);
        return fitsDevice(plans, device) &&
               ((byUser && band.source.depth == 1) ||
                std::max(plans.front().input.storageBytes(), plans.back().output.storageBytes()) <=
                    largestBandBytes);
    };
    for (Region tile = output.bounds(); halve(tile);) {
        if (!fits(bandFor(steps, input, tile))) {
            continue;
        }
        if (std::vector<Band> bands = tileOutput(steps, input, output, tile);
            std::ranges::all_of(bands, fits)) {
            return bands;
        }
    }
    if (byUser) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT(
                                "The image is too large for your kernel on this device. The kernel may read "
                                "any pixel, so it cannot run in bands, and it needs %1."),
                            formatBytes(MemoryLayout(whole).total())));
    }
    throw Error(ErrorKind::Memory,
                Message(GRIDLENS_TEXT("The device has too little memory for these steps, even on "
                                      "a small part of the image.")));
}

std::vector<Stage> cutStages(const std::vector<Step>& steps, ImageShape input, const DeviceInfo& device,
                             bool roundTrips) {
    if (steps.size() == 1) {
        return {steps};
    }
    const std::vector<Plan> plans = planSteps(steps, input, device);
    if (!roundTrips && fitsDevice(plans, device)) {
        return {steps};
    }
    if (std::ranges::any_of(steps, [](const Step& step) { return !earlierResultsOf(step).empty(); })) {
        std::vector<Stage> stages;
        stages.reserve(steps.size());
        for (const Step& step : steps) {
            stages.push_back(
                {withEarlierResults(step, [&](std::size_t made) { return HostImage(plans[made].input); })});
        }
        return stages;
    }
    std::vector<Stage> stages{{steps.front()}};
    for (std::size_t i = 1; i < steps.size(); ++i) {
        stages.back().push_back(steps[i]);
        // A step that counts gets a stage to itself, so that it has its whole input, in bands that do not
        // overlap.
        const bool counts = countsPixels(plans[i - 1]) || countsPixels(plans[i]);
        if (roundTrips || counts || !overlapLittle(stages.back(), input, device)) {
            stages.back().pop_back();
            stages.push_back({steps[i]});
            input = plans[i].input;
        }
    }
    return stages;
}

} // namespace gridlens
