#pragma once

#include "gpu/core/step.hpp"

#include <limits>

namespace gridlens {

struct PipelineStep {
    Step step;
    bool enabled = true;

    bool operator==(const PipelineStep&) const = default;
};

/// Steps in a row, as the user edits and saves them.
using Pipeline = std::vector<PipelineStep>;

inline constexpr std::size_t mostPipelineSteps = 100;

/// The enabled steps among the first `count`.
inline std::vector<Step> enabledSteps(const Pipeline& pipeline,
                                      std::size_t count = std::numeric_limits<std::size_t>::max()) {
    std::vector<Step> steps;
    for (std::size_t i = 0; i < std::min(count, pipeline.size()); ++i) {
        if (pipeline[i].enabled) {
            steps.push_back(pipeline[i].step);
        }
    }
    return steps;
}

inline Pipeline pipelineOf(const std::vector<Step>& steps) {
    Pipeline pipeline;
    for (const Step& step : steps) {
        pipeline.push_back({step});
    }
    return pipeline;
}

} // namespace gridlens
