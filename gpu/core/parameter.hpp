#pragma once

#include "gpu/core/message.hpp"

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gridlens {

/// A number, or the name of a choice.
using Value = std::variant<double, std::string>;
using Values = std::map<std::string, Value, std::less<>>;

std::string valueText(const Value& value);

struct Choice {
    std::string name;
    Message title;
};

/// What an operation can be told. Forms, help and checks are all made from this.
struct Parameter {
    enum class Kind { Integer, Number, Choice };
    struct Range {
        double minimum = 0;
        double maximum = 0;
    };

    std::string name;
    Message title;
    Kind kind = Kind::Number;
    Value defaultValue;
    Range allowed;
    Range usual; ///< what a slider spans
    std::vector<Choice> choices;
    bool inStoredUnits = false; ///< `usual` is then in multiples of the image's white
    bool needsAlpha = false;    ///< it has no effect on an image without alpha

    /// Both throw a usage error that gives the allowed range or the nearest choice.
    Value parse(std::string_view text) const;
    void check(const Value& value) const;

    std::vector<std::string> choiceNames() const;
    /// "a whole number from 1 to 64"
    Message allowedText() const;
};

} // namespace gridlens
