#pragma once

#include "gpu/run/runner.hpp"

// Notes on the values that a conversion from float to integers cannot hold.
namespace gridlens {

/// One note for each step that clipped something, from a report that was made with
/// RunOptions::countsClipping.
std::vector<Message> clippingNotes(const Request& request, const Report& report);

/// Adds clippingNotes() to the report of a timed run. Counting takes a run of its own, since it would change
/// the times.
void noteClipping(Runner& runner, Request request, Report& report, const Progress& progress);

} // namespace gridlens
