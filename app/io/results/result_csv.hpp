#pragma once

#include "gpu/core/results.hpp"

#include <QByteArray>

namespace gridlens {

/// CSV: a row for each time, with its samples in the last column. No text becomes a spreadsheet's formula.
QByteArray resultsCsv(const ResultSet& results);

} // namespace gridlens
