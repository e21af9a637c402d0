#include "gpu/operations/user_kernel/user_kernel_text.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace gridlens {
namespace {

constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
constexpr std::string_view blanks = " \t\r\n\f\v";
constexpr std::size_t fixedArguments = 5;
constexpr std::size_t mostParameters = 32;
constexpr auto nowhere = std::string::npos;

/// The runs of `letters` in a text, or with `wanted` false the runs of all others.
std::vector<std::string> runsOf(std::string_view text, std::string_view letters, bool wanted = true) {
    std::vector<std::string> runs(1);
    for (const char letter : text) {
        if ((letters.find(letter) != nowhere) == wanted) {
            runs.back() += letter;
        } else if (!runs.back().empty()) {
            runs.emplace_back();
        }
    }
    std::erase(runs, "");
    return runs;
}

bool hasWord(std::string_view code, std::initializer_list<std::string_view> wanted) {
    const std::vector<std::string> words = runsOf(code, nameLetters);
    return std::ranges::find_first_of(words, wanted) != words.end();
}

bool suitsPlace(const std::string& argument, std::size_t index) {
    const bool isPointer = argument.find('*') != nowhere;
    if (index < 2) {
        return isPointer && hasWord(argument, {"global", "__global"}) &&
               (index == 1 || hasWord(argument, {"const"}));
    }
    return !isPointer && (index < fixedArguments ? hasWord(argument, {"int", "uint", "unsigned"})
                                                 : hasWord(argument, {"float"}));
}

std::vector<std::string> wantedArguments(const std::vector<Parameter>& parameters) {
    std::vector<std::string> wanted{"global const SAMPLE* src", "global SAMPLE* dst", "int width",
                                    "int height", "int pitch"};
    for (const Parameter& parameter : parameters) {
        wanted.push_back("float " + parameter.name);
    }
    return wanted;
}

std::string wantedSignature(const std::vector<Parameter>& parameters) {
    return std::string("kernel void ") + userKernelName + "(" + join(wantedArguments(parameters), ", ") + ")";
}

} // namespace

std::string withoutComments(std::string text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::size_t end = i;
        if (text.compare(i, 2, "//") == 0) {
            end = text.find('\n', i);
        } else if (text.compare(i, 2, "/*") == 0) {
            end = std::min(text.find("*/", i + 2), text.size()) + 2;
        } else if (text[i] == '"') {
            end = std::min(text.find_first_of("\"\n", i + 1), text.size()) + 1;
        }
        for (std::size_t k = i; k < std::min(end, text.size()); ++k) {
            text[k] = text[k] == '\n' ? '\n' : ' ';
            i = k;
        }
    }
    return text;
}

UserKernelText::UserKernelText(std::string text, std::string name)
    : text_(std::move(text)), name_(std::move(name)), code_(withoutComments(text_)) {
    int number = 0;
    for (const std::string& line : split(text_, '\n')) {
        ++number;
        const std::size_t start = line.find_first_not_of(blanks);
        if (start != nowhere && line.compare(start, 2, "//") == 0) {
            const std::vector<std::string> words = runsOf(line.substr(start + 2), blanks, false);
            if (!words.empty() && words[0] == "param") {
                readParameter(words, number);
            }
        }
    }
    readSignature();
}

void UserKernelText::check() const {
    if (problem_) {
        throw Error(*problem_);
    }
}

void UserKernelText::complain(int line, const Message& problem) {
    if (!problem_) {
        problem_.emplace(ErrorKind::Build, Message(GRIDLENS_TEXT("Line %1 of %2: %3"), line, name_, problem),
                         "", name_ + ":" + std::to_string(line) + ":1: error: " + problem.english());
    }
}

int UserKernelText::lineAt(std::size_t position) const {
    return 1 + static_cast<int>(std::ranges::count(std::string_view(text_).substr(0, position), '\n'));
}

/// Reads the words of a `// param` line. Any after the default value are ignored.
void UserKernelText::readParameter(const std::vector<std::string>& words, int line) {
    std::vector<double> numbers;
    for (std::size_t i = 2; i < std::min<std::size_t>(words.size(), 5); ++i) {
        if (const auto number = parseNumber(words[i]); number && std::abs(*number) <= FLT_MAX) {
            numbers.push_back(*number);
        }
    }
    if (numbers.size() < 3 || words[1].find_first_not_of(nameLetters) != nowhere ||
        parseNumber(words[1].substr(0, 1))) {
        complain(line, Message(GRIDLENS_TEXT("Write a name, a minimum, a maximum and a default, as in "
                                             "'// param strength 0 4 1'.")));
        return;
    }
    const std::string& name = words[1];
    const Parameter::Range range{numbers[0], numbers[1]};
    if (hasWord(name, {"file", sourceKey, "variant", "wg"})) {
        complain(line,
                 Message(GRIDLENS_TEXT("'%1' is a key of the step itself. Choose another name."), name));
    } else if (std::ranges::count(parameters_, name, &Parameter::name) > 0) {
        complain(line, Message(GRIDLENS_TEXT("There is already a parameter '%1'."), name));
    } else if (range.minimum >= range.maximum || numbers[2] < range.minimum || numbers[2] > range.maximum) {
        complain(line, Message(GRIDLENS_TEXT("The minimum of '%1' must be below its maximum, and its default "
                                             "between them."),
                               name));
    } else if (parameters_.size() == mostParameters) {
        complain(line, Message(GRIDLENS_TEXT("A kernel can have at most %1 parameters."), mostParameters));
    } else {
        parameters_.push_back(
            {name, Message::verbatim(name), Parameter::Kind::Number, numbers[2], range, range});
    }
}

void UserKernelText::readSignature() {
    const std::string_view name = userKernelName;
    for (std::size_t at = code_.find(name); at != nowhere; at = code_.find(name, at + 1)) {
        const std::size_t open = code_.find_first_not_of(blanks, at + name.size());
        if (at == 0 || nameLetters.find(code_[at - 1]) != nowhere || open == nowhere || code_[open] != '(') {
            continue;
        }
        const std::size_t before = code_.find_last_of(";{}", at) + 1;
        const std::size_t brace = code_.find_first_of(";{", open);
        const std::size_t close = code_.find(')', open);
        if (brace != nowhere && code_[brace] == '{' && close < brace &&
            hasWord(code_.substr(before, at - before), {"kernel", "__kernel"})) {
            body_ = brace + 1;
            checkArguments(split(code_.substr(open + 1, close - open - 1), ','), open + 1);
            return;
        }
    }
    const std::size_t nearest = std::min(code_.find("kernel"), code_.find(name));
    complain(nearest == nowhere ? 1 : lineAt(nearest),
             Message(GRIDLENS_TEXT("There must be a function '%1', with its body in braces."),
                     wantedSignature(parameters_)));
}

void UserKernelText::checkArguments(const std::vector<std::string>& arguments, std::size_t position) {
    const std::vector<std::string> wanted = wantedArguments(parameters_);
    if (arguments.size() != wanted.size()) {
        complain(
            lineAt(position),
            Message(GRIDLENS_TEXT(
                        "The kernel must take %1 arguments, with one float for each '// param' line: %2"),
                    wanted.size(), wantedSignature(parameters_)));
        return;
    }
    for (std::size_t i = 0; i < arguments.size(); position += arguments[i++].size() + 1) {
        if (!suitsPlace(arguments[i], i)) {
            complain(lineAt(code_.find_first_not_of(blanks, position)),
                     Message(GRIDLENS_TEXT("Argument %1 must be '%2'."), i + 1, wanted[i]));
            return;
        }
        argumentNames_.push_back(runsOf(arguments[i], nameLetters).back());
    }
}

std::string UserKernelText::forStack(int slices) const {
    const std::vector<std::string>& names = argumentNames_;
    // The slice's offset is in bytes, since a kernel may declare its pointers as vectors.
    const std::string bytes = "get_global_id(2) * " + names.at(3) + " * " + names.at(4) + " * SAMPLE_BYTES";
    std::string start = " if (get_global_id(2) >= " + std::to_string(slices) + ") return;";
    for (const std::string& pointer : {names[0], names[1]}) {
        start.append(" ").append(pointer).append(" = (global void*)((global char*)").append(pointer);
        start.append(" + ").append(bytes).append(");");
    }
    const std::size_t column = body_ - (text_.rfind('\n', body_ - 1) + 1);
    return text_.substr(0, body_) + start + "\n#line " + std::to_string(lineAt(body_)) + "\n" +
           std::string(column, ' ') + text_.substr(body_);
}

} // namespace gridlens
