#include "gpu/runtime/kernel_signature.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace gridlens {
namespace {

using Tokens = std::span<const std::string_view>;
using Variables = std::vector<KernelSignature::Variable>;

bool isWordCharacter(char c) {
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Words and single signs, without comments and directives.
std::vector<std::string_view> tokensOf(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text.starts_with("//") || text.starts_with('#')) {
            length = text.find('\n');
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size()) + 2;
        } else if (text.front() > ' ') {
            length = std::max<std::size_t>(std::ranges::find_if_not(text, isWordCharacter) - text.begin(), 1);
            tokens.push_back(text.substr(0, length));
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return tokens;
}

Tokens upTo(Tokens tokens, std::string_view end) {
    return {tokens.begin(), std::ranges::find(tokens, end)};
}

std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> parts;
    while (!tokens.empty()) {
        parts.push_back(upTo(tokens, separator));
        tokens = tokens.subspan(std::min(parts.back().size() + 1, tokens.size()));
    }
    return parts;
}

/// From "const float factor" or "global SAMPLE* dst". Of "x" alone the type stays empty.
KernelSignature::Variable variableOf(Tokens tokens) {
    const std::size_t count = tokens.size();
    if (count == 0 || !isWordCharacter(tokens.back().front())) {
        return {"unknown", ""};
    }
    const bool isUnsigned = count > 2 && tokens[count - 3] == "unsigned";
    return {(isUnsigned ? "u" : "") + std::string(count > 1 ? tokens[count - 2] : ""),
            std::string(tokens.back())};
}

Variables fieldsIn(Tokens body) {
    Variables fields;
    for (const Tokens declaration : splitAt(body, ";")) {
        for (const Tokens field : splitAt(declaration, ",")) {
            KernelSignature::Variable variable = variableOf(field);
            if (variable.type.empty() && !fields.empty()) {
                variable.type = fields.back().type;
            }
            fields.push_back(variable);
        }
    }
    return fields;
}

std::optional<std::string> floatLiteral(float number) {
    if (!std::isfinite(number)) {
        return std::nullopt;
    }
    std::array<char, 32> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

template <typename Number>
Number takeNumber(std::span<const std::byte>& bytes) {
    Number number{};
    std::memcpy(&number, bytes.data(), sizeof number);
    bytes = bytes.subspan(sizeof number);
    return number;
}

} // namespace

std::string sizeLiteral(const Size3& size, int dimensions) {
    std::vector<std::string> sides(static_cast<std::size_t>(dimensions));
    std::ranges::transform(std::span(size).first(sides.size()), sides.begin(),
                           [](std::size_t side) { return std::to_string(side); });
    return "{" + join(sides, ", ") + "}";
}

KernelSignature::KernelSignature(std::string_view programText, std::string_view kernel) {
    const std::vector<std::string_view> all = tokensOf(programText);
    for (Tokens rest = all; rest.size() > 3; rest = rest.subspan(1)) {
        if (rest[0] == "void" && rest[1] == kernel && rest[2] == "(" && parameters_.empty()) {
            std::ranges::transform(splitAt(upTo(rest.subspan(3), ")"), ","), std::back_inserter(parameters_),
                                   variableOf);
        } else if (rest[0] == "typedef" && rest[1] == "struct" && rest[2] == "{") {
            const Tokens body = upTo(rest.subspan(3), "}");
            const Variables fields = fieldsIn(body);
            // A struct is made of those before it, so none can hold itself.
            const bool understood =
                !fields.empty() && std::ranges::all_of(fields, [&](const Variable& field) {
                    return field.type == "int" || field.type == "uint" || field.type == "float" ||
                           structs_.contains(field.type);
                });
            if (const std::size_t name = body.size() + 4; understood && name < rest.size()) {
                structs_.emplace(rest[name], fields);
            }
        }
    }
    for (const char* scalar : {"int", "uint", "float"}) {
        structs_.erase(scalar);
    }
}

std::string KernelSignature::nameOf(std::size_t index) const {
    return index < parameters_.size() ? parameters_[index].name : "";
}

const std::vector<KernelSignature::Variable>* KernelSignature::fieldsOf(const std::string& type) const {
    const auto found = structs_.find(type);
    return found != structs_.end() ? &found->second : nullptr;
}

KernelSignature::Value KernelSignature::valueOf(std::size_t index, std::span<const std::byte> bytes) const {
    if (index < parameters_.size()) {
        std::span<const std::byte> rest = bytes;
        if (const auto literal = takeLiteral(parameters_[index].type, rest); literal && rest.empty()) {
            return {parameters_[index].type, *literal};
        }
    }
    std::vector<std::string> numbers(bytes.size());
    std::ranges::transform(bytes, numbers.begin(),
                           [](std::byte byte) { return std::to_string(std::to_integer<int>(byte)); });
    return {"", "{" + join(numbers, ", ") + "}"};
}

std::optional<std::string> KernelSignature::takeLiteral(const std::string& type,
                                                        std::span<const std::byte>& bytes) const {
    if (const Variables* fields = fieldsOf(type)) {
        std::vector<std::string> literals;
        for (const Variable& field : *fields) {
            const std::optional<std::string> literal = takeLiteral(field.type, bytes);
            if (!literal) {
                return std::nullopt;
            }
            literals.push_back(*literal);
        }
        return "{" + join(literals, ", ") + "}";
    }
    if (bytes.size() < sizeof(std::int32_t)) {
        return std::nullopt;
    }
    if (type == "int") {
        return std::to_string(takeNumber<std::int32_t>(bytes));
    }
    if (type == "uint") {
        return std::to_string(takeNumber<std::uint32_t>(bytes)) + "u";
    }
    return type == "float" ? floatLiteral(takeNumber<float>(bytes)) : std::nullopt;
}

} // namespace gridlens
