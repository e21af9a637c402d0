#pragma once

#include "gpu/core/results.hpp"

#include <QByteArray>
#include <QString>

// The JSON result file. Failures are file errors: one sentence with the file's name, the place and the cause.
namespace gridlens {

/// Whether a file starts as JSON does, and is no pipeline. It reads only the start, and never throws.
bool looksLikeResultFile(const QString& path);

/// Reads a result file, or what `run --json` or `sweep --json` printed. A path from ":/" is a resource.
/// Every result is then imported or recorded, and its numbers are finite and in range. A run, a sweep and a
/// series have at least one step. An unknown image has a shape of 0 × 0, and an unknown date is 0.
ResultSet readResultFile(const QString& path);
/// Like readResultFile(), for a file's bytes; `name` stands for the file in messages and origins.
ResultSet decodeResults(const QByteArray& bytes, const QString& name);

QByteArray encodeResults(const ResultSet& results);
/// Like encodeResults(), but refuses to save `name` if the results are too many to be opened again.
QByteArray encodeOpenableResults(const ResultSet& results, const QString& name);
/// Saves atomically, and refuses what could not be opened again.
void writeResultFile(const QString& path, const ResultSet& results);

} // namespace gridlens
