#include "app/batch/batch.hpp"

#include "app/batch/batch_words.hpp"
#include "app/batch/output_names.hpp"
#include "app/cli/batch_report.hpp"
#include "app/cli/batch_watch.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/output.hpp"
#include "app/io/images/step_images.hpp"
#include "gpu/base/text.hpp"
#include "gpu/platform/this_process.hpp"

#include <algorithm>
#include <iostream>

namespace gridlens::cli {
namespace {

std::vector<DeviceInfo> batchDevices(const Arguments& arguments) {
    const std::string& choice = arguments.device;
    const std::vector<DeviceInfo> devices = givenDevices(arguments).devices;
    return lowerCase(choice) == "all" ? usableDevices(devices) : std::vector{chooseDevice(devices, choice)};
}

} // namespace

int batchCommand(const Arguments& arguments) {
    const std::vector<Step> steps = givenSteps(arguments, 2);
    if (arguments.operands.size() < 2 || steps.empty()) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("batch needs an input folder, an output folder and at "
                                          "least one step, as in: batch photos results flip-h")));
    }
    BatchSettings settings{.inputFolder = arguments.operands[0],
                           .outputFolder = arguments.operands[1],
                           .options = arguments.options,
                           .format = checkedFormat(arguments.format),
                           .saving = arguments.saveOptions(),
                           .overwrite = arguments.overwrite,
                           .shard = Shard::parse(arguments.shard),
                           .jobs = arguments.jobs};
    settings.steps = withOpenedImages(steps, {}, printNote, arguments.onLoss());
    settings.devices = batchDevices(arguments);

    const BatchResult result = [&] {
        BatchWatch watch;
        return runBatch(settings, watch.stop(), watch.observer());
    }();
    std::ranges::for_each(batchNotes(result), printNote);
    if (result.stoppedBy && !result.stoppedBy->buildLog().empty()) {
        std::cerr << result.stoppedBy->buildLog() << '\n';
    }
    if (arguments.json) {
        printBatchAsJson(result, settings.shard);
    } else {
        printBatchAsTable(result);
    }
    std::cout.flush();
    passOnStopSignal();
    return result.succeeded() ? 0 : 1;
}

} // namespace gridlens::cli
