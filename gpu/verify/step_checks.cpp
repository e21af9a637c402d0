#include "gpu/verify/step_checks.hpp"

#include "gpu/verify/agreement.hpp"

namespace gridlens {

HostImage resultAfter(Runner& runner, Request request, std::size_t count, const Progress& progress) {
    request.steps.resize(count);
    request.options.mayReuse = count;
    request.options.coldCache = false;
    return count == 0 ? request.input : runner.preview(request, progress).output;
}

std::vector<Agreement> checkSteps(Runner& runner, const Request& request, std::size_t first,
                                  const KnownResult& known, const Progress& progress) {
    const auto after = [&](std::size_t count) {
        return count == known.after ? known.image : resultAfter(runner, request, count, {progress.stop});
    };
    const std::size_t count = request.steps.size();
    std::vector<Agreement> agreements;
    HostImage input = first < count ? after(first) : HostImage();
    for (std::size_t i = first; i < count; ++i) {
        const HostImage result = after(i + 1);
        Agreement& agreement = agreements.emplace_back(
            checkAgainstReference(request.steps[i], input, result, progress.part(i - first, count - first)));
        if (count > 1) {
            agreement.firstWrong =
                Message(GRIDLENS_TEXT("after %1, %2"), request.steps[i].operation, agreement.firstWrong);
        }
        input = result;
    }
    return agreements;
}

Agreement sumOf(const std::vector<Agreement>& agreements) {
    Agreement sum;
    for (const Agreement& agreement : agreements) {
        sum.include(agreement);
    }
    return sum;
}

} // namespace gridlens
