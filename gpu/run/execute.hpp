#pragma once

#include "gpu/core/step.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// Runs a request once, in stages and bands if the image does not fit the device. The result goes into
/// `target`, or into a new image if that is null.
Report execute(Engine& engine, const Request& request, const Progress& progress = {},
               const HostImage& target = {});

/// The request with `forceUpload` and `download` set. An input that the device lacks is uploaded anyway.
Request withTransfers(Request request, bool upload, bool download);

/// The request for one band, with its input cropped, unless the band reads the whole image.
Request bandRequest(Engine& engine, Request request, const Band& band);

} // namespace gridlens
