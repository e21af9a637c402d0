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

std::optional<std::size_t> earlierResultIn(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || !text->starts_with('@')) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number =
        *text == earlierResultName(0) ? 0 : parseInteger(text->substr(1));
    return number && *number >= 0 ? std::optional<std::size_t>(*number) : std::nullopt;
}

std::string earlierResultName(std::size_t steps) {
    return steps == 0 ? "@input" : "@" + std::to_string(steps);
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
    const std::vector<std::string> names = choiceNames();
    if (namesFile() || std::ranges::count(names, valueText(value)) > 0) {
        return;
    }
    if (!isNumeric()) {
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

Parameter::Range Parameter::usualFor(const ImageShape& input) const {
    const int planes = std::max({input.along(Axis::Channel).size, input.along(Axis::Depth).size,
                                 input.along(Axis::Time).size, input.format.channels});
    const std::array<double, 5> units{1, input.format.white(), 1.0 * input.width, 1.0 * input.height,
                                      1.0 * planes};
    const double size = units.at(static_cast<std::size_t>(unit));
    // A place is counted from 0, so the last one is 1 less than the size.
    const double last = usual.maximum * size - (unit >= Unit::Width && allowed.minimum == 0 ? 1 : 0);
    return {std::max(usual.minimum * size, allowed.minimum), std::max(last, allowed.minimum)};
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
        return Message(
            anySize ? GRIDLENS_TEXT("an image of any size and format")
                    : GRIDLENS_TEXT(
                          "an image of the same size and format, @input, or @N for the result of step N"));
    }
    const Message numbers(kind == Kind::Integer ? GRIDLENS_TEXT("a whole number from %1 to %2")
                                                : GRIDLENS_TEXT("a number from %1 to %2"),
                          formatNumber(allowed.minimum), formatNumber(allowed.maximum));
    return choices.empty() ? numbers : Message(GRIDLENS_TEXT("%1, or %2"), numbers, choices.front().name);
}

} // namespace gridlens
