#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// How one pass over an image differs from the plain one. The fields mean what they do in a Job.
struct Pass {
    bool forceUpload = false;
    bool download = true;
    HostImage target;
};

/// Runs a request once, in bands if the image does not fit the device.
Report execute(Engine& engine, const Request& request, const Pass& pass = {}, const Progress& progress = {});

} // namespace gridlens
