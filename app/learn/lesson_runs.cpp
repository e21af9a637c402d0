#include "app/learn/lesson_runs.hpp"

#include "app/io/images/image_source.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/conditions.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// The time inside OpenCL's calls, from finding the platform to releasing everything.
RunResult timeFromCold(const Request& request, Runner& runner, const DeviceInfo& device,
                       const Progress& progress) {
    std::vector<double> times(3);
    for (double& time : times) {
        for (const HostCall& call : runner.runFromCold(request, {progress.stop})) {
            time += static_cast<double>(call.end - call.start);
        }
    }
    RunResult run{.conditions = conditionsOf(request, device),
                  .state = ResultState::Measured,
                  .kernel = Timing::of(times)};
    run.conditions.clock = ClockSource::Host;
    return run;
}

/// A setup as text, for a recording's labels. Images go without folders, so that a lesson's folder can move.
std::string settingsText(const LessonSetup& setup) {
    std::vector<std::string> words{io::nameOf(setup.image).toStdString()};
    for (Step step : setup.steps) {
        const std::string hash = sourceHash(step.values);
        for (auto& [key, value] : step.values) {
            if (const auto* text = std::get_if<std::string>(&value)) {
                value = io::nameOf(QString::fromStdString(*text)).toStdString();
            }
        }
        words.push_back(stepText(step) + (hash.empty() ? "" : "#" + hash));
    }
    words.push_back(transferModeName(setup.transfer) + (setup.roundTrips ? " round-trips" : "") +
                    (setup.fuses ? " fuse" : "") + (setup.onHost ? " host" : "") +
                    (setup.fromCold ? " from-cold" : ""));
    return join(words, " ");
}

std::string recordedLabel(const LessonStep& step, std::size_t index) {
    return settingsText(step.measured[index]) + " (" + std::to_string(index + 1) + " of " +
           std::to_string(step.measured.size()) + ")";
}

} // namespace

std::vector<RunResult> measureLessonStep(const LessonStep& step, Runner& runner, const DeviceInfo& device,
                                         LessonImages& images, const Progress& progress) {
    std::vector<RunResult> runs(step.measured.size());
    std::vector<Contender> contenders;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const LessonSetup& setup = step.measured[i];
        const std::string name = toNativePath(setup.image);
        if (images[name].isNull()) {
            images[name] = openImage(setup.image, heapAllocator(), {progress.stop}).pixels;
        }
        const Request request{
            .input = images[name],
            .steps = withOpenedImages(setup.steps, {progress.stop}),
            .options = {.transfer = setup.transfer, .roundTrips = setup.roundTrips, .fuses = setup.fuses},
            .inputName = name};
        if (setup.fromCold) {
            runs[i] = timeFromCold(request, runner, device, progress);
        } else {
            contenders.push_back(setup.onHost ? hostContender(request) : Contender{{}, request});
            places.push_back(i);
        }
    }
    const std::vector<RunResult> raced = runner.compare(contenders, progress, {});
    for (std::size_t i = 0; i < raced.size(); ++i) {
        runs[places[i]] = raced[i];
    }
    return runs;
}

std::vector<RunResult> forRecording(const LessonStep& step, std::vector<RunResult> runs) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
        runs[i].label = recordedLabel(step, i);
        runs[i].conditions.origin.kind = Origin::Kind::Recorded;
        runs[i].kernel.samples.clear(); // time samples would be most of the file
    }
    return runs;
}

std::vector<RunResult> recordingOf(const LessonStep& step, const std::vector<RunResult>& recording) {
    std::vector<std::string> labels(step.measured.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        labels[i] = recordedLabel(step, i);
    }
    const auto found = std::ranges::search(recording, labels, {}, &RunResult::label);
    return {found.begin(), found.end()};
}

} // namespace gridlens
