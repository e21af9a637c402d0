#include "gpu/operations/user_kernel/kernel_script.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/script_check.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>
#include <sstream>

namespace gridlens {
namespace {

constexpr std::size_t mostParameters = 32;
constexpr std::size_t mostBuffers = 32;
constexpr std::size_t mostLaunches = 64;
constexpr std::size_t mostArguments = 128;
constexpr std::size_t mostValues = 1 << 16;
constexpr std::size_t mostCheckSteps = 100;

void requireAtMost(std::size_t count, std::size_t most, const char* sentence) {
    if (count > most) {
        refuseLine(sentence, formatCount(most));
    }
}

/// The words of a text. Blanks between double quotes do not part words.
std::vector<std::string> wordsIn(const std::string& text) {
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char letter : text) {
        quoted = quoted != (letter == '"');
        if (quoted || static_cast<unsigned char>(letter) > ' ') {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::string oneOf(LineReader& line, const std::vector<std::string>& choices) {
    std::string word = line.next();
    if (std::ranges::count(choices, word) == 0) {
        refuseLine(GRIDLENS_TEXT("'%1' is not known here. %2"), word, suggestName(word, choices));
    }
    return word;
}

/// Up to three sizes, with or without commas between them.
std::vector<Expression> sizesIn(LineReader& line) {
    std::vector<Expression> sizes;
    do {
        sizes.emplace_back(line);
        line.accept(",");
    } while (sizes.size() < 3 && !line.atEnd() && line.peek() != "local" && line.peek() != "over");
    return sizes;
}

/// Adds the parts of a vector after its opening bracket.
void readParts(LineReader& line, std::vector<Expression>& parts) {
    do {
        parts.emplace_back(line);
    } while (line.accept(","));
    line.expect(")");
}

/// Whether a comma comes before the bracket that `line` starts with is closed.
bool startsVector(LineReader line) {
    for (int depth = line.accept("(") ? 1 : 0; depth > 0 && !line.atEnd();) {
        const std::string word = line.next();
        if (word == ",") {
            return true;
        }
        depth += static_cast<int>(word == "(") - static_cast<int>(word == ")");
    }
    return false;
}

class ScriptReader {
public:
    explicit ScriptReader(const std::string& text) {
        const std::vector<std::string> lines = split(text, '\n');
        const std::vector<std::string> outsideBlocks = split(withoutComments(text, true), '\n');
        for (std::size_t i = 0; i < lines.size(); ++i) {
            number_ = static_cast<int>(i) + 1;
            const std::string line = trimmed(lines[i]);
            const bool isDirective = line.starts_with("//@") && trimmed(outsideBlocks[i]) == line;
            attemptLine(script, number_, [&] {
                if (isDirective) {
                    readDirective(line.substr(3, line.find("//", 3) - 3));
                } else if (line.starts_with("//")) {
                    readComment(line.substr(2));
                }
            });
        }
        checkWhole(text);
    }

    KernelScript script;

private:
    /// Reads a `// param` line. Any words after the default value are ignored.
    void readComment(const std::string& comment) {
        std::istringstream stream(comment);
        std::array<std::string, 5> words;
        stream >> words[0] >> words[1] >> words[2] >> words[3] >> words[4];
        if (words[0] != "param") {
            return;
        }
        std::vector<double> numbers;
        for (const std::string& word : std::span(words).subspan(2)) {
            if (const auto number = parseNumber(word); number && std::abs(*number) <= FLT_MAX) {
                numbers.push_back(*number);
            }
        }
        const std::string& name = words[1];
        const std::vector<Token> tokens = tokensOf(name);
        if (numbers.size() < 3 || tokens.empty() || !tokens[0].isName() || tokens[0].text != name) {
            refuseLine(GRIDLENS_TEXT("Write a name, a minimum, a maximum and a default, as in "
                                     "'// param strength 0 4 1'."));
        }
        requireNewKey(name);
        const Parameter::Range range{numbers[0], numbers[1]};
        if (range.minimum >= range.maximum || numbers[2] < range.minimum || numbers[2] > range.maximum) {
            refuseLine(GRIDLENS_TEXT("The minimum of '%1' must be below its maximum, and its default "
                                     "between them."),
                       name);
        }
        addParameter({name, Message::verbatim(name), Parameter::Kind::Number, numbers[2], range, range});
    }

    void requireNewKey(const std::string& name) const {
        if (Token{name}.isAny({"file", sourceKey, "variant", "wg"})) {
            refuseLine(GRIDLENS_TEXT("'%1' is a key of the step itself. Choose another name."), name);
        }
        if (std::ranges::count(script.parameters, name, &Parameter::name) > 0) {
            refuseLine(GRIDLENS_TEXT("There is already a parameter '%1'."), name);
        }
    }

    void addParameter(const Parameter& parameter) {
        requireAtMost(script.parameters.size() + 1, mostParameters,
                      GRIDLENS_TEXT("A kernel can have at most %1 parameters."));
        script.parameters.push_back(parameter);
        declared_.emplace_back(parameter.name, number_);
    }

    void readDirective(const std::string& text) {
        using Reading = void (ScriptReader::*)(LineReader&);
        static const std::map<std::string, Reading> readings{
            {"align", &ScriptReader::readAlign},        {"buffer", &ScriptReader::readBuffer},
            {"check", &ScriptReader::readCheck},        {"end", &ScriptReader::readEnd},
            {"expects", &ScriptReader::readExpects},    {"images", &ScriptReader::readImages},
            {"input", &ScriptReader::readInput},        {"launch", &ScriptReader::readLaunch},
            {"output", &ScriptReader::readOutput},      {"repeat", &ScriptReader::readRepeat},
            {"tolerance", &ScriptReader::readTolerance}};
        LineReader line(text);
        if (line.atEnd()) {
            return;
        }
        if (number_ == valuesEnd_ + 1 && valuesEnd_ > 0 && !Token{std::string(line.peek())}.isName()) {
            readValues(line);
            return;
        }
        const std::string word = line.next();
        if (word == "param") {
            readComment(text);
        } else if (const auto reading = readings.find(word); reading != readings.end()) {
            if (Token{word}.isAny({"align", "check", "expects", "output", "tolerance"}) &&
                seen_.contains(word)) {
                refuseLine(GRIDLENS_TEXT("Line %1 is already a '%2' line."), seen_[word], word);
            }
            seen_.try_emplace(word, number_);
            (this->*reading->second)(line);
            line.expectEnd();
        } else if (!unknown_ && (text[0] == ' ' || text[0] == '\t')) { // "//@{" and "//@brief" are Doxygen's
            std::vector<std::string> names;
            std::ranges::transform(readings, std::back_inserter(names),
                                   [](const auto& each) { return each.first; });
            unknown_ = {number_, 1,
                        Message(GRIDLENS_TEXT("'%1' is not known here. %2"), word, suggestName(word, names))};
            isSlip_ = std::ranges::any_of(names, [&](const std::string& name) {
                return 3 * editDistance(lowerCase(word), name) <= name.size();
            });
        }
    }

    void readAlign(LineReader& line) {
        const std::int64_t bytes = parseInteger(line.next()).value_or(0);
        if (bytes < 1 || bytes > 4096 || (bytes & (bytes - 1)) != 0) {
            refuseLine(GRIDLENS_TEXT("Rows can be aligned to a power of two from 1 to 4096 bytes."));
        }
        script.rowAlignment = bytes;
    }

    void readBuffer(LineReader& line) {
        BufferLine buffer{number_, line.name()};
        const std::string type = line.accept("unsigned") ? "u" + line.next() : line.next();
        const std::optional<NumberType> named = NumberType::named(type);
        if (!named || named->count > 1) {
            refuseLine(GRIDLENS_TEXT("A buffer's type is char, short, int or long, with or without a u, or "
                                     "float or double; not '%1'."),
                       type);
        }
        requireAtMost(script.buffers.size() + 1, mostBuffers,
                      GRIDLENS_TEXT("A kernel can have at most %1 buffers."));
        buffer.type = *named;
        if (!line.accept("=")) {
            buffer.count.emplace(line);
        }
        script.buffers.push_back(buffer);
        declared_.emplace_back(buffer.name, number_);
        if (!buffer.count) {
            readValues(line);
        }
    }

    /// Each word is one value, so that "1 -2" is two.
    void readValues(LineReader& line) {
        BufferLine& buffer = script.buffers.back();
        valuesEnd_ = number_;
        std::string text = line.rest();
        std::ranges::replace_if(
            text, [](char letter) { return letter == ',' || letter == '{' || letter == '}'; }, ' ');
        for (const std::string& word : wordsIn(text)) {
            LineReader part(word);
            const double value = Expression(part).value([](const std::string& name) -> double {
                refuseLine(GRIDLENS_TEXT("A buffer's values are numbers, and '%1' is none."), name);
            });
            part.expectEnd();
            if (!buffer.type.holds(value)) {
                refuseLine(GRIDLENS_TEXT("%1 does not fit the type %2."), formatNumber(value),
                           buffer.type.name());
            }
            requireAtMost(buffer.values.size() + 1, mostValues,
                          GRIDLENS_TEXT("A buffer can list at most %1 values."));
            buffer.values.push_back(value);
        }
    }

    void readCheck(LineReader& line) {
        std::string text = line.rest();
        if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
            text = text.substr(1, text.size() - 2);
        }
        if (text.empty()) {
            refuseLine(
                GRIDLENS_TEXT("Name built-in steps or another kernel file, as in '//@ check flip-h'."));
        }
        script.check.line = number_;
        if (lowerCase(text).ends_with(".cl") || lowerCase(text).ends_with(".cu")) {
            script.check.file = text;
        } else {
            requireAtMost(wordsIn(text).size(), mostCheckSteps,
                          GRIDLENS_TEXT("A check can have at most %1 steps."));
            script.check.steps = wordsIn(text);
        }
    }

    void readTolerance(LineReader& line) {
        script.check.tolerance = parseNumber(line.next());
        if (!script.check.tolerance || !std::isfinite(*script.check.tolerance)) {
            refuseLine(GRIDLENS_TEXT("Give the largest difference that passes, as in '//@ tolerance 1'."));
        }
    }

    void readImages(LineReader& line) { script.integerImages = oneOf(line, {"integer"}) == "integer"; }

    void readInput(LineReader& line) {
        const std::string name = line.name();
        requireNewKey(name);
        addParameter({.name = name,
                      .title = Message::verbatim(name),
                      .kind = Parameter::Kind::Image,
                      .defaultValue = "",
                      .anySize = true});
    }

    ShapeLine shapeIn(LineReader& line) const {
        ShapeLine shape{number_};
        const std::string word = lowerCase(line.peek());
        if (word.starts_with("gray") || word.starts_with("grey") || word.starts_with("rgb")) {
            shape.format = parsePixelFormat(line.next());
            line.accept(",");
        }
        if (!line.atEnd()) {
            shape.sizes = sizesIn(line);
        }
        if (shape.sizes.size() == 1) {
            refuseLine(GRIDLENS_TEXT("Give a width and a height, as in '//@ output gray32f 256 1'."));
        }
        return shape;
    }

    void readOutput(LineReader& line) { script.output = shapeIn(line); }
    void readExpects(LineReader& line) { script.expects = shapeIn(line); }

    static LaunchArgument argumentIn(LineReader& line) {
        using Kind = LaunchArgument::Kind;
        LaunchArgument argument;
        if (line.accept("local")) {
            argument.kind = Kind::Local;
            line.expect("(");
            argument.numbers.emplace_back(line);
            line.expect(")");
        } else if (line.accept("sampler")) {
            argument.kind = Kind::Sampler;
            line.expect("(");
            argument.sampler.linear = oneOf(line, {"nearest", "linear"}) == "linear";
            line.expect(",");
            argument.sampler.repeats = oneOf(line, {"clamp", "repeat"}) == "repeat";
            line.expect(")");
        } else if (startsVector(line)) {
            line.expect("(");
            readParts(line, argument.numbers);
        } else {
            LineReader ahead = line;
            const std::string first = ahead.next();
            argument.buffer = ahead.peek() == "," || ahead.peek() == ")" ? first : ""; // if it names one
            argument.numbers.emplace_back(line);
        }
        return argument;
    }

    void readLaunch(LineReader& line) {
        requireAtMost(script.launches.size() + 1, mostLaunches,
                      GRIDLENS_TEXT("A file can have at most %1 launch lines."));
        LaunchLine launch{number_, line.name()};
        line.expect("(");
        while (!line.accept(")")) {
            if (!launch.arguments.empty()) {
                line.expect(line.atEnd() ? ")" : ",");
            }
            launch.arguments.push_back(argumentIn(line));
            requireAtMost(launch.arguments.size(), mostArguments,
                          GRIDLENS_TEXT("A launch can have at most %1 arguments."));
        }
        if (line.accept("over")) {
            launch.over = sizesIn(line);
        }
        if (line.accept("local")) {
            launch.local = sizesIn(line);
        }
        script.launches.push_back(launch);
    }

    bool isInRepeat() const { return !script.repeats.empty() && script.repeats.back().end == 0; }

    void readRepeat(LineReader& line) {
        if (isInRepeat()) {
            refuseLine(GRIDLENS_TEXT("The repeat of line %1 needs its '//@ end' first."),
                       script.repeats.back().line);
        }
        RepeatLine repeat{number_, Expression(line), {}, script.launches.size()};
        while (repeat.buffers.size() == 1 || (repeat.buffers.empty() && !line.atEnd())) {
            line.accept(",");
            repeat.buffers.push_back(line.name());
        }
        script.repeats.push_back(repeat);
    }

    void readEnd(LineReader& /*line*/) {
        if (!isInRepeat() || script.repeats.back().first == script.launches.size()) {
            refuseLine(GRIDLENS_TEXT("An 'end' line needs a 'repeat' line and a launch before it."));
        }
        script.repeats.back().end = script.launches.size();
    }

    void checkWhole(const std::string& text) {
        const bool isPlainComment = !isSlip_ && script.launches.empty();
        if (unknown_ && !isPlainComment && (!script.problem || unknown_->line < script.problem->line)) {
            script.problem = unknown_;
        }
        if (script.launches.empty()) {
            checkWithoutLaunch();
        }
        checkScript(script, declared_, codeTokensOf(text));
    }

    void checkWithoutLaunch() {
        for (const char* word : {"align", "buffer", "images", "input", "output", "repeat"}) {
            if (const auto found = seen_.find(word); found != seen_.end()) {
                attemptLine(script, found->second, [&] {
                    refuseLine(GRIDLENS_TEXT("A '%1' line needs a '//@ launch' line too."), word);
                });
            }
        }
    }

    int number_ = 0;                  ///< of the line that is being read
    int valuesEnd_ = 0;               ///< the latest line that holds a buffer's values
    std::map<std::string, int> seen_; ///< the first line of each kind
    DeclaredNames declared_;
    std::optional<SourceProblem> unknown_; ///< the first `//@` line of no known kind
    bool isSlip_ = false;                  ///< that line's first word is nearly a known one
};

} // namespace

std::shared_ptr<const KernelScript> KernelScript::of(const std::string& text) {
    // Every look at a step asks for its script, so the latest is kept.
    static thread_local std::pair<std::string, std::shared_ptr<const KernelScript>> latest;
    if (!latest.second || latest.first != text) {
        latest = {text, std::make_shared<KernelScript>(ScriptReader(text).script)};
    }
    return latest.second;
}

bool KernelScript::isImage(const std::string& name) const {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return name == "input" || name == "output" || (found != parameters.end() && !found->isNumeric());
}

const BufferLine* KernelScript::buffer(const std::string& name) const {
    const auto found = std::ranges::find(buffers, name, &BufferLine::name);
    return found != buffers.end() ? &*found : nullptr;
}

} // namespace gridlens
