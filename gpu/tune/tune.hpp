#pragma once

#include "gpu/measure/turns.hpp"
#include "gpu/run/tuning.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// How tuning times and checks a step. Each function may throw ErrorKind::Unavailable.
struct Probes {
    std::function<double(const Step&, double limitNs)> estimateNs; ///< as estimateTime()
    std::function<double(const Step&)> runNs;
    std::function<Agreement(const Step&)> check;
    std::function<Step(const Step&)> fit = std::identity(); ///< as withinKernelLimits()
};

/// Searches variant × work-group size, whatever the step names. The winner agrees with the CPU reference, and
/// is the built-in default unless another is clearly faster. Throws if no candidate is right.
Tuning tuneStep(const Step& step, const ImageShape& input, const DeviceInfo& device, const Probes& probes,
                const Progress& progress = {});

/// Tunes a request's one step on the engine's device. If the image needs bands, it tunes on the first.
Tuning tuneStep(Engine& engine, const Request& request, const Progress& progress = {});

} // namespace gridlens
