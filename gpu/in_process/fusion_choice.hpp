#pragma once

#include "gpu/runtime/engine.hpp"
#include "gpu/verify/driver_check.hpp"

namespace gridlens {

/// Sets Step::joinsNext in `steps`, which are the request's as they are to run. Steps are fused where the
/// request allows it, and their kernel builds and gives the right bits on this device.
void chooseFusion(Engine& engine, DriverCheck& check, const Request& request, std::vector<Step>& steps,
                  const Progress& progress);

} // namespace gridlens
