#pragma once

#include "gpu/core/results.hpp"

#include <QJsonObject>

namespace gridlens::io {

/// Reads a result file's object, or the JSON of `run` or `sweep`. Throws the place and cause of what is
/// wrong.
ResultSet resultsFromJson(const QJsonObject& json);

} // namespace gridlens::io
