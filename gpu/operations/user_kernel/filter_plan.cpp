#include "gpu/operations/user_kernel/filter_plan.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/own_memory.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr std::size_t fixedArguments = 5;

bool suitsPlace(Tokens argument, std::size_t index) {
    const bool isPointer = hasAny(argument, {"*"});
    if (index < 2) {
        return isPointer && hasAny(argument, {"global", "__global"}) &&
               (index == 1 || hasAny(argument, {"const"}));
    }
    return !isPointer && (index < fixedArguments ? hasAny(argument, {"int", "uint", "unsigned"})
                                                 : hasAny(argument, {"float"}));
}

std::optional<Definition> filterIn(Tokens code) {
    for (const Definition& definition : definitionsIn(code)) {
        if (definition.isKernel() && definition.name == userKernelName) {
            return definition;
        }
    }
    return std::nullopt;
}

std::vector<std::string> argumentNamesOf(const Definition& filter) {
    std::vector<std::string> names;
    for (const Tokens argument : partsOf(filter.parameters, ",")) {
        names.push_back(declaredBy(argument).name);
    }
    return names;
}

} // namespace

std::optional<SourceProblem> filterProblem(const std::string& text, const KernelScript& script) {
    std::vector<std::string> wanted{"global const SAMPLE* src", "global SAMPLE* dst", "int width",
                                    "int height", "int pitch"};
    for (const Parameter& parameter : script.parameters) {
        wanted.push_back("float " + parameter.name);
    }
    const std::string signature =
        std::string("kernel void ") + userKernelName + "(" + join(wanted, ", ") + ")";
    const std::vector<Token> code = codeTokensOf(text);
    const std::optional<Definition> filter = filterIn(code);
    if (!filter) {
        const auto nearest = std::ranges::find_if(code, [](const Token& token) {
            return token.isAny({"kernel", "__kernel", "__global__", userKernelName});
        });
        return SourceProblem{
            nearest != code.end() ? nearest->line : 1, 1,
            Message(GRIDLENS_TEXT(
                        "There must be a '//@ launch' line, or a function '%1' with its body in braces."),
                    signature)};
    }
    const std::vector<Tokens> arguments = partsOf(filter->parameters, ",");
    if (arguments.size() != wanted.size()) {
        return SourceProblem{
            filter->all[filter->head.size()].line, 1,
            Message(GRIDLENS_TEXT(
                        "The kernel must take %1 arguments, with one float for each '// param' line: %2"),
                    wanted.size(), signature)};
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!suitsPlace(arguments[i], i)) {
            return SourceProblem{arguments[i][0].line, 1,
                                 Message(GRIDLENS_TEXT("Argument %1 must be '%2'."), i + 1, wanted[i])};
        }
    }
    return std::nullopt;
}

std::string filterForStack(const std::string& text, int slices) {
    const std::vector<Token> code = codeTokensOf(text);
    const Definition filter = filterIn(code).value();
    const std::vector<std::string> names = argumentNamesOf(filter);
    // The slice's offset is in bytes, since a kernel may declare its pointers as vectors.
    const std::string bytes = "get_global_id(2) * " + names.at(3) + " * " + names.at(4) + " * SAMPLE_BYTES";
    std::string start = " if (get_global_id(2) >= " + std::to_string(slices) + ") return;";
    for (const std::string& pointer : {names[0], names[1]}) {
        start.append(" ").append(pointer).append(" = (global void*)((global char*)").append(pointer);
        start.append(" + ").append(bytes).append(");");
    }
    const std::size_t body = filter.body[0].offset + 1;
    const std::size_t column = body - (text.rfind('\n', body - 1) + 1);
    return text.substr(0, body) + start + "\n#line " + std::to_string(filter.body[0].line) + "\n" +
           std::string(column, ' ') + text.substr(body);
}

Plan planFilter(const KernelScript& script, const PlanContext& context, const KernelSource& program) {
    const ImageShape& shape = context.input;
    const OwnMemory memory(script, context, ScriptSizes(script, context, program.file), program.file);
    const std::vector<Token> code = codeTokensOf(context.choice(sourceKey));
    const std::vector<std::string> names = argumentNamesOf(filterIn(code).value());
    Launch launch = gridLaunch(
        context, {.kernel = program,
                  .item = onePixel(context),
                  .source = {names[0], memory.buffer("input")},
                  .target = {names[1], memory.buffer("output")},
                  .arguments = {intArgument(names[2], shape.width), intArgument(names[3], shape.height),
                                intArgument(names[4], shape.pitchBytes() / shape.format.sampleBytes())}});
    if (hasBarrier(program.text) && shape.depth > 1 && (!launch.local || (*launch.local)[2] > 1)) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("A kernel with a barrier needs work-groups that are one slice deep.")));
    }
    for (const Parameter& parameter : script.parameters) {
        launch.arguments.push_back(
            floatArgument(names.at(launch.arguments.size()), context.number(parameter.name)));
    }
    launch.kernel.name = userKernelName;
    launch.byUser = true;
    Plan plan = memory.emptyPlan();
    plan.launches = {launch};
    return plan;
}

} // namespace gridlens
