#include "gpu/operations/step_text.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <set>

namespace gridlens {
namespace {

std::vector<std::string> splitOutsideQuotes(std::string_view text) {
    std::vector<std::string> parts(1);
    bool quoted = false;
    for (const char letter : text) {
        quoted = quoted != (letter == '"');
        if (letter == ',' && !quoted) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    if (quoted) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("A double quote is not closed in '%1'."), text));
    }
    return parts;
}

std::string unquoted(std::string_view text) {
    const std::string word = trimmed(text);
    std::string value;
    bool quoted = false;
    for (std::size_t i = 0; i < word.size(); ++i) {
        if (word[i] != '"') {
            value += word[i];
        } else if (quoted && word.compare(i, 2, R"("")") == 0) {
            value += word[i++];
        } else {
            quoted = !quoted;
        }
    }
    return value;
}

std::string quotedIfNeeded(const std::string& value) {
    const bool plain = value.find_first_of(",\"") == std::string::npos && value == trimmed(value);
    return plain ? value : '"' + join(split(value, '"'), R"("")") + '"';
}

[[noreturn]] void refuseBareWord(const std::string& word, const std::string& previous,
                                 const Operation& operation) {
    if (!previous.empty() && parseNumber(word)) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("The comma in '%1,%2' starts a new key. Write numbers with a decimal point "
                                  "(1.5), and work-group sizes with an x (32x4)."),
                    previous, word));
    }
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("Expected key=value after '%1:', not '%2'."), operation.name, word));
}

} // namespace

Step parseStep(std::string_view text) {
    const std::size_t colon = text.find(':');
    const Operation& operation = findOperation(text.substr(0, colon));
    Step step{.operation = operation.name};
    if (colon == std::string_view::npos) {
        return step;
    }
    // Stray commas are reported first: the mistake in "radius=0,5" is the comma, not a radius of 0.
    const std::vector<std::string> pairs = splitOutsideQuotes(text.substr(colon + 1));
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (pairs[i].find('=') == std::string::npos) {
            refuseBareWord(pairs[i], i == 0 ? "" : pairs[i - 1], operation);
        }
    }
    std::set<std::string> seen;
    for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        const std::string key = unquoted(pair.substr(0, equals));
        const std::string value = unquoted(pair.substr(equals + 1));
        if (!seen.insert(key).second) {
            throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 is given twice in '%2'."), key, text));
        }
        if (key == "variant") {
            step.variant = value == autoVariant ? value : operation.variant(value).name;
        } else if (key == "wg") {
            step.workGroup = WorkGroup::parse(value);
        } else {
            step.values[key] = operation.parseValue(key, value);
        }
    }
    return step;
}

std::string stepText(const Step& step) {
    std::vector<std::string> pairs;
    pairs.reserve(step.values.size() + 2);
    for (const auto& [key, value] : withoutSource(step.values)) {
        pairs.push_back(key + "=" + quotedIfNeeded(valueText(value)));
    }
    if (step.variant != autoVariant) {
        pairs.push_back("variant=" + step.variant);
    }
    if (step.workGroup.mode != WorkGroup::Mode::Auto) {
        pairs.push_back("wg=" + step.workGroup.text());
    }
    return pairs.empty() ? step.operation : step.operation + ":" + join(pairs, ",");
}

} // namespace gridlens
