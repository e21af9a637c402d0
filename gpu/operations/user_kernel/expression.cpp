#include "gpu/operations/user_kernel/expression.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/source_problem.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridlens {
namespace {

constexpr int deepestNesting = 32;

bool continuesWord(std::string_view word, char letter) {
    const bool isNumber = !Token{std::string(1, word[0])}.isName();
    if (static_cast<unsigned char>(word[0]) >= 0x80) {
        return (letter & 0xC0) == 0x80; // the rest of one character of UTF-8
    }
    if (isNumber && word[0] != '.' && (word[0] < '0' || word[0] > '9')) {
        return false;
    }
    const bool startsExponent = isNumber && (word.back() == 'e' || word.back() == 'E');
    return Token{std::string(1, letter)}.isName() || (letter >= '0' && letter <= '9') || letter == '.' ||
           (startsExponent && (letter == '-' || letter == '+'));
}

Message foundWord(std::string_view word) {
    return word.empty() ? Message(GRIDLENS_TEXT("the line's end")) : Message("'%1'", word);
}

/// Sums of decimal fractions are a little off: 0.1 * 30 must not be rounded up to 4.
double snapped(double value) {
    const double whole = std::round(value);
    return std::abs(value - whole) <= 4e-16 * std::abs(value) ? whole : value;
}

double combined(double left, char sign, double right) {
    switch (sign) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    default:
        return left / right;
    }
}

} // namespace

std::string_view LineReader::peek() const {
    const std::string_view rest = rest_.substr(std::min(rest_.find_first_not_of(" \t\r\f\v"), rest_.size()));
    std::size_t length = 1;
    while (length < rest.size() && continuesWord(rest.substr(0, length), rest[length])) {
        ++length;
    }
    return rest.substr(0, length);
}

std::string LineReader::next() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.data() + word.size() - rest_.data());
    return std::string(word);
}

bool LineReader::accept(std::string_view word) {
    return peek() == word && next() == word;
}

void LineReader::expect(std::string_view word) {
    if (!accept(word)) {
        refuseLine(GRIDLENS_TEXT("Expected '%1', and found %2."), word, foundWord(peek()));
    }
}

void LineReader::expectEnd() const {
    if (!atEnd()) {
        refuseLine(GRIDLENS_TEXT("The line should end before '%1'."), peek());
    }
}

std::string LineReader::name() {
    const std::string word = next();
    if (word.empty() || !Token{word}.isName() || word.find('.') != std::string::npos) {
        refuseLine(GRIDLENS_TEXT("Expected a name, and found %1."), foundWord(word));
    }
    return word;
}

std::string LineReader::rest() {
    return trimmed(std::exchange(rest_, rest_.substr(rest_.size())));
}

Expression::Expression(LineReader& line) {
    readSum(line, 0);
}

void Expression::readSum(LineReader& line, int depth) {
    readProduct(line, depth);
    while (line.peek() == "+" || line.peek() == "-") {
        const char sign = line.next()[0];
        readProduct(line, depth);
        terms_.push_back({sign});
    }
}

void Expression::readProduct(LineReader& line, int depth) {
    readFactor(line, depth);
    while (line.peek() == "*" || line.peek() == "/") {
        const char sign = line.next()[0];
        readFactor(line, depth);
        terms_.push_back({sign});
    }
}

void Expression::readFactor(LineReader& line, int depth) {
    if (depth > deepestNesting) {
        refuseLine(GRIDLENS_TEXT("An expression can be at most %1 brackets deep."), deepestNesting);
    }
    const std::string word = line.next();
    if (word == "-" || word == "+") {
        readFactor(line, depth + 1);
        terms_.insert(terms_.end(), word == "-" ? 1 : 0, {'~'});
    } else if (word == "(") {
        readSum(line, depth + 1);
        line.expect(")");
    } else if (word == "ceil" || word == "floor") {
        line.expect("(");
        readSum(line, depth + 1);
        line.expect(")");
        terms_.push_back({word[0]});
    } else if (!word.empty() && Token{word}.isName()) {
        terms_.push_back({'v', 0, word});
    } else if (const auto number = parseNumber(word.substr(0, word.find_last_not_of("fFuU") + 1))) {
        terms_.push_back({'n', *number});
    } else {
        refuseLine(GRIDLENS_TEXT("Expected a number or a name, and found %1."), foundWord(word));
    }
}

double Expression::value(const Lookup& lookup) const {
    std::vector<double> stack;
    for (const Term& term : terms_) {
        if (term.operation == 'n' || term.operation == 'v') {
            stack.push_back(term.operation == 'n' ? term.number : lookup(term.name));
        } else if (term.operation == '~') {
            stack.back() = -stack.back();
        } else if (term.operation == 'c' || term.operation == 'f') {
            stack.back() = term.operation == 'c' ? std::ceil(stack.back()) : std::floor(stack.back());
        } else {
            const double right = stack.back();
            stack.pop_back();
            stack.back() = snapped(combined(stack.back(), term.operation, right));
        }
        if (!std::isfinite(stack.back())) {
            refuseLine(GRIDLENS_TEXT("An expression divides by zero, or is too large."));
        }
    }
    return stack.back();
}

std::vector<std::string> Expression::names() const {
    std::vector<std::string> found;
    for (const Term& term : terms_) {
        if (term.operation == 'v') {
            found.push_back(term.name);
        }
    }
    return found;
}

bool Expression::keepsWhole() const {
    return std::ranges::none_of(terms_, [](const Term& term) {
        return std::string_view("/cf").find(term.operation) != std::string::npos ||
               term.number != std::floor(term.number);
    });
}

} // namespace gridlens
