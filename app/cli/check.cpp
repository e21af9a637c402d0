#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/native_path.hpp"
#include "gpu/helper/kernel_check.hpp"
#include "gpu/helper/router.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {

int checkCommand(const Arguments& arguments) {
    const std::vector<Step> steps = withOpenedImages(givenSteps(arguments, 1), {}, {}, arguments.onLoss());
    if (arguments.operands.empty() || !holdsUserKernel(steps)) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("check needs an input and a kernel of yours, as in: "
                                          "check sample:card kernel:file=race.cl")));
    }
    const Request request{
        .input =
            openImage(fromNativePath(arguments.operands[0]), heapAllocator(), {}, arguments.onLoss()).pixels,
        .steps = steps,
        .options = arguments.options};
    const std::unique_ptr<Runner> runner = makeRunner(givenDevice(arguments));
    const std::vector<std::vector<SourceProblem>> found = checkKernels(*runner, request);
    QJsonArray problems;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::string file = kernelFileName(steps[i].values);
        for (const SourceProblem& problem : found[i]) {
            problems.append(QJsonObject{{"step", static_cast<int>(i)},
                                        {"file", toQString(file)},
                                        {"line", problem.line},
                                        {"column", problem.column},
                                        {"message", toQString(problem.message.english())}});
            if (!arguments.json) {
                std::cout << file << ':' << problem.line << ':' << problem.column << ": "
                          << problem.message.english() << '\n';
            }
        }
    }
    if (arguments.json) {
        printJson(
            QJsonDocument(QJsonObject{{"format", 1}, {"clean", problems.isEmpty()}, {"problems", problems}}));
    } else if (problems.isEmpty()) {
        std::cout << "Oclgrind found no stray access and no race on small crops of this image.\n";
    }
    return problems.isEmpty() ? 0 : 1;
}

} // namespace gridlens::cli
