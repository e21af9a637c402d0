#include "app/cli/given_steps.hpp"

#include "app/cli/output.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/side_outputs.hpp"
#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/confinement.hpp"

namespace gridlens::cli {

Pipeline givenPipeline(const Arguments& arguments, std::size_t first) {
    Pipeline pipeline =
        arguments.pipeline ? readPipelineFile(fromNativePath(*arguments.pipeline)) : Pipeline();
    for (const Step& step : enabledSteps(pipeline)) {
        if (holdsUserKernel({step}) && !arguments.trustKernels) {
            throw Error(
                ErrorKind::Usage,
                Message(GRIDLENS_TEXT("“%1” runs the kernel %2. %3 If you trust it, add --trust-kernels."),
                        baseName(arguments.pipeline.value_or("")), kernelFileName(step.values),
                        confinementText()));
        }
    }
    if (holdsUserKernel(enabledSteps(pipeline)) && !canConfine()) {
        printNote(confinementText());
    }
    for (std::size_t i = first; i < arguments.operands.size(); ++i) {
        pipeline.push_back({parseStep(arguments.operands[i])});
    }
    if (arguments.pipeline && enabledSteps(pipeline).empty()) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("Every step of “%1” is switched off."), *arguments.pipeline));
    }
    return pipeline;
}

std::vector<Step> givenSteps(const Arguments& arguments, std::size_t first) {
    return enabledSteps(givenPipeline(arguments, first));
}

void protectUsersFiles(const Arguments& arguments, std::vector<std::string> files, std::vector<Step> steps,
                       std::vector<SideOutput> outputs) {
    for (Step& step : steps) {
        forEachFileName(step, [&](const Value& name, Parameter::Kind) { files.push_back(valueText(name)); });
    }
    if (arguments.pipeline) {
        files.push_back(*arguments.pipeline);
    }
    using Kind = SideOutput::Kind;
    for (const auto& [path, kind] :
         {std::pair(arguments.csv, Kind::Table), std::pair(arguments.trace, Kind::Trace),
          std::pair(arguments.chart, Kind::Picture), std::pair(arguments.savePipeline, Kind::Steps)}) {
        if (path) {
            outputs.push_back({*path, kind});
        }
    }
    checkSideOutputs(outputs, std::move(files));
}

} // namespace gridlens::cli
