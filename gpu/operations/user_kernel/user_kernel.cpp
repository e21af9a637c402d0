#include "gpu/operations/user_kernel/user_kernel.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/cuda.hpp"
#include "gpu/operations/user_kernel/filter_plan.hpp"
#include "gpu/operations/user_kernel/kernel_headers.hpp"
#include "gpu/operations/user_kernel/proposal.hpp"
#include "gpu/operations/user_kernel/script_plan.hpp"
#include "gpu/operations/user_kernel/script_sizes.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// Keeps a launch from being split into regions, in which get_group_id and get_global_size would mislead.
constexpr double tooFewReadsToSplit = 1e-9;

const std::string& kernelTextOf(const Values& values) {
    const auto source = values.find(sourceKey);
    if (source == values.end() || !std::holds_alternative<std::string>(source->second)) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("This step needs a kernel. Give it a file, as in kernel:file=invert.cl")));
    }
    return std::get<std::string>(source->second);
}

/// The script of a step whose kernel is there and has `launch` lines without a problem; else null.
std::shared_ptr<const KernelScript> launchingScript(const Values& values) {
    const auto script = values.contains(sourceKey) ? KernelScript::of(kernelTextOf(values)) : nullptr;
    return script && !script->launches.empty() && !script->problem ? script : nullptr;
}

void checkKernelText(const Values& values) {
    const std::string& text = kernelTextOf(values);
    const std::shared_ptr<const KernelScript> script = KernelScript::of(text);
    std::optional<SourceProblem> problem = script->problem;
    if (!problem && script->launches.empty()) {
        problem = filterProblem(text, *script);
    }
    if (problem) {
        throw problem->inFile(kernelFileName(values), proposedLines(text));
    }
}

std::optional<std::string> headerIn(const Values& values, const std::string& path) {
    const auto found = values.find(headerKeyPrefix + path);
    return found != values.end() ? std::optional(valueText(found->second)) : std::nullopt;
}

bool hasBarrierInLoop(const std::string& text) {
    std::vector<bool> inLoop{false}; // for each open brace
    bool loopStarts = false;
    int brackets = 0;
    for (const Token& token : tokensOf(text)) {
        const std::string_view word = token.text;
        brackets += (word == "(" ? 1 : 0) - (word == ")" ? 1 : 0);
        if (word == "for" || word == "while" || word == "do") {
            loopStarts = true;
        } else if (word == "{") {
            inLoop.push_back(std::exchange(loopStarts, false) || inLoop.back());
        } else if (word == "}" && inLoop.size() > 1) {
            inLoop.pop_back();
        } else if (word == ";" && brackets == 0) {
            loopStarts = false;
        } else if (inLoop.back() && (word == "barrier" || word == "__syncthreads")) {
            return true;
        }
    }
    return false;
}

/// The kernel's text as the compiler gets it, and its defines.
KernelSource programOf(const KernelScript& script, const PlanContext& context) {
    const PixelFormat& format = context.input.format;
    KernelSource program{.file = kernelFileName(context.values),
                         .defines = formatDefines(format),
                         .text = kernelTextOf(context.values)};
    program.defines.push_back("SAMPLE_MAX=" + (format.isFloat() ? "1.0f" : formatNumber(format.white())));
    if (script.launches.empty() && (context.input.depth > 1 || context.workGroup.size[2] > 1)) {
        program.text = filterForStack(program.text, context.input.depth);
    }
    const bool cuda = isCuda(program.text);
    program.text = withHeaders(
        program.text, [&](const std::string& path) { return headerIn(context.values, path); }, cuda);
    // Clang's optimiser moves branches across a barrier in a loop, which PoCL then runs wrongly. PoCL's own
    // passes, which come later, still optimise.
    const bool trapsPocl = context.device.isPocl() && hasBarrierInLoop(program.text);
    if (cuda) {
        program.text = translateCuda(program.text, script, program.file);
    }
    if (trapsPocl) {
        program.text.insert(0, "#pragma clang optimize off\n#line 1\n");
    }
    return program;
}

/// A built-in step of a `check` line. A key that it leaves out takes the kernel's parameter of that name.
Step checkStep(std::string text, const KernelScript& script, const Task& task) {
    text += ',';
    for (const Parameter& parameter : script.parameters) {
        const std::string use = "=" + parameter.name + ",";
        for (auto at = text.find(use); parameter.isNumeric() && at != std::string::npos;
             at = text.find(use)) {
            text.replace(at + 1, parameter.name.size(), formatNumber(task.number(parameter.name)));
        }
    }
    text.pop_back();
    Step step = parseStep(text);
    const Operation& operation = findOperation(step.operation);
    requireReferences({step});
    for (const Parameter& parameter : operation.parameters) {
        const auto given = step.values.find(parameter.name);
        const std::string name = given != step.values.end() ? valueText(given->second) : parameter.name;
        if (parameter.kind == Parameter::Kind::Image) {
            if (!script.isImage(name) || !task.values.contains(name)) {
                refuseLine(GRIDLENS_TEXT("In a check, '%1' must name the image of an '//@ input' line."),
                           parameter.name);
            }
            step.values[parameter.name] = task.values.at(name);
        } else if (given == step.values.end() && parameter.isNumeric() && task.values.contains(name)) {
            step.values[name] = task.values.at(name);
        }
    }
    return step;
}

/// The step that runs the kernel file of a `check` line, with the values that both files declare.
Step checkFileStep(const std::string& file, const Task& task) {
    const std::optional<std::string> text =
        headerIn(task.values, std::filesystem::path(file).lexically_normal().string());
    if (!text) {
        refuseLine(GRIDLENS_TEXT("“%1” is not in the folder of the kernel."), file);
    }
    Step step{"kernel", {{"file", file}, {sourceKey, *text}}};
    const std::shared_ptr<const KernelScript> script = KernelScript::of(*text);
    for (const auto& [key, value] : task.values) {
        if (key.starts_with(headerKeyPrefix) ||
            std::ranges::count(script->parameters, key, &Parameter::name) > 0) {
            step.values.emplace(key, value);
        }
    }
    return step;
}

std::optional<KernelCheck> checkFor(const KernelScript& script, const Task& task) {
    const CheckLine& line = script.check;
    if (line.line == 0) {
        return std::nullopt;
    }
    KernelCheck check{line.line, line.file + join(line.steps, " "), {}, line.tolerance};
    try {
        for (const std::string& text : line.steps) {
            check.steps.push_back(checkStep(text, script, task));
        }
        if (!line.file.empty()) {
            check.steps.push_back(checkFileStep(line.file, task));
        }
    } catch (const Error& error) {
        throw SourceProblem{line.line, 1, error.message()}.inFile(kernelFileName(task.values));
    }
    return check;
}

Plan planUserKernel(const PlanContext& context) {
    checkKernelText(context.values);
    const std::shared_ptr<const KernelScript> script = KernelScript::of(kernelTextOf(context.values));
    const KernelSource program = programOf(*script, context);
    ScriptSizes(*script, context.whole(), program.file).requireExpected();
    Plan plan = script->launches.empty() ? planFilter(*script, context, program)
                                         : planScript(*script, context, program);
    for (Launch& launch : plan.launches) {
        launch.readsPerItem = tooFewReadsToSplit;
    }
    checkFor(*script, context); // so that a wrong line is marked at once
    return plan;
}

ImageShape kernelResultShape(const Task& task) {
    const std::shared_ptr<const KernelScript> script = launchingScript(task.values);
    return script ? ScriptSizes(*script, task, kernelFileName(task.values)).shapeOf("output") : task.input;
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
            return placedInKernel(fields[i - 1],
                                  {static_cast<int>(*number), static_cast<int>(*column),
                                   Message::verbatim(withCudaNames(trimmed(line.substr(start))))});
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

bool hasBarrier(const std::string& text) {
    const std::vector<Token> tokens = tokensOf(text);
    const auto count = [&](const char* word) { return std::ranges::count(tokens, word, &Token::text); };
    // CUDA's prelude names both of the first two once.
    const auto syncs = count("cuda___syncthreads");
    return syncs > 1 || count("barrier") > std::min<std::ptrdiff_t>(syncs, 1) ||
           count("wait_group_events") > 0;
}

bool hasLaunchLines(const Step& step) {
    return holdsUserKernel({step}) && launchingScript(step.values);
}

std::optional<KernelCheck> checkOf(const Step& step, const ImageShape& input) {
    if (!holdsUserKernel({step})) {
        return std::nullopt;
    }
    return checkFor(*KernelScript::of(kernelTextOf(step.values)),
                    findOperation(step.operation).task(step.values, input));
}

Operation userKernelOperation() {
    return {
        .name = "kernel",
        .title = Message(GRIDLENS_TEXT("Your kernel")),
        .summary = Message(GRIDLENS_TEXT("A kernel that you wrote, in OpenCL C or CUDA C.")),
        .parameters = {{.name = "file",
                        .title = Message(GRIDLENS_TEXT("File")),
                        .kind = Parameter::Kind::Source,
                        .defaultValue = ""}},
        .variants = {{"naive", naiveTitle(), planUserKernel}},
        .defaultVariant = [](const PlanContext&) { return "naive"; },
        .outputShape = kernelResultShape,
        // `filter` may read any pixel of its slice, and a `launch` line any pixel at all.
        .sourceRegion =
            [](const Task& task, const Region& region) {
                return launchingScript(task.values)
                           ? task.input.bounds()
                           : Region{0, 0, region.z, task.input.width, task.input.height, region.depth};
            },
        .resultRegion =
            [](const Task& task, const Region& region) {
                return launchingScript(task.values) ? kernelResultShape(task).bounds() : region;
            },
        .group = OperationGroup::Own,
        .declaredIn = [](const Values& values) { return KernelScript::of(kernelTextOf(values))->parameters; },
        .checkSource = checkKernelText,
    };
}

} // namespace gridlens
