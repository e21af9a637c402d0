#include "gpu/verify/step_checks.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/verify/agreement.hpp"

#include "gpu/core/pipeline.hpp"
#include <cmath>

namespace gridlens {

namespace {

double largestFinite(const HostImage& image) {
    const ImageShape& shape = image.shape();
    float largest = 0;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        for (const float value : std::span(image.row<float>(row), shape.rowBytes() / sizeof(float))) {
            largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
        }
    }
    return largest;
}

/// Compares a user's result with what its `check` line names. `request` has the kernel's input.
Agreement checkUsers(Runner& runner, Request request, const KernelCheck& check, const HostImage& result,
                     const Progress& progress) {
    constexpr double floatShare = 1e-5; // of the largest value: sums in another order differ so much
    HostImage expected = request.input;
    int integerTolerance = 0;
    for (const Step& step : check.steps) {
        request.input = expected;
        request.steps = {step};
        const Operation& operation = findOperation(step.operation);
        integerTolerance =
            std::max(integerTolerance, operation.integerTolerance(operation.task(step, expected.shape())));
        expected = haveReferences({step}) ? computeReference(step, expected, progress.part(0, 2))
                                          : runner.preview(request, {progress.stop}).output;
    }
    if (!check.tolerance && check.steps.size() == 1 && haveReferences(check.steps)) {
        return compareResult(check.steps[0], request.input, result, expected, progress.part(1, 2));
    }
    const double usual =
        expected.shape().format.isFloat() ? floatShare * largestFinite(expected) : integerTolerance;
    return compareImages(result, expected, check.tolerance.value_or(usual), progress.part(1, 2));
}

Agreement checkOneStep(Runner& runner, const Request& request, const HostImage& result,
                       const Progress& progress) {
    const Step& step = request.steps.front();
    const std::optional<KernelCheck> check = checkOf(step, request.input.shape());
    if (!check) {
        return checkAgainstReference(step, request.input, result, progress);
    }
    try {
        Agreement agreement = checkUsers(runner, request, *check, result, progress);
        agreement.reference = check->name;
        return agreement;
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Cancelled) {
            throw;
        }
        throw SourceProblem{check->line, 1,
                            Message(GRIDLENS_TEXT("The check cannot run. %1"), error.message())}
            .inFile(kernelFileName(step.values));
    }
}

} // namespace

HostImage resultAfter(Runner& runner, Request request, std::size_t count, const Progress& progress) {
    request.steps.resize(count);
    request.options.mayReuse = count;
    request.options.coldCache = false;
    request.options.fuses = false;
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
        Agreement& agreement = agreements.emplace_back(checkOneStep(
            runner,
            {input, {withEarlierResults(request.steps[i], after)}, {.timeLimit = request.options.timeLimit}},
            result, progress.part(i - first, count - first)));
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
