#include "gpu/operations/fusion/chain_text.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/fusion/renaming.hpp"
#include "kernels/embedded_kernels.hpp"

namespace gridlens {
namespace {

/// An operation's file, with its formats written out and `suffix` after each name that it defines. So one
/// program can hold it several times.
std::string arithmeticOf(const ChainLink& link, const std::string& suffix) {
    Replacements replacements{{"Parameters", "Parameters" + suffix},
                              {"ALPHA", "3"},
                              {"SAMPLE_MAX", formatNumber(link.from.white())}};
    for (const auto& defines : {pointDefines(link.from, link.to), link.call.kernel.defines}) {
        for (const std::string& define : defines) {
            replacements.emplace(split(define, '=').at(0), split(define, '=').at(1));
        }
    }
    std::string text = link.call.numbers.empty() ? "typedef int Parameters" + suffix + ";\n" : "";
    for (const std::string& line :
         split(withOwnNames(embeddedKernelFile(link.call.kernel.file), suffix, replacements), '\n')) {
        text += line.starts_with("#include") ? "" : line + '\n';
    }
    return trimmed(text);
}

std::string suffixOf(std::size_t number) {
    return "_" + std::to_string(number);
}

/// A function that takes a pixel through the links, whose numbers start at `number`. Each link but the last
/// rounds as storing its result would.
std::string functionOf(const std::string& name, const std::vector<ChainLink>& links, std::size_t number) {
    std::string text = "static inline void " + name +
                       "(const float* pixel, const float* other,\n"
                       "                                float* result, Fused fused) {\n";
    std::string from = "pixel";
    for (const ChainLink& link : links) {
        const bool isLast = &link == &links.back();
        const std::string suffix = suffixOf(number++);
        const std::string to = isLast ? "result" : "pixel" + suffix;
        text += isLast ? "" : "    float " + to + "[4];\n";
        for (int channel = 0; channel < link.to.channels; ++channel) {
            const std::string index = std::to_string(channel);
            const bool rounds = !isLast && !link.to.isFloat();
            text +=
                join({"    ", to, "[", index, "] = ", rounds ? "as_stored(" : "", "apply", suffix, "(", from,
                      ", other, ", index, ", ", link.call.numbers.empty() ? "0" : "fused.step" + suffix, ")",
                      rounds ? ", " + formatNumber(link.to.white()) + ")" : "", ";\n"},
                     "");
        }
        from = to;
    }
    return text +
           (links.empty() ? "    for (int c = 0; c < CHANNELS; ++c) {\n        result[c] = pixel[c];\n    }\n"
                          : "") +
           "}\n\n";
}

std::vector<ChainLink> linksOf(const Chain& chain) {
    std::vector<ChainLink> links = chain.before;
    links.insert(links.end(), chain.after.begin(), chain.after.end());
    return links;
}

} // namespace

std::string chainText(const Chain& chain) {
    std::string text = "#include \"common/rounding.cl\"\n\n#pragma OPENCL FP_CONTRACT OFF\n#define FUSED\n";
    for (const auto& [name, holds] : {std::pair("MIRRORS", chain.shift.mirrorsX),
                                      {"CROPS", chain.crops},
                                      {"HAS_BEFORE", !chain.before.empty()},
                                      {"HAS_AFTER", !chain.after.empty()}}) {
        text.append("#define ").append(name).append(holds ? " 1\n" : " 0\n");
    }
    std::string fields;
    std::size_t number = 0;
    for (const ChainLink& link : linksOf(chain)) {
        const std::string suffix = suffixOf(++number);
        text += join({"\n// ---- ", link.call.kernel.name, ", from ", link.from.name(), " to ",
                      link.to.name(), " ----\n", arithmeticOf(link, suffix), "\n"},
                     "");
        fields +=
            link.call.numbers.empty() ? "" : join({"    Parameters", suffix, " step", suffix, ";\n"}, "");
    }
    return text +
           "\n// Flips and crops leave the part of the input from column `left` on.\n"
           "// Its first row is `top`, and `down` leads to the next.\n"
           "typedef struct {\n    Shape from;\n    int left, top, down;\n" +
           fields + "} Fused;\n\n" + functionOf("steps_before", chain.before, 1) +
           (chain.after.empty() ? "" : functionOf("steps_after", chain.after, chain.before.size() + 1));
}

std::vector<Argument> chainFields(const Chain& chain) {
    const auto& [part, mirrorsX, mirrorsY] = chain.shift;
    std::vector<Argument> fields{shapeArgument("from", chain.input), intArgument("left", part.x),
                                 intArgument("top", mirrorsY ? part.y + part.height - 1 : part.y),
                                 intArgument("down", mirrorsY ? -1 : 1)};
    std::size_t number = 0;
    for (const ChainLink& link : linksOf(chain)) {
        const std::string suffix = suffixOf(++number);
        if (!link.call.numbers.empty()) {
            fields.push_back({"step" + suffix, Struct{"Parameters" + suffix, link.call.numbers}});
        }
    }
    return fields;
}

} // namespace gridlens
