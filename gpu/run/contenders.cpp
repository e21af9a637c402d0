#include "gpu/run/contenders.hpp"

#include "gpu/operations/catalog.hpp"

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

const Step& onlyStep(const Request& request) {
    if (request.steps.size() != 1) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("This measurement takes one step at a time.")));
    }
    return request.steps.front();
}

} // namespace gridlens
