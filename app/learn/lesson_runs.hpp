#pragma once

#include "app/learn/lesson.hpp"
#include "gpu/run/runner.hpp"

#include <map>

// The runs of a lesson's step: measured now, or found in a recording.
namespace gridlens {

/// The images that lessons have opened, by Request::inputName.
using LessonImages = std::map<std::string, HostImage>;

/// One run for each of the step's setups, timed in turns. Images that `images` lacks are opened and added.
std::vector<RunResult> measureLessonStep(const LessonStep& step, Runner& runner, const DeviceInfo& device,
                                         LessonImages& images, const Progress& progress);

/// The step's runs as a recording keeps them: each labelled with all that it was asked to do.
std::vector<RunResult> forRecording(const LessonStep& step, std::vector<RunResult> runs);
/// The runs in `recording` that were measured together with exactly the step's setups, or none.
std::vector<RunResult> recordingOf(const LessonStep& step, const std::vector<RunResult>& recording);

} // namespace gridlens
