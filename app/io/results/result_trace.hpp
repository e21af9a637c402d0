#pragma once

#include "gpu/core/results.hpp"

#include <QByteArray>

namespace gridlens {

/// The runs' commands in the JSON Trace Event Format, which Perfetto opens. Each run is a process.
QByteArray resultsTrace(const std::vector<RunResult>& runs);

} // namespace gridlens
