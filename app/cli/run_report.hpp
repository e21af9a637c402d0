#pragma once

#include "gpu/core/report.hpp"

#include <optional>

namespace gridlens::cli {

/// All that `run` has to tell.
struct RunOutcome {
    DeviceInfo device;
    ImageShape input;
    Report report;
    std::vector<bool> remembered; ///< for each step: whether `auto` stood for what `tune` found
    std::optional<Agreement> agreement;
    std::string savedAs;
    std::vector<Message> notes;
};

void printRunAsJson(const RunOutcome& outcome);
void printRunAsTable(const RunOutcome& outcome);

} // namespace gridlens::cli
