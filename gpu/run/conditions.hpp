#pragma once

#include "gpu/core/results.hpp"

// Turns requests and reports into results.
namespace gridlens {

/// The work-group size that all of a plan's launches share; automatic if they differ.
WorkGroup groupOf(const Plan& plan);

/// The conditions of a request that is about to run. `ran` has every value, but variants and sizes as asked,
/// until learnFrom(). Throws for an invalid step.
Conditions conditionsOf(const Request& request, const DeviceInfo& device);

/// Copies from a report what only running shows: variants, work-group sizes, transfer mode, clock and notes.
void learnFrom(const Report& report, Conditions& conditions);

/// A report's commands from a time of 0, with each command's four times in order.
std::vector<Command> commandsFromZero(std::vector<Command> commands);

/// A measurement as a result. Its commands lack the upload if the device held the input already.
RunResult runResultOf(const Request& request, const Report& report, const DeviceInfo& device, double floorNs);

} // namespace gridlens
