#include "gpu/run/clipping.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <algorithm>

namespace gridlens {

bool mayClip(const Step& step, const ImageShape& input) {
    return findOperation(step.operation).countClipped && input.format.isFloat() &&
           !resultShape(step, input).format.isFloat();
}

bool mayClip(const std::vector<Step>& steps, ImageShape input) {
    for (const Step& step : steps) {
        if (mayClip(step, input)) {
            return true;
        }
        input = resultShape(step, input);
    }
    return false;
}

std::optional<Message> clippingWarning(const Step& step, const HostImage& input) {
    if (!mayClip(step, input.shape())) {
        return std::nullopt;
    }
    const Operation& operation = findOperation(step.operation);
    const std::uint64_t clipped = operation.countClipped(operation.task(step, input.shape()), input);
    if (clipped == 0) {
        return std::nullopt;
    }
    return Message(
        GRIDLENS_TEXT("%1 clipped %2 of %3 values, because they lie outside 0 to 1. A gain step before "
                      "it can bring them into that range."),
        operation.name, formatCount(clipped), formatCount(input.shape().imageBytes() / sizeof(float)));
}

void warnOfClipping(Runner& runner, const Request& request, Report& report, const Progress& progress) {
    if (!mayClip(request.steps, request.input.shape())) {
        return;
    }
    const Request counting{.input = request.input,
                           .steps = request.steps,
                           .transfer = request.transfer,
                           .timeLimit = request.timeLimit,
                           .countsClipping = true};
    for (const Message& warning : runner.preview(counting, progress).pictureNotes) {
        if (std::ranges::count(report.pictureNotes, warning) == 0) {
            report.pictureNotes.push_back(warning);
        }
    }
}

} // namespace gridlens
