#include "tests/bench/bench.hpp"

#include "gpu/analysis/compare.hpp"
#include "gpu/core/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/samples/samples.hpp"

#include <iostream>

namespace gridlens::bench {
namespace {

constexpr double targetRatio = 1.5;

std::vector<Step> candidates(const Step& step, const Options& options) {
    std::vector<Step> steps;
    for (const std::string& variant : step.variant == autoVariant
                                          ? findOperation(step.operation).variantNames()
                                          : std::vector{step.variant}) {
        for (const WorkGroup& group :
             options.workGroups.empty() ? std::vector{step.workGroup} : options.workGroups) {
            steps.push_back({step.operation, step.values, variant, group});
        }
    }
    return steps;
}

std::string verdict(const Agreement& agreement) {
    if (!agreement.agrees()) {
        return "WRONG: " + agreement.firstWrong.english();
    }
    return agreement.exact() ? "exact" : "within tolerance";
}

void printRow(const std::vector<std::string>& cells) {
    std::cout << "| " << join(cells, " | ") << " |\n" << std::flush;
}

bool printCandidate(DeviceRunner& runner, const Options& options, const Request& request,
                    const HostImage& expected) {
    const Step& step = request.steps.front();
    const std::string name = stepText({step.operation, step.values});
    Request poisoned = request;
    poisoned.poison = true;
    Agreement agreement;
    try {
        agreement = compareResult(step, request.input, runner.preview(poisoned, {}).output, expected);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unavailable) {
            throw;
        }
        printRow({name, step.variant, step.workGroup.text(), "", "", "", error.what()});
        return true;
    }
    const Report report = runner.measure(request, options.repeats, {});
    const Plan& plan = report.steps.front().plan;
    const std::optional<Size3>& local = plan.launches.back().local;
    const double time = report.kernel.median;
    const double ratio = time / runner.floor(request, {});
    const bool missed = options.target && step == Step{step.operation} && ratio > targetRatio;
    printRow({name, step.variant == autoVariant ? "auto (" + plan.variant + ")" : plan.variant,
              local ? groupSizeText(*local) : "driver",
              formatDuration(time) + (report.kernel.steady() ? "" : " ~"),
              formatFixed(ratio, 2) + (missed ? " MISSED" : ""),
              formatBandwidth(static_cast<double>(report.bytes()), time), verdict(agreement)});
    return agreement.agrees() && !missed;
}

} // namespace

bool printTable(DeviceRunner& runner, const Options& options, const std::string& imageName) {
    Request request{
        makeSample(imageName, runner.engine().allocator(options.transfer)), {{"copy"}}, options.transfer};
    const Report copy = runner.measure(request, 5, {});
    const auto bytes = static_cast<double>(request.input.shape().imageBytes());
    std::cout << '\n'
              << imageName << ": floor " << formatDuration(runner.floor(request, {})) << "; "
              << transferModeName(copy.transfer) << " upload " << formatDuration(copy.uploadNs) << " ("
              << formatBandwidth(bytes, copy.uploadNs) << "), download " << formatDuration(copy.downloadNs)
              << " (" << formatBandwidth(bytes, copy.downloadNs) << "). A time marked ~ is not steady.\n";
    for (const Message& note : copy.notes()) {
        std::cout << note.english() << '\n';
    }
    std::cout << "\n| Step | Variant | Work-group | Time | × floor | Speed | Reference "
                 "|\n|---|---|---|--:|--:|--:|---|\n";
    bool passed = true;
    for (const Step& step : options.steps) {
        const HostImage expected = computeReference(step, request.input);
        for (const Step& candidate : candidates(step, options)) {
            request.steps = {candidate};
            passed = printCandidate(runner, options, request, expected) && passed;
        }
    }
    return passed;
}

} // namespace gridlens::bench
