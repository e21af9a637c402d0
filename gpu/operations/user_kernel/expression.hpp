#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridlens {

/// The words of a `//@` line, read from left to right. A function that does not find what it needs calls
/// refuseLine().
class LineReader {
public:
    explicit LineReader(std::string_view line) : rest_(line) {}

    /// The next name, number or sign; empty at the line's end.
    std::string_view peek() const;
    std::string next();
    bool atEnd() const { return peek().empty(); }
    /// Takes the next word if it is `word`.
    bool accept(std::string_view word);
    void expect(std::string_view word);
    void expectEnd() const;
    std::string name();
    /// Takes all that is left of the line.
    std::string rest();

private:
    std::string_view rest_;
};

/// Arithmetic on real numbers, with `+ - * /`, brackets, `ceil`, `floor` and names.
class Expression {
public:
    using Lookup = std::function<double(const std::string& name)>;

    /// Reads the longest expression that `line` starts with.
    explicit Expression(LineReader& line);

    /// Calls refuseLine() if the value is not finite.
    double value(const Lookup& lookup) const;
    std::vector<std::string> names() const;
    /// Whether the value is a whole number just when those of its names are.
    bool keepsWhole() const;

private:
    /// In postfix order. `operation` is a sign, or: n for a number, v for a name, c, f, or ~ to negate.
    struct Term {
        char operation = 'n';
        double number = 0;
        std::string name;
    };

    void readSum(LineReader& line, int depth);
    void readProduct(LineReader& line, int depth);
    void readFactor(LineReader& line, int depth);

    std::vector<Term> terms_;
};

} // namespace gridlens
