#pragma once

#include "gpu/core/device_info.hpp"

#include <array>
#include <string>
#include <string_view>

namespace gridlens {

enum class TransferMode { Auto, Pageable, Pinned, Mapped, HostPointer };

inline constexpr std::array allTransferModes{TransferMode::Auto, TransferMode::Pageable, TransferMode::Pinned,
                                             TransferMode::Mapped, TransferMode::HostPointer};

/// The mode that Auto stands for on this device, or `mode` itself.
TransferMode resolveTransfer(TransferMode mode, const DeviceInfo& device);

std::string transferModeName(TransferMode mode);
Message transferModeTitle(TransferMode mode);
/// Throws a usage error for an unknown name.
TransferMode parseTransferMode(std::string_view name);

} // namespace gridlens
