#pragma once

#include "gpu/core/results.hpp"

#include <optional>

namespace gridlens::cli {

/// All that `run` has to tell.
struct RunOutcome {
    DeviceInfo device;
    ImageShape input;
    bool coldCache = false;
    Report report;
    std::vector<bool> remembered; ///< for each step: whether `auto` stood for what `tune` found
    std::optional<Agreement> agreement;
    std::string savedAs;
    std::vector<Message> notes;
};

/// The object of `result` in a result file, and what only a run of its own has.
void printRunAsJson(const RunOutcome& outcome, RunResult result);
void printRunAsTable(const RunOutcome& outcome);

} // namespace gridlens::cli
