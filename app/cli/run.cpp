#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/late_device.hpp"
#include "app/cli/output.hpp"
#include "app/cli/run_report.hpp"
#include "app/io/images/description/follow.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/run/clipping.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/verify/verify.hpp"

#include <iostream>

namespace gridlens::cli {
namespace {

void addNotes(RunOutcome& outcome, const std::vector<Message>& notes) {
    for (const Message& note : notes) {
        printNote(note);
        outcome.notes.push_back(note);
    }
}

} // namespace

int runCommand(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    if (operands.size() < (arguments.pipeline ? 2 : 3)) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("run needs an input, an output (or none) and at least one "
                                          "step, as in: run in.png out.png flip-h")));
    }
    Request request{.options = arguments.options, .inputName = inputName(operands[0])};
    const Pipeline pipeline = givenPipeline(arguments, 2);
    protectUsersFiles(arguments, {operands[0], operands[1]}, enabledSteps(pipeline));
    RunOutcome outcome;
    const bool saves = operands[1] != "none";
    if (saves) {
        outcome.savedAs = operands[1];
        checkWritable(fromNativePath(outcome.savedAs));
    }

    request.steps = withOpenedImages(
        enabledSteps(pipeline), {}, [&](const Message& note) { addNotes(outcome, {note}); },
        arguments.onLoss());
    LateDevice device(arguments);
    const LoadedImage image = openImage(fromNativePath(operands[0]), device.memoryFor(request.steps),
                                        ProgressLine("Opening").progress(), arguments.onLoss());
    addNotes(outcome, image.notes);
    request.input = image.pixels;
    outcome.input = image.pixels.shape();
    outcome.coldCache = request.options.coldCache;
    request.options.sketch = saves || arguments.verify ? SketchWish() : smallestSketch;

    Runner& runner = device.runner();
    outcome.device = runner.device();
    outcome.report = runner.measure(request, arguments.repeats, ProgressLine("Running").progress());
    noteClipping(runner, request, outcome.report, {});
    addNotes(outcome, outcome.report.notes());
    const std::vector<Step> resolved = device.winners().resolve(request.steps, outcome.input, outcome.device);
    for (std::size_t i = 0; i < resolved.size(); ++i) {
        const StepReport& ran = outcome.report.steps[i];
        outcome.remembered.push_back(resolved[i] != request.steps[i] &&
                                     resolved[i].variant == ran.plan.variant && !ran.isFused());
        outcome.findings.push_back(findingOf(request.steps[i], ran));
    }
    const HostImage& result = outcome.report.output;
    if (arguments.verify) {
        outcome.agreement = verifyOutput(runner, request, result, ProgressLine("Verifying").progress());
    }
    if (saves) {
        SaveOptions options = arguments.saveOptions();
        options.inputPath = fromNativePath(operands[0]);
        addNotes(outcome, writeImageFile(fromNativePath(outcome.savedAs), result,
                                         describeResult(image.description, outcome.input, request.steps),
                                         options, ProgressLine("Saving").progress()));
    }
    if (arguments.savePipeline) {
        writePipelineFile(fromNativePath(*arguments.savePipeline), pipeline);
    }

    if (arguments.json) {
        printRunAsJson(outcome,
                       runResultOf(request, outcome.report, outcome.device, runner.floor(request, {})));
    } else {
        printRunAsTable(outcome);
    }
    std::cout.flush();
    while (runner.idle()) {
    }
    if (outcome.agreement && !outcome.agreement->agrees()) {
        printNote(differenceText(*outcome.agreement));
        return 1;
    }
    return 0;
}

} // namespace gridlens::cli
