#pragma once

#include "gpu/core/results.hpp"

#include "gpu/operations/catalog.hpp"
#include <optional>

namespace gridlens::cli {

/// All that the `run` command reports.
struct RunOutcome {
    DeviceInfo device;
    ImageShape input;
    bool coldCache = false;
    Report report;
    std::vector<std::optional<StepFinding>> findings; ///< for each step
    std::vector<bool> remembered; ///< for each step: whether `auto` stood for what `tune` found
    std::optional<Agreement> agreement;
    std::string savedAs;
    std::vector<Message> notes;
};

/// Prints `result` as a result file holds it, plus the details that only the `run` command reports.
void printRunAsJson(const RunOutcome& outcome, RunResult result);
void printRunAsTable(const RunOutcome& outcome);

} // namespace gridlens::cli
