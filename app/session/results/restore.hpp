#pragma once

#include "gpu/core/results.hpp"

#include <QString>

namespace gridlens {

class Session;

/// Gives the session the settings of the history's run `id`, but not its image. Returns a text for the user:
/// what differs from that run, or why nothing was done.
QString restoreRun(Session& session, const QString& id);

/// Whether a result is of the selected step's input, operation and variant, on the session's device.
bool isOfSettings(const Session& session, const Conditions& conditions);

/// The sweep's cell for a work-group size. For a size that it lacks, the cell of the driver's choice.
const SweepCell& cellOf(const Sweep& sweep, const WorkGroup& group);

/// Gives the session a sweep's settings with this work-group size. Returns a text as restoreRun() does.
QString applySweepCell(Session& session, const Sweep& sweep, const WorkGroup& group);

} // namespace gridlens
