#pragma once

#include "gpu/run/runner.hpp"

// Finds the values that a conversion from float to integers cannot hold.
namespace gridlens {

/// Whether a step turns floats into integers, and can say how many of them it clips.
bool mayClip(const Step& step, const ImageShape& input);
bool mayClip(const std::vector<Step>& steps, ImageShape input);

/// The warning for a step that clips some values of its input.
std::optional<Message> clippingWarning(const Step& step, const HostImage& input);

/// Adds those pictureNotes to the report of a timed run. Counting takes a run of its own, since it needs
/// transfers between the steps.
void warnOfClipping(Runner& runner, const Request& request, Report& report, const Progress& progress);

} // namespace gridlens
