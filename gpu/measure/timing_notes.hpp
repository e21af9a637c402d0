#pragma once

#include "gpu/base/message.hpp"
#include "gpu/core/statistics.hpp"

namespace gridlens {

/// Why a time deserves less trust: it is near the timer's resolution, or the machine is noisy.
std::vector<Message> notesOnTiming(const Timing& time, std::size_t timerResolutionNs);

} // namespace gridlens
