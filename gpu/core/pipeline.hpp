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

/// A step in which each "@N" has become the result of the step that `renumber(N)` gives; 0 is the input.
Step withRenumberedResults(Step step, const std::function<std::size_t(std::size_t)>& renumber);
/// A step in which each "@N" has become an opened image, which `resultAfter(N)` gives.
Step withEarlierResults(Step step, const std::function<HostImage(std::size_t)>& resultAfter);
/// If the request has one step, and that takes "@input": the request with the input as that step's second
/// image.
Request withInputOpened(Request request);
/// The N of each "@N" in a step; 0 for "@input".
std::vector<std::size_t> earlierResultsOf(const Step& step);

/// A step of a pipeline as it runs, where "@N" counts only the enabled steps. A step that is switched off
/// passes its input on.
Step runningStep(const Pipeline& pipeline, std::size_t index);
/// The enabled steps among the first `count`, as they run.
std::vector<Step> enabledSteps(const Pipeline& pipeline,
                               std::size_t count = std::numeric_limits<std::size_t>::max());

Pipeline pipelineOf(const std::vector<Step>& steps);
/// The steps of `pipeline` at these indices, in that order. Each "@N" follows its step, or if that step is
/// left out, means that step's input.
Pipeline rearranged(const Pipeline& pipeline, const std::vector<std::size_t>& order);

} // namespace gridlens
