#include "gpu/run/contenders.hpp"

#include "gpu/operations/catalog.hpp"

#include <cmath>
#include <set>

namespace gridlens {

std::vector<Contender> allKernels(const Request& request) {
    const Step& step = onlyStep(request);
    std::vector<Contender> contenders;
    for (const Variant& variant : findOperation(step.operation).variants) {
        contenders.push_back({variant.name, request});
        contenders.back().request.steps = {{step.operation, step.values, variant.name}};
    }
    return contenders;
}

std::vector<Contender> allTransfers(const Request& request) {
    std::vector<Contender> contenders;
    for (const TransferMode mode : allTransferModes) {
        if (mode != TransferMode::Auto) {
            contenders.push_back({transferModeName(mode), request});
            contenders.back().request.options.transfer = mode;
        }
    }
    return contenders;
}

Contender hostContender(const Request& request) {
    Contender contender{"plain C++", request, true};
    for (Step& step : contender.request.steps) {
        step = {step.operation, step.values};
    }
    return contender;
}

std::vector<Contender> acrossValues(const Request& request, const std::string& parameter) {
    const Step& step = onlyStep(request);
    const std::vector<Parameter> parameters = findOperation(step.operation).parametersFor(step.values);
    const auto number = std::ranges::find(parameters, parameter, &Parameter::name);
    if (number == parameters.end() || !number->isNumeric()) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("%1 has no number '%2'."), step.operation, parameter));
    }
    const auto [low, high] = number->usualFor(request.input.shape());
    // Values that set the work, such as a radius, grow by a factor. Others grow in even steps.
    constexpr int intervals = 8;
    std::set<double> values{low, high};
    for (int i = 1; i < intervals; ++i) {
        const double share = static_cast<double>(i) / intervals;
        const double value = low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
        const double perUnit =
            number->kind == Parameter::Kind::Integer
                ? 1
                : std::pow(10, 1 - std::floor(std::log10(std::max(std::abs(value), 1e-6))));
        values.insert(std::clamp(std::round(value * perUnit) / perUnit, low, high));
    }
    std::vector<Contender> contenders;
    for (const double value : values) {
        contenders.push_back({{}, request});
        contenders.back().request.steps.front().values[parameter] = value;
    }
    return contenders;
}

std::string givenName(const RunResult& run) {
    const Conditions& conditions = run.conditions;
    const auto repeatsSteps = [&] {
        return std::ranges::all_of(conditions.ran,
                                   [&](const Step& step) {
                                       return run.label.find(step.operation + ":") != std::string::npos;
                                   }) &&
               run.label.find("variant=") != std::string::npos;
    };
    const bool automatic = repeatsSteps() || run.label == conditions.device.name ||
                           run.label == transferModeName(conditions.transfer) ||
                           run.label == hostContender({}).label ||
                           std::ranges::count(conditions.ran, run.label, &Step::variant) > 0;
    return automatic ? std::string() : run.label;
}

const Step& onlyStep(const Request& request) {
    if (request.steps.size() != 1) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("This measurement takes one step at a time.")));
    }
    return request.steps.front();
}

} // namespace gridlens
