#pragma once

#include "gpu/core/results.hpp"

namespace gridlens::cli {

/// Prints the results in the format of a result file.
void printResultsAsJson(const ResultSet& results);
/// A line for each result, under a heading wherever the device, the image or the work changes.
/// The runs that `axes` puts together, as --axes does, share a table and are compared.
void printResultsAsTable(const ResultSet& results, const std::string& axes);

} // namespace gridlens::cli
