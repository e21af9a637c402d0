#pragma once

#include "gpu/core/results.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// Times the request on square noise in its input's format, with sides that double from 16 to `longestSide`.
/// `resolved` is its steps with `auto` replaced. The device and the host each stop at their first slow size.
SizeSeries measureSizes(Engine& engine, const Request& request, const std::vector<Step>& resolved,
                        const Progress& progress, const Partial<SizeSeries>& partial, int longestSide = 8192);

} // namespace gridlens
