#pragma once

#include "gpu/core/results.hpp"

// Turns requests and reports into results.
namespace gridlens {

/// The size that all of a plan's launches share; automatic if they differ.
WorkGroup groupOf(const Plan& plan);

/// Measured here and now. `ran` has every value, and otherwise what was asked. Throws for a wrong step.
Conditions conditionsOf(const Request& request, const DeviceInfo& device);

/// Takes over what only running shows: the variants and sizes, the transfer mode, the clock and the notes.
void learnFrom(const Report& report, Conditions& conditions);

/// A report's commands from a time of 0, with each command's four times in order.
std::vector<Command> commandsFromZero(std::vector<Command> commands);

/// A measurement as a result. Its commands lack the upload if the device held the input already.
RunResult runResultOf(const Request& request, const Report& report, const DeviceInfo& device, double floorNs);

} // namespace gridlens
