#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

struct Repeats {
    /// Exactly so many. With 0, up to 21, and on to 201 until the median is steady, while the budget lasts.
    int count = 0;
    double budgetNs = 1e9;
};

/// Medians over repeated runs, after a warm-up. The upload is only repeated if `timeUpload` is set or the
/// device did not hold the input; otherwise the report says that the input was reused.
Report measure(Engine& engine, const Request& request, const Repeats& repeats, bool timeUpload,
               const Progress& progress = {});

/// The faster of clEnqueueCopyBuffer and the copy kernel on an image's bytes, in nanoseconds.
double measureFloor(Engine& engine, const HostImage& image, TransferMode transfer,
                    const Progress& progress = {});

} // namespace gridlens
