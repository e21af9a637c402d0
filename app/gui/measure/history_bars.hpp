#pragma once

#include "app/charts/compare_chart.hpp"
#include "app/session/results/history.hpp"

// The history's runs, as the pages need them.
namespace gridlens {

std::vector<CompareChart::Bar> barsOf(const History& history);

/// The command line that repeats a run. Empty for null, and for a run of the CPU reference.
std::string commandOf(const KeptRun* kept, const std::vector<DeviceInfo>& devices);

} // namespace gridlens
