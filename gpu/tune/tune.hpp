#pragma once

#include "gpu/measure/turns.hpp"
#include "gpu/run/tuning.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// What a search asks about a step. Each function may throw that the step is unavailable.
struct Probes {
    std::function<double(const Step&, double limitNs)> estimateNs; ///< as estimateTime()
    std::function<double(const Step&)> runNs;
    std::function<Agreement(const Step&)> check;
    std::function<Step(const Step&)> fit = std::identity(); ///< as withinKernelLimits()
};

/// Searches variant × work-group size, whatever the step says of them. The winner agrees with the CPU
/// reference, and is the built-in default unless it is clearly faster. Throws if no candidate is right.
Tuning tuneStep(const Step& step, const ImageShape& input, const DeviceInfo& device, const Probes& probes,
                const Progress& progress = {});

/// The same on a device, for a request of one step. Of an image that needs bands, it takes the first.
Tuning tuneStep(Engine& engine, const Request& request, const Progress& progress = {});

} // namespace gridlens
