#pragma once

#include "gpu/core/results.hpp"
#include "gpu/run/partial.hpp"
#include "gpu/runtime/engine.hpp"

namespace gridlens {

/// Times a launch, and the copy, upload and download of up to `mostBytes` of noise. The default is more than
/// caches hold.
DeviceProfile measureProfile(Engine& engine, TransferMode transfer, const Progress& progress,
                             const Partial<DeviceProfile>& partial, std::size_t mostBytes = evictionBytes);

} // namespace gridlens
