#include "app/export/host_program.hpp"

#include "app/export/fixed_texts.hpp"
#include "app/export/netpbm.hpp"
#include "app/export/program_parts.hpp"
#include "gpu/base/text.hpp"
#include "gpu/core/memory_layout.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include "gpu/core/pipeline.hpp"
#include <algorithm>

namespace gridlens {
namespace {

using Words = std::map<std::string, std::string>;

/// Replaces each @WORD@. What it puts in is not looked at again.
std::string filledIn(std::string_view pattern, const Words& words) {
    std::string text;
    bool isWord = false;
    for (const std::string& part : split(pattern, '@')) {
        text += std::exchange(isWord, !isWord) ? words.at(part) : part;
    }
    return text;
}

/// Fit for a // comment.
std::string firstLineOf(const std::string& text) {
    return {text.begin(), std::ranges::find_if(text, [](unsigned char c) { return c < ' '; })};
}

std::string layoutOf(const ImageShape& shape) {
    return join({'"' + join(split(netpbmHeader(shape), '\n'), "\\n") + '"',
                 std::to_string(shape.height * shape.depth), std::to_string(shape.rowBytes()),
                 std::to_string(shape.pitchBytes()), std::to_string(shape.format.sampleBytes())},
                ", ");
}

std::string programName(const Plan& plan) {
    std::string name = plan.operation + "_" + plan.variant;
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace

HostProgram makeHostProgram(const Step& step, const HostImage& input, const DeviceInfo& device,
                            const Progress& progress) {
    checkEarlierResults({step}, input.shape());
    const Plan plan = planStep(withEarlierResults(step, always(input)), input.shape(), device);
    if (!fitsDevice({plan}, device)) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT("This image does not fit the device whole, and an exported program "
                                          "does not work in bands. Export with a smaller image.")));
    }
    HostProgram program{.name = programName(plan), .output = "output." + netpbmEnding(plan.output.format)};
    const std::string inputFile = "input." + netpbmEnding(plan.input.format);
    Words words = programParts(plan, program, progress);
    words.insert({{"PROGRAM", program.name},
                  {"TITLE", firstLineOf(stepText({step.operation, withoutFolders(step.values), plan.variant,
                                                  step.workGroup}))},
                  {"IMAGE", plan.input.sizeText() + " " + plan.input.format.name()},
                  {"DEVICE", firstLineOf(device.name)},
                  {"INPUT_LAYOUT", layoutOf(plan.input)},
                  {"OUTPUT_LAYOUT", layoutOf(plan.output)},
                  {"INPUT_FILE", inputFile},
                  {"OUTPUT_FILE", program.output}});
    program.files["main.cpp"] = filledIn(exported::mainFile, words);
    program.files["CMakeLists.txt"] = filledIn(exported::cmakeLists, words);
    program.files["files.hpp"] = exported::filesHeader;
    requireHostMemory(plan.input.imageBytes());
    program.files[inputFile] = netpbmFile(input);
    return program;
}

} // namespace gridlens
