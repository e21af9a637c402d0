#pragma once

#include "gpu/core/step.hpp"
#include "gpu/measure/turns.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// Medians over repeated runs, after a warm-up. The upload is only repeated if `timeUpload` is set or the
/// device did not hold the input; otherwise the report says that the input was reused.
Report measure(Engine& engine, const Request& request, const Repeats& repeats, bool timeUpload,
               const Progress& progress = {});

/// A TimedRun of the request's kernels, without a download. The engine must outlive it.
TimedRun timedRunOf(Engine& engine, const Request& request, const Progress& progress = {});

/// The two plain copies of a request's input: the copy kernel, and clEnqueueCopyBuffer.
std::vector<TimedRun> floorRuns(Engine& engine, Request request, const Progress& progress = {});
/// The floor, from the times of floorRuns().
Timing fasterCopy(const Timing& kernel, const Timing& driver);

/// The floor of a request's input, in nanoseconds. The request's steps play no part.
double measureFloor(Engine& engine, const Request& request, const Progress& progress = {});

} // namespace gridlens
