#pragma once

#include "gpu/base/message.hpp"
#include "gpu/core/image.hpp"

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gridlens {

/// An image that a step names, once it has been opened.
struct NamedImage {
    std::string name;
    HostImage pixels;

    bool operator==(const NamedImage& other) const {
        return name == other.name && pixels.sharesStorage(other.pixels);
    }
};

/// A number; a choice, a text or the name of an image; or that image itself.
using Value = std::variant<double, std::string, NamedImage>;
using Values = std::map<std::string, Value, std::less<>>;

/// The value that holds the text of a user's kernel. It wins over the file, and is never printed.
inline constexpr const char* sourceKey = "source";

/// Before a file's name, the key of the value that holds a header which the kernel includes.
inline constexpr const char* headerKeyPrefix = "#include ";
/// In a result, the value that holds sourceHash().
inline constexpr const char* sourceHashKey = "#hash";

/// Whether a value holds a user's kernel, one of its headers, or their hash.
bool isSourceKey(std::string_view key);
/// Tells the texts of users' kernels apart, headers included. Empty for values without one.
std::string sourceHash(const Values& values);

std::string valueText(const Value& value);
/// The values for people and result files to see.
Values withoutSource(Values values);
/// With the base name of each file, since results are handed to others.
Values withoutFolders(Values values);

struct Choice {
    std::string name;
    Message title;
};

/// What an operation can be told. Forms, help and checks are all made from this.
struct Parameter {
    enum class Kind {
        Integer,
        Number,
        Choice,
        Text,   ///< one of `choices`, or anything that `checkText` lets pass
        Image,  ///< a further input, of the size and format of the step's own. It has no default
        Source, ///< the path of a file of OpenCL C. Its text becomes the value `sourceKey`
    };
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
    bool setsWork = false;      ///< a Number that changes the time, as values of the other kinds may
    Message textForm;           ///< what a Text may be beside its choices: "rows of weights"
    std::function<void(const std::string&)> checkText; ///< throws a usage error

    bool isNumeric() const { return kind == Kind::Integer || kind == Kind::Number; }
    bool namesFile() const { return kind == Kind::Image || kind == Kind::Source; }

    /// Both throw a usage error that gives the allowed range or the nearest choice.
    Value parse(std::string_view text) const;
    void check(const Value& value) const;

    std::vector<std::string> choiceNames() const;
    /// "a whole number from 1 to 64"
    Message allowedText() const;
};

} // namespace gridlens
