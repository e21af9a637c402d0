#include "gpu/operations/user_kernel/proposal.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/filter_plan.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridlens {
namespace {

using ParameterKind = KernelParameter::Kind;

bool mentions(const std::string& name, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [lower = lowerCase(name)](std::string_view part) {
        return lower.find(part) != std::string::npos;
    });
}

bool isMemory(const KernelParameter& parameter) {
    return parameter.kind == ParameterKind::Global || parameter.kind == ParameterKind::Image ||
           parameter.kind == ParameterKind::Constant;
}

bool isTable(const KernelParameter& parameter) {
    return parameter.kind == ParameterKind::Constant ||
           mentions(parameter.name, {"mask", "filter", "weight", "coef", "lut", "table"});
}

/// The format whose pixels a pointer of this type reads; nothing if it suits several.
std::optional<PixelFormat> formatFor(const std::string& typeName, bool hasChannels) {
    const std::optional<NumberType> type = NumberType::named(typeName);
    for (const PixelFormat& format : allPixelFormats) {
        if (type && (type->count > 1 || !hasChannels) && std::cmp_equal(type->count, format.channels) &&
            std::cmp_equal(type->scalarBytes, format.sampleBytes()) &&
            (type->kind == NumberType::Kind::Float) == format.isFloat()) {
            return format;
        }
    }
    return std::nullopt;
}

class Proposer {
public:
    explicit Proposer(const std::string& text)
        : script_(KernelScript::of(text)), all_(tokensOf(text)), code_(codeTokensOf(text)) {
        for (const Definition& definition : definitionsIn(code_)) {
            if (definition.isKernel() && launches_.size() < 8) {
                addLaunch(definition);
            }
        }
    }

    std::string lines() const {
        std::string text;
        for (const std::string& line : declarations_) {
            text += line + "\n";
        }
        return text + join(launches_, "\n") + (launches_.empty() ? "" : "\n");
    }

private:
    void declare(const std::string& name, const std::string& line) {
        if (std::ranges::count(script_->parameters, name, &Parameter::name) == 0 &&
            declared_.insert(name).second) {
            declarations_.push_back(line);
        }
    }

    /// A name for a line to declare, which no line reserves.
    static std::string freeName(const std::string& name) {
        const bool isTaken = Token{name}.isAny({"input", "output", "file", "source", "variant", "wg", "over",
                                                "local", "sampler", "ceil", "floor"});
        return name + (isTaken || name.empty() ? "_2" : "");
    }

    std::string numberFor(const KernelParameter& parameter, const std::string& count, bool isField = false) {
        const std::string lower = lowerCase(parameter.name);
        const Token word{lower.empty() ? "_" : lower};
        if (std::ranges::count(script_->parameters, parameter.name, &Parameter::name) > 0) {
            return parameter.name;
        }
        if (const std::vector<KernelParameter> fields = fieldsIn(code_, parameter.type);
            !fields.empty() && !isField) {
            std::vector<std::string> parts(fields.size());
            std::ranges::transform(fields, parts.begin(), [&](const KernelParameter& field) {
                return numberFor(field, count, true);
            });
            return "(" + join(parts, ", ") + ")";
        }
        const std::vector<std::pair<bool, std::string>> guesses{
            {mentions(lower, {"offset"}), "0"},
            {hasTable_ && mentions(lower, {"mask", "filter"}) && mentions(lower, {"width", "size"}), "3"},
            {mentions(lower, {"mask", "filter", "kernel", "tile", "radius"}), ""},
            {mentions(lower, {"pitch", "stride", "rowbytes"}), "pitch"},
            {mentions(lower, {"width", "col"}) || word.isAny({"w", "nx"}), "width"},
            {mentions(lower, {"height", "row"}) || word.isAny({"h", "ny"}), "height"},
            {mentions(lower, {"depth", "slices"}) || word.isAny({"nz"}), "depth"},
            {mentions(lower, {"channel"}), "channels"},
            {mentions(lower, {"size", "count", "len", "num", "elem"}) || word.isAny({"n", "m", "k"}), count}};
        const std::optional<NumberType> type = NumberType::named(withoutTypedefs(code_, parameter.type));
        const bool isFloat = type && type->kind == NumberType::Kind::Float;
        if (type && type->count > 1) {
            return type->count == 2 && !isFloat
                       ? "(width, height)"
                       : "(" + join(std::vector<std::string>(type->count, "1"), ", ") + ")";
        }
        const auto guess = std::ranges::find(guesses, true, &std::pair<bool, std::string>::first);
        if (guess != guesses.end() && !guess->second.empty() && (!isFloat || guess->second == lower)) {
            return guess->second;
        }
        const std::string name = freeName(parameter.name);
        declare(name, "// param " + name + (isFloat ? " 0 4 1" : " 0 16 1"));
        return name;
    }

    std::string bufferFor(const KernelParameter& parameter, const std::string& count) {
        const std::string name = freeName(parameter.name);
        NumberType type = NumberType::named(withoutTypedefs(code_, parameter.type))
                              .value_or(NumberType{NumberType::Kind::Float});
        const std::string scalars = count + (type.count > 1 ? " * " + std::to_string(type.count) : "");
        type.count = 1;
        if (isTable(parameter)) {
            declare(name, "//@ buffer " + name + " " + type.name() + " = 0 0 0  0 1 0  0 0 0");
        } else {
            declare(name, parameter.writes ? "//@ buffer " + name + " " + type.name() + " " + scalars
                                           : "//@ input " + name);
        }
        return name;
    }

    /// Gives `input` and `output` to the parameters that look most like them.
    static std::map<std::size_t, std::string> imagesAmong(const std::vector<KernelParameter>& parameters) {
        std::vector<std::size_t> candidates;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (isMemory(parameters[i]) && !isTable(parameters[i])) {
                candidates.push_back(i);
            }
        }
        if (candidates.empty()) {
            return {};
        }
        const std::size_t output = std::ranges::max(candidates, {}, [&](std::size_t i) {
            return std::tuple(parameters[i].writes,
                              mentions(parameters[i].name, {"out", "dst", "dest", "result", "odata"}), i);
        });
        std::erase(candidates, output);
        if (candidates.empty()) {
            return {{output, "output"}};
        }
        return {{candidates.front(), "input"}, {output, "output"}};
    }

    /// The highest dimension whose ids the kernel asks for.
    static int dimensionsOf(Tokens body) {
        int dimensions = 1;
        for (std::size_t i = 0; i + 2 < body.size(); ++i) {
            if (body[i].isAny({"get_global_id", "get_group_id", "blockIdx"})) {
                dimensions = std::max({dimensions, body[i + 2].isAny({"1", "y"}) ? 2 : 1,
                                       body[i + 2].isAny({"2", "z"}) ? 3 : 1});
            }
        }
        return dimensions;
    }

    /// The work-group size that the first local array or a name such as TILE suggests, as " local 16 16";
    /// empty without one.
    std::string groupFor(Tokens body, int dimensions) const {
        std::string sides;
        auto token = std::ranges::find_if(
            body, [](const Token& each) { return each.isAny({"local", "__local", "__shared__"}); });
        token = std::find_if(token, body.end(), [](const Token& each) { return each.isAny({"[", ";"}); });
        const bool hasArray = body.end() - token >= 2 && token->text == "[";
        token = hasArray ? token + 1 : std::ranges::find_if(body, [](const Token& each) {
            return each.text.starts_with("BLOCK_") || each.text.starts_with("TILE");
        });
        if (token == body.end()) {
            return sides;
        }
        std::string side = token->text;
        for (std::size_t i = 0; i + 2 < all_.size(); ++i) {
            side = all_[i].text == "define" && all_[i + 1].text == side ? all_[i + 2].text : side;
        }
        const std::int64_t items = parseInteger(side).value_or(0);
        if (items < 2 || items > (dimensions == 1 ? 1024 : 32)) {
            return sides;
        }
        return " local " + side + (dimensions == 1 ? "" : " " + side);
    }

    void declareFormats(const std::vector<KernelParameter>& parameters,
                        const std::map<std::size_t, std::string>& images, bool hasChannels, bool makesGray) {
        std::map<std::string, std::optional<PixelFormat>> formats;
        for (const auto& [index, name] : images) {
            const std::string type = withoutTypedefs(code_, parameters[index].type);
            formats[name] = formatFor(type, hasChannels);
            if (name == "output" && mentions(parameters[index].name, {"hist", "bins"})) {
                declare("//@ output", "//@ output gray32f 256 1");
            }
        }
        if (makesGray && !formats["input"] && !formats["output"]) {
            formats = {{"input", parsePixelFormat("rgb8")}, {"output", parsePixelFormat("gray8")}};
        }
        if (formats["input"]) {
            declare("//@ expects", "//@ expects " + formats["input"]->name());
        }
        if (formats["output"] && formats["output"] != formats["input"]) {
            declare("//@ output", "//@ output " + formats["output"]->name());
        }
    }

    void addLaunch(const Definition& kernel) {
        std::vector<KernelParameter> parameters;
        std::ranges::transform(partsOf(kernel.parameters, ","), std::back_inserter(parameters), declaredBy);
        std::erase_if(parameters, [](const KernelParameter& parameter) {
            return parameter.type == "void" && parameter.name.empty();
        });
        hasTable_ = std::ranges::any_of(
            parameters, [](const KernelParameter& each) { return isMemory(each) && isTable(each); });
        const int dimensions = dimensionsOf(kernel.body);
        const bool hasChannels = std::ranges::any_of(
            kernel.all, [](const Token& token) { return mentions(token.text, {"channel", "rgb"}); });
        const std::map<std::size_t, std::string> images = imagesAmong(parameters);
        declareFormats(parameters, images, hasChannels, mentions(kernel.name, {"gray", "grey"}));
        if (hasAny(kernel.body, {"read_imageui", "write_imageui"})) {
            declare("//@ images", "//@ images integer");
        }
        std::vector<std::string> arguments;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const KernelParameter& parameter = parameters[i];
            const std::size_t bytes = NumberType::named(parameter.type).value_or(NumberType()).bytes();
            if (images.contains(i) || isMemory(parameter)) {
                arguments.push_back(images.contains(i) ? images.at(i)
                                                       : bufferFor(parameter, "width * height"));
            } else if (parameter.kind == ParameterKind::Local) {
                // A tile often has one more column than its group, against bank conflicts.
                arguments.push_back(
                    (dimensions == 1 ? "local(local_x * " : "local((local_x + 1) * local_y * ") +
                    std::to_string(bytes) + ")");
            } else {
                arguments.push_back(parameter.kind == ParameterKind::Sampler
                                        ? "sampler(nearest, clamp)"
                                        : numberFor(parameter, dimensions == 1 ? "width * height" : "width"));
            }
        }
        if (hasAny(kernel.body, {"extern"})) {
            arguments.emplace_back("local(local_x * local_y * 4)");
        }
        constexpr std::array grids{"width * height", "width height", "width height depth"};
        launches_.push_back("//@ launch " + kernel.name + "(" + join(arguments, ", ") + ") over " +
                            grids.at(dimensions - 1) + groupFor(kernel.body, dimensions));
    }

    std::shared_ptr<const KernelScript> script_;
    std::vector<Token> all_;
    std::vector<Token> code_;
    bool hasTable_ = false; ///< the latest kernel has one, and gets 3 × 3 values for it
    std::set<std::string> declared_;
    std::vector<std::string> declarations_;
    std::vector<std::string> launches_;
};

} // namespace

std::string proposedLines(const std::string& text) {
    const std::shared_ptr<const KernelScript> script = KernelScript::of(text);
    if (script->problem || !script->launches.empty() || !filterProblem(text, *script)) {
        return {};
    }
    return Proposer(text).lines();
}

} // namespace gridlens
