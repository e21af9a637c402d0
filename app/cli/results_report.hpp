#pragma once

#include "gpu/core/results.hpp"

namespace gridlens::cli {

/// Prints the results in the format of a result file.
void printResultsAsJson(const ResultSet& results);
/// A line for each result, under a heading wherever the device, the image or the work changes.
void printResultsAsTable(const ResultSet& results);

} // namespace gridlens::cli
