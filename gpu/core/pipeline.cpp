#include "gpu/core/pipeline.hpp"

#include <algorithm>

namespace gridlens {

Step withRenumberedResults(Step step, const std::function<std::size_t(std::size_t)>& renumber) {
    for (auto& [key, value] : step.values) {
        if (const auto steps = earlierResultIn(value)) {
            value = earlierResultName(renumber(*steps));
        }
    }
    return step;
}

Step withEarlierResults(Step step, const std::function<HostImage(std::size_t)>& resultAfter) {
    for (auto& [key, value] : step.values) {
        if (const auto steps = earlierResultIn(value)) {
            value = NamedImage{earlierResultName(*steps), resultAfter(*steps)};
        }
    }
    return step;
}

std::vector<std::size_t> earlierResultsOf(const Step& step) {
    std::vector<std::size_t> found;
    for (const auto& [key, value] : step.values) {
        if (const auto steps = earlierResultIn(value)) {
            found.push_back(*steps);
        }
    }
    return found;
}

Request withInputOpened(Request request) {
    if (request.steps.size() == 1 && earlierResultsOf(request.steps[0]) == std::vector<std::size_t>{0}) {
        request.steps[0] = withEarlierResults(request.steps[0], [&](std::size_t) { return request.input; });
    }
    return request;
}

Step runningStep(const Pipeline& pipeline, std::size_t index) {
    return withRenumberedResults(pipeline.at(index).step, [&](std::size_t steps) {
        // A number that is too high stays too high, so that planning refuses it.
        const auto end = pipeline.begin() + static_cast<std::ptrdiff_t>(std::min(steps, index));
        return steps - std::ranges::count(pipeline.begin(), end, false, &PipelineStep::enabled);
    });
}

std::vector<Step> enabledSteps(const Pipeline& pipeline, std::size_t count) {
    std::vector<Step> steps;
    for (std::size_t i = 0; i < std::min(count, pipeline.size()); ++i) {
        if (pipeline[i].enabled) {
            steps.push_back(runningStep(pipeline, i));
        }
    }
    return steps;
}

Pipeline pipelineOf(const std::vector<Step>& steps) {
    Pipeline pipeline;
    for (const Step& step : steps) {
        pipeline.push_back({step});
    }
    return pipeline;
}

Pipeline rearranged(const Pipeline& pipeline, const std::vector<std::size_t>& order) {
    const auto renumber = [&](std::size_t steps) {
        for (; steps > 0 && steps <= pipeline.size(); --steps) {
            if (const auto found = std::ranges::find(order, steps - 1); found != order.end()) {
                return static_cast<std::size_t>(found - order.begin()) + 1;
            }
        }
        return steps;
    };
    Pipeline result;
    for (const std::size_t index : order) {
        result.push_back({withRenumberedResults(pipeline.at(index).step, renumber), pipeline[index].enabled});
    }
    return result;
}

} // namespace gridlens
