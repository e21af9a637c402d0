#pragma once

#include "gpu/core/step.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// How one pass over an image differs from the plain one. Fields that a Job has too mean the same here.
struct Pass {
    bool forceUpload = false;
    bool download = true;
    HostImage target;
    bool driverCopy = false; ///< clEnqueueCopyBuffer takes the place of the launches of a lone copy step
    bool leadIn = false;
};

/// Runs a request once, in stages and bands if the image does not fit the device.
Report execute(Engine& engine, const Request& request, const Pass& pass = {}, const Progress& progress = {});

/// The request for one band, with its input ready to transfer. A lone band is not copied.
Request bandRequest(Engine& engine, Request request, const Band& band);

} // namespace gridlens
