#include "gpu/operations/user_kernel/c_tokens.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridlens {
namespace {

constexpr std::string_view wordLetters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

/// Just behind the string or character literal that starts at `start`.
std::size_t endOfLiteral(const std::string& text, std::size_t start) {
    std::size_t end = start + 1;
    while (end < text.size() && text[end] != text[start] && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
}

int nestingChange(const Token& token) {
    return static_cast<int>(token.isAny({"(", "[", "{"})) - static_cast<int>(token.isAny({")", "]", "}"}));
}

/// Follows the lines of a text, and the #line directives that withHeaders() has put in.
struct LineCounter {
    int line = 1;
    bool inHeader = false;

    /// `ended` is the line that has just ended.
    void pass(std::string_view ended) {
        constexpr std::string_view directive = "#line ";
        if (!ended.starts_with(directive)) {
            line += inHeader ? 0 : 1;
            return;
        }
        const std::size_t mark = ended.rfind(includedAtMark);
        inHeader = mark != std::string::npos;
        const std::string_view rest =
            ended.substr(inHeader ? mark + includedAtMark.size() : directive.size());
        const auto number = parseInteger(rest.substr(0, rest.find_first_not_of(wordLetters.substr(0, 10))));
        line = static_cast<int>(std::clamp<std::int64_t>(number.value_or(line), 1, 1 << 30));
    }
};

/// Reads a definition's name and parameters, if it is a function's.
void readFunction(Definition& definition) {
    const Tokens all = definition.all;
    for (std::size_t i = 1; i < all.size() && !all[i].isAny({"=", "{"}) && all[0].text != "typedef"; ++i) {
        if (all[i].text != "(") {
            continue;
        }
        const std::size_t close = closingOf(all, i);
        if (close < all.size() && all[i - 1].isName() &&
            !all[i - 1].isAny({"__attribute__", "__launch_bounds__", "__align__"})) {
            definition.head = all.first(i - 1);
            definition.name = all[i - 1].text;
            definition.parameters = all.subspan(i + 1, close - i - 1);
            definition.body = {std::ranges::find(all.subspan(close), "{", &Token::text), all.end()};
            return;
        }
        i = close;
    }
}

} // namespace

std::string withoutComments(std::string text, bool keepLineComments) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::size_t end = i;
        const bool isLineComment = text.compare(i, 2, "//") == 0;
        if (isLineComment) {
            end = text.find('\n', i);
        } else if (text.compare(i, 2, "/*") == 0) {
            end = std::min(text.find("*/", i + 2), text.size()) + 2;
        } else if (text[i] == '"') {
            end = endOfLiteral(text, i);
        } else if (text.compare(i, 3, "'\"'") == 0) {
            i += 2;
        }
        for (std::size_t k = i; k < std::min(end, text.size()); ++k) {
            text[k] = text[k] == '\n' || (isLineComment && keepLineComments) ? text[k] : ' ';
            i = k;
        }
    }
    return text;
}

bool Token::isName() const {
    return wordLetters.find(text[0], 10) != std::string::npos;
}

bool Token::isAny(std::initializer_list<std::string_view> words) const {
    return std::ranges::find(words, text) != words.end();
}

std::vector<Token> tokensOf(const std::string& text) {
    const std::string code = withoutComments(text);
    std::vector<Token> tokens;
    LineCounter lines;
    std::size_t lineStart = 0;
    bool inDirective = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '\n') {
            inDirective = inDirective && tokens.back().text == "\\" && tokens.back().offset >= lineStart;
            lines.pass(std::string_view(text).substr(lineStart, i - lineStart));
            lineStart = i + 1;
        } else if (static_cast<unsigned char>(code[i]) > ' ') {
            const std::size_t end = std::clamp(code.find_first_not_of(wordLetters, i), i + 1, code.size());
            inDirective = inDirective || code[i] == '#';
            tokens.push_back({code.substr(i, end - i), i, lines.line, inDirective});
            i = end - 1;
        }
    }
    return tokens;
}

std::vector<Token> codeTokensOf(const std::string& text) {
    std::vector<Token> tokens = tokensOf(text);
    std::erase_if(tokens, [](const Token& token) { return token.inDirective; });
    return tokens;
}

bool hasAny(Tokens tokens, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.isAny(words); });
}

std::size_t closingOf(Tokens tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); ++i) {
        depth += nestingChange(tokens[i]);
        if (depth <= 0) {
            return i;
        }
    }
    return tokens.size();
}

std::vector<Tokens> partsOf(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; start < tokens.size(); ++i) {
        if (i >= tokens.size() || tokens[i].text == separator) {
            parts.push_back(tokens.subspan(start, std::min(i, tokens.size()) - start));
            start = i + 1;
        } else {
            i = closingOf(tokens, i);
        }
    }
    std::erase_if(parts, [](Tokens part) { return part.empty(); });
    return parts;
}

std::vector<Definition> definitionsIn(Tokens code) {
    std::vector<Definition> definitions;
    std::size_t start = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i].isAny({"{", "}"}) && (i == start || code[i - 1].text == "extern")) { // extern "C" { … }
            definitions.push_back({code.subspan(start, i + 1 - start)});
            start = i + 1;
            continue;
        }
        const bool isBody = code[i].text == "{" && code[i - 1].text == ")";
        i = std::min(closingOf(code, i), code.size() - 1);
        if (isBody || code[i].text == ";" || i + 1 == code.size()) {
            readFunction(definitions.emplace_back(Definition{code.subspan(start, i + 1 - start)}));
            start = i + 1;
        }
    }
    return definitions;
}

KernelParameter declaredBy(Tokens declaration) {
    using Kind = KernelParameter::Kind;
    std::vector<std::string> words;
    const Tokens::iterator end = std::ranges::find(declaration, "[", &Token::text);
    for (const Token& token : Tokens(declaration.begin(), end)) {
        const std::string word =
            token.text.substr(std::min(token.text.find_first_not_of('_'), token.text.size() - 1));
        if (token.isName() &&
            !Token{word}.isAny({"const", "volatile", "restrict", "restrict__", "global", "local", "constant",
                                "private", "read_only", "write_only", "struct"})) {
            words.push_back(token.text);
        }
    }
    KernelParameter parameter;
    if (words.size() > 1) {
        parameter.name = words.back();
        words.pop_back();
    }
    parameter.type = join(words, " ");
    const Tokens pointee(declaration.begin(), std::ranges::find(declaration, "*", &Token::text));
    if (parameter.type == "sampler_t") {
        parameter.kind = Kind::Sampler;
    } else if (parameter.type.starts_with("image") && parameter.type.ends_with("_t")) {
        parameter.kind = Kind::Image;
        parameter.writes = hasAny(declaration, {"write_only", "__write_only"});
    } else if (hasAny(pointee, {"constant", "__constant"})) {
        parameter.kind = Kind::Constant;
    } else if (hasAny(declaration, {"*", "["})) {
        parameter.kind = hasAny(pointee, {"local", "__local"}) ? Kind::Local : Kind::Global;
        parameter.writes = !hasAny(pointee, {"const"});
    }
    return parameter;
}

std::string withoutTypedefs(Tokens code, std::string type) {
    const std::vector<Definition> definitions = definitionsIn(code);
    std::map<std::string, std::set<std::string>> meanings;
    for (const Definition& each : definitions) {
        if (each.all[0].text == "typedef" && !hasAny(each.all, {"*"})) {
            const KernelParameter alias = declaredBy(each.all.subspan(1));
            meanings[alias.name].insert(hasAny(each.all, {"{"}) ? alias.name : alias.type);
        }
    }
    for (std::size_t turns = meanings.size(); turns > 0 && meanings[type].size() == 1; --turns) {
        type = *meanings[type].begin();
    }
    return type;
}

namespace {

/// A struct's field; for an array whose length is a plain number, one field for each element.
std::vector<KernelParameter> elementsOf(const KernelParameter& field, Tokens declaration) {
    constexpr std::int64_t longest = 1024; // more than any driver takes as an argument
    const Tokens brackets(std::ranges::find(declaration, "[", &Token::text), declaration.end());
    const std::int64_t length = brackets.size() == 3 ? parseInteger(brackets[1].text).value_or(0) : 0;
    if (length < 1 || length > longest || hasAny(declaration, {"*"})) {
        return {field};
    }
    std::vector<KernelParameter> elements;
    elements.reserve(length);
    for (std::int64_t i = 0; i < length; ++i) {
        elements.push_back({.name = field.name + "_" + std::to_string(i), .type = field.type});
    }
    return elements;
}

} // namespace

std::vector<KernelParameter> fieldsIn(Tokens code, const std::string& type) {
    const std::string name = type.substr(type.rfind(' ') + 1); // after "struct"
    std::vector<KernelParameter> fields;
    for (const Definition& definition : definitionsIn(code)) {
        const Tokens all = definition.all;
        const std::size_t open = std::ranges::find(all, "{", &Token::text) - all.begin();
        const std::size_t close = closingOf(all, open);
        if (definition.isFunction() || close + 1 >= all.size() || !hasAny(all.first(open), {"struct"}) ||
            (all[open - 1].text != name && all[close + 1].text != name)) {
            continue;
        }
        for (const Tokens line : partsOf(all.subspan(open + 1, close - open - 1), ";")) {
            for (const Tokens part : partsOf(line, ",")) {
                KernelParameter field = declaredBy(part);
                if (part.data() != line.data() && !fields.empty()) {
                    field.name = std::exchange(field.type, fields.back().type);
                }
                std::ranges::move(elementsOf(field, part), std::back_inserter(fields));
            }
        }
        break;
    }
    return fields;
}

} // namespace gridlens
