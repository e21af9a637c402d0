#include "gpu/core/parameter.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {

std::string valueText(const Value& value) {
    if (const auto* image = std::get_if<NamedImage>(&value)) {
        return image->name;
    }
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? formatNumber(*number) : std::get<std::string>(value);
}

bool isSourceKey(std::string_view key) {
    return key == sourceKey || key == sourceHashKey || key.starts_with(headerKeyPrefix);
}

std::string sourceHash(const Values& values) {
    if (!values.contains(sourceKey)) {
        const auto stored = values.find(sourceHashKey);
        return stored != values.end() ? valueText(stored->second) : std::string();
    }
    std::string texts;
    for (const auto& [key, value] : values) {
        texts += isSourceKey(key) && key != sourceHashKey ? valueText(value) : "";
    }
    return checksum(texts).substr(8);
}

Values withoutSource(Values values) {
    std::erase_if(values, [](const auto& value) { return isSourceKey(value.first); });
    return values;
}

Values withoutFolders(Values values) {
    for (auto& [key, value] : values) {
        if (!isSourceKey(key) && !std::holds_alternative<double>(value)) {
            value = baseName(valueText(value)); // no choice or matrix holds a slash
        }
    }
    return values;
}

Value Parameter::parse(std::string_view text) const {
    std::string line(text);
    if (kind == Kind::Text) { // files and settings keep a value on one line
        std::erase(line, '\r');
        std::ranges::replace(line, '\n', ';');
    }
    Value value = line;
    if (isNumeric()) {
        if (text.find(',') != std::string_view::npos) {
            throw Error(
                ErrorKind::Usage,
                Message(GRIDLENS_TEXT("%1=%2 has a comma in it. Write numbers with a decimal point, and "
                                      "without separators."),
                        name, text));
        }
        if (const auto number = parseNumber(text)) {
            value = *number;
        }
    }
    check(value);
    return value;
}

void Parameter::check(const Value& value) const {
    if (!isNumeric()) {
        const std::vector<std::string> names = choiceNames();
        if (namesFile() || std::ranges::count(names, valueText(value)) > 0) {
            return;
        }
        if (kind == Kind::Text) {
            checkText(valueText(value));
            return;
        }
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 cannot be '%2'. %3"), name, valueText(value),
                                              suggestName(valueText(value), names)));
    }
    const double* number = std::get_if<double>(&value);
    const bool inRange = number != nullptr && *number >= allowed.minimum && *number <= allowed.maximum;
    if (!inRange || (kind == Kind::Integer && *number != std::floor(*number))) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 must be %2, not '%3'."), name, allowedText(),
                                              valueText(value)));
    }
}

std::vector<std::string> Parameter::choiceNames() const {
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), &Choice::name);
    return names;
}

Message Parameter::allowedText() const {
    if (kind == Kind::Choice) {
        return Message(GRIDLENS_TEXT("one of %1"), join(choiceNames(), ", "));
    }
    if (kind == Kind::Text) {
        return Message(GRIDLENS_TEXT("one of %1, or %2"), join(choiceNames(), ", "), textForm);
    }
    if (kind == Kind::Source) {
        return Message(
            GRIDLENS_TEXT("a file of OpenCL C or CUDA C, whose '// param' lines are further keys"));
    }
    if (kind == Kind::Image) {
        return Message(anySize ? GRIDLENS_TEXT("an image of any size and format")
                               : GRIDLENS_TEXT("an image of the same size and format"));
    }
    return Message(kind == Kind::Integer ? GRIDLENS_TEXT("a whole number from %1 to %2")
                                         : GRIDLENS_TEXT("a number from %1 to %2"),
                   formatNumber(allowed.minimum), formatNumber(allowed.maximum));
}

} // namespace gridlens
