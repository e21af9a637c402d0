#pragma once

#include "gpu/base/message.hpp"

#include <array>
#include <string>
#include <string_view>

namespace gridlens {

enum class TransferMode { Auto, Pageable, Pinned, Mapped, HostPointer };

inline constexpr std::array allTransferModes{TransferMode::Auto, TransferMode::Pageable, TransferMode::Pinned,
                                             TransferMode::Mapped, TransferMode::HostPointer};

std::string transferModeName(TransferMode mode);
Message transferModeTitle(TransferMode mode);
/// Throws a usage error for an unknown name.
TransferMode parseTransferMode(std::string_view name);

} // namespace gridlens
