#include "gpu/core/report.hpp"

#include "gpu/base/text.hpp"
#include <span>

namespace gridlens {

std::vector<StepReport> stepReportsOf(const std::vector<Plan>& plans) {
    std::vector<StepReport> steps;
    for (const Plan& plan : plans) {
        steps.push_back({.plan = plan.alone ? *plan.alone : plan, .bytes = plan.alone ? 0 : plan.bytes()});
        if (plan.fusedBefore > 0) {
            const std::size_t first = steps.size() - 1 - plan.fusedBefore;
            steps[first].fusedPlan = plan;
            steps[first].bytes = plan.bytes();
            for (StepReport& later : std::span(steps).subspan(first + 1)) {
                later.fusedInto = first;
            }
        }
    }
    return steps;
}

std::uint64_t Report::bytes() const {
    std::uint64_t total = 0;
    for (const StepReport& step : steps) {
        total += step.bytes;
    }
    return total;
}

std::vector<Message> Report::notes() const {
    std::vector<Message> notes = pictureNotes;
    if (clock == ClockSource::Host) {
        notes.emplace_back(
            GRIDLENS_TEXT("Timed by the host clock, because this device's event times cannot be "
                          "right. The times include the cost of each call."));
    }
    if (bands > 1) {
        notes.emplace_back(
            GRIDLENS_TEXT("The image is too large for the device, so it ran in %1 bands. The times "
                          "are their sums."),
            formatCount(bands));
    }
    if (roundTrips) {
        notes.push_back(
            zeroCopy
                ? Message(GRIDLENS_TEXT("Each step had its own round trip, which moves nothing where the "
                                        "device shares the host's memory. Another transfer mode copies."))
                : Message(
                      GRIDLENS_TEXT("Each step had its own round trip. The transfer times are the sums.")));
    }
    if (regions > 0) {
        notes.emplace_back(
            GRIDLENS_TEXT("The work is long, so it was launched in %1 regions. The device time is "
                          "their sum."),
            formatCount(regions));
    }
    notes.insert(notes.end(), timingNotes.begin(), timingNotes.end());
    return notes;
}

Message referenceText(const Agreement& agreement) {
    return agreement.reference.empty() ? Message(GRIDLENS_TEXT("the CPU reference"))
                                       : Message::verbatim(agreement.reference);
}

Message differenceText(const Agreement& agreement) {
    return Message(GRIDLENS_TEXT("The result differs from %1 in %2 samples: %3."), referenceText(agreement),
                   formatCount(agreement.wrong), agreement.firstWrong);
}

void Agreement::include(const Agreement& other) {
    if (wrong == 0) {
        firstWrong = other.firstWrong;
        firstPlace = other.firstPlace;
        reference = other.wrong > 0 || reference.empty() ? other.reference : reference;
    }
    largestDifference = std::max(largestDifference, other.largestDifference);
    inexact += other.inexact;
    wrong += other.wrong;
    unchecked = unchecked || other.unchecked;
}

} // namespace gridlens
