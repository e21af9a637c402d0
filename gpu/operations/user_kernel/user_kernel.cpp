#include "gpu/operations/user_kernel/user_kernel.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/user_kernel/kernel_headers.hpp"
#include "gpu/operations/user_kernel/user_kernel_text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// Keeps a launch from being split into regions, in which get_group_id and get_global_size would mislead.
constexpr double tooFewReadsToSplit = 1e-9;

UserKernelText kernelTextOf(const Values& values) {
    const auto source = values.find(sourceKey);
    if (source == values.end()) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("This step needs a kernel. Give it a file, as in kernel:file=invert.cl")));
    }
    return {valueText(source->second), kernelFileName(values)};
}

Plan planUserKernel(const PlanContext& context) {
    const UserKernelText text = kernelTextOf(context.values);
    text.check();
    const ImageShape& shape = context.input;
    std::vector<std::string> defines = formatDefines(shape.format);
    defines.push_back("SAMPLE_MAX=" + (shape.format.isFloat() ? "1.0f" : formatNumber(shape.format.white())));
    const std::vector<std::string>& names = text.argumentNames();
    Launch launch = gridLaunch(
        context, {.kernel = {userKernelName, kernelFileName(context.values), defines},
                  .item = onePixel(context),
                  .source = {names[0], inputBuffer()},
                  .target = {names[1], outputBuffer()},
                  .arguments = {intArgument(names[2], shape.width), intArgument(names[3], shape.height),
                                intArgument(names[4], shape.pitchBytes() / shape.format.sampleBytes())}});
    const HeaderReader headerOf = [&](const std::string& path) {
        const auto found = context.values.find(headerKeyPrefix + path);
        return found != context.values.end() ? std::optional(valueText(found->second)) : std::nullopt;
    };
    launch.kernel.text = withHeaders(
        launch.dimensions == 3 ? text.forStack(shape.depth) : context.choice(sourceKey), headerOf);
    const bool hasBarrier = withoutComments(launch.kernel.text).find("barrier") != std::string::npos;
    if (hasBarrier && launch.dimensions == 3 && (!launch.local || (*launch.local)[2] > 1)) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("A kernel with a barrier needs work-groups that are one slice deep.")));
    }

    for (const Parameter& parameter : text.parameters()) {
        launch.arguments.push_back(
            floatArgument(names.at(launch.arguments.size()), context.number(parameter.name)));
    }
    launch.readsPerItem = tooFewReadsToSplit;
    launch.byUser = true;
    return {.launches = {launch}};
}

/// Reads "error: FILE:3:5: text" (PoCL) and "FILE:3:5: error: text" (NVIDIA and others).
std::optional<SourceProblem> problemOnLine(const std::string& line) {
    constexpr std::string_view mark = "error: ";
    const std::size_t error = line.find(mark);
    if (error == std::string::npos) {
        return std::nullopt;
    }
    const std::vector<std::string> fields = split(line.substr(0, error == 0 ? line.size() : error), ':');
    std::size_t position = 0;
    for (std::size_t i = 1; i + 2 < fields.size(); ++i) {
        position += fields[i - 1].size() + 1;
        const auto number = parseInteger(fields[i]);
        const auto column = parseInteger(fields[i + 1].substr(0, fields[i + 1].find(' ')));
        if (number && column) {
            const std::size_t start =
                error == 0 ? std::min(line.find(": ", position), line.size() - 1) + 1 : error + mark.size();
            return placedInKernel(fields[i - 1], {static_cast<int>(*number), static_cast<int>(*column),
                                                  Message::verbatim(trimmed(line.substr(start)))});
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<SourceProblem> problemsIn(const std::string& buildLog) {
    std::vector<SourceProblem> problems;
    for (const std::string& line : split(buildLog, '\n')) {
        if (const auto problem = problemOnLine(line);
            problem && std::ranges::count(problems, *problem) == 0) {
            problems.push_back(*problem);
        }
    }
    return problems;
}

bool holdsUserKernel(const std::vector<Step>& steps) {
    return std::ranges::any_of(steps,
                               [](const Step& step) { return findOperation(step.operation).takesSource(); });
}

std::string kernelFileName(const Values& values) {
    const auto file = values.find("file");
    const std::string path = file != values.end() ? valueText(file->second) : "";
    return path.empty() ? "kernel.cl" : baseName(path);
}

Operation userKernelOperation() {
    return {
        .name = "kernel",
        .title = Message(GRIDLENS_TEXT("Your kernel")),
        .summary = Message(GRIDLENS_TEXT("A kernel that you wrote, in OpenCL C.")),
        .parameters = {{.name = "file",
                        .title = Message(GRIDLENS_TEXT("File")),
                        .kind = Parameter::Kind::Source,
                        .defaultValue = ""}},
        .variants = {{"naive", naiveTitle(), planUserKernel}},
        .defaultVariant = [](const PlanContext&) { return "naive"; },
        // A user's kernel may read any pixel of its slice, and its result may depend on the slice's size.
        .sourceRegion =
            [](const Task& task, const Region& region) {
                return Region{0, 0, region.z, task.input.width, task.input.height, region.depth};
            },
        .group = OperationGroup::Own,
        .declaredIn = [](const Values& values) { return kernelTextOf(values).parameters(); },
        .checkSource = [](const Values& values) { kernelTextOf(values).check(); },
    };
}

} // namespace gridlens
