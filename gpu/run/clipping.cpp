#include "gpu/run/clipping.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <numeric>

namespace gridlens {

std::vector<Message> clippingNotes(const Request& request, const Report& report) {
    std::vector<Message> notes;
    ImageShape input = request.input.shape();
    for (std::size_t i = 0; i < request.steps.size(); ++i) {
        const auto bins = report.steps[i].counts.find(clippedCounts);
        const std::uint64_t clipped =
            bins == report.steps[i].counts.end() ? 0 : std::reduce(bins->second.begin(), bins->second.end());
        if (clipped > 0) {
            notes.emplace_back(
                GRIDLENS_TEXT(
                    "%1 clipped %2 of %3 values, because they lie outside 0 to 1. A gain step before "
                    "it can bring them into that range."),
                request.steps[i].operation, formatCount(clipped),
                formatCount(input.imageBytes() / sizeof(float)));
        }
        input = resultShape(request.steps[i], input);
    }
    return notes;
}

void noteClipping(Runner& runner, Request request, Report& report, const Progress& progress) {
    ImageShape shape = request.input.shape();
    const auto clips = [&](const Step& step) {
        const ImageShape input = std::exchange(shape, resultShape(step, shape));
        return findOperation(step.operation).clips(input, shape);
    };
    if (std::ranges::none_of(request.steps, clips)) {
        return;
    }
    request.options = {.transfer = request.options.transfer,
                       .timeLimit = request.options.timeLimit,
                       .countsClipping = true,
                       .download = false};
    std::ranges::move(clippingNotes(request, runner.preview(request, progress)),
                      std::back_inserter(report.pictureNotes));
}

} // namespace gridlens
