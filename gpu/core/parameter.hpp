#pragma once

#include "gpu/base/message.hpp"
#include "gpu/core/image.hpp"

#include <map>
#include <optional>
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

/// A parameter's value: a number; a string for a choice, a text or a file's name; or an opened image.
using Value = std::variant<double, std::string, NamedImage>;
using Values = std::map<std::string, Value, std::less<>>;

/// The key of the text of a user's kernel. That text is used in place of the file, and is never printed.
inline constexpr const char* sourceKey = "source";

/// This prefix plus a file's name is the key of the text of a header that a user's kernel includes.
inline constexpr const char* headerKeyPrefix = "#include ";
/// The key under which a result keeps sourceHash() in place of the kernel's text.
inline constexpr const char* sourceHashKey = "#hash";

/// Whether `key` is that of a user's kernel's text, of one of its headers, or of their hash.
bool isSourceKey(std::string_view key);
/// A hash of the text of a user's kernel and its headers. Empty if the values hold no kernel.
std::string sourceHash(const Values& values);

std::string valueText(const Value& value);

/// If an Image's value is "@input" or "@N": how many steps have made that image.
std::optional<std::size_t> earlierResultIn(const Value& value);
std::string earlierResultName(std::size_t steps);

/// The values without a user's kernel's text, headers and hash, for display and for result files.
Values withoutSource(Values values);
/// The values with each path cut to its base name, since results are handed to others.
Values withoutFolders(Values values);

struct Choice {
    std::string name;
    Message title;
};

/// One setting of an operation. Forms, help and the checks of values are all made from it.
struct Parameter {
    enum class Kind {
        Integer,
        Number,
        Choice,
        Text,   ///< one of `choices`, or anything that `checkText` lets pass
        Image,  ///< a further input image. It has no default
        Source, ///< the path of a file of OpenCL C. Its text becomes the value `sourceKey`
    };
    /// What the ends of `usual` are multiples of. The value itself is in stored units, pixels or slices.
    enum class Unit { One, White, Width, Height, Plane };
    struct Range {
        double minimum = 0;
        double maximum = 0;
    };

    std::string name;
    Message title;
    Kind kind = Kind::Number;
    Value defaultValue;
    Range allowed;
    Range usual;                 ///< what a slider spans
    std::vector<Choice> choices; ///< a number may have some too: words that stand in for it
    Unit unit = Unit::One;
    bool needsAlpha = false; ///< the parameter has no effect on an image without alpha
    bool needsStack = false; ///< the parameter has no effect on a single image, or at its default
    bool anySize = false;    ///< this Image need not have the size and format of the input
    bool setsWork = false;   ///< this Number affects the run time, so winners depend on it
    Message textForm;        ///< describes a Text's other values: "rows of weights"
    std::function<void(const std::string&)> checkText; ///< throws a usage error

    bool isNumeric() const { return kind == Kind::Integer || kind == Kind::Number; }
    bool namesFile() const { return kind == Kind::Image || kind == Kind::Source; }
    /// What a slider spans, for a step on this input.
    Range usualFor(const ImageShape& input) const;

    /// parse() and check() throw a usage error that gives the allowed range or the nearest choice.
    Value parse(std::string_view text) const;
    void check(const Value& value) const;

    std::vector<std::string> choiceNames() const;
    /// "a whole number from 1 to 64"
    Message allowedText() const;
};

} // namespace gridlens
