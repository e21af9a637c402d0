#pragma once

#include "gpu/core/results.hpp"

#include <QString>

namespace gridlens {

class Session;

/// Gives the session a kept run's settings, but never another image. Returns what the user should know:
/// what differs, or why nothing was done.
QString restoreRun(Session& session, const QString& id);

/// Whether a result is of the selected step's input, operation and kernel, on the session's device.
bool isOfSettings(const Session& session, const Conditions& conditions);

/// The driver's cell for any size that the sweep does not have.
const SweepCell& cellOf(const Sweep& sweep, const WorkGroup& group);

/// The same as restoreRun, for one work-group size of a sweep.
QString applySweepCell(Session& session, const Sweep& sweep, const WorkGroup& group);

} // namespace gridlens
