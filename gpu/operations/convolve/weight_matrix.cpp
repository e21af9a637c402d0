#include "gpu/operations/convolve/weight_matrix.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace gridlens {
namespace {

constexpr int largestMatrixSide = 7;
constexpr double largestWeight = 1e6;

struct MatrixPreset {
    const char* name;
    const char* title;
    const char* rows;
};

constexpr std::array<MatrixPreset, 3> matrixPresets{{
    {"sharpen", GRIDLENS_TEXT("Sharpen"), "0 -1 0; -1 5 -1; 0 -1 0"},
    {"emboss", GRIDLENS_TEXT("Emboss"), "-2 -1 0; -1 1 1; 0 1 2"},
    {"edges", GRIDLENS_TEXT("Edges"), "0 -1 0; -1 4 -1; 0 -1 0"},
}};

[[noreturn]] void refuseMatrix(const Message& why) {
    throw Error(ErrorKind::Usage, why);
}

/// The parts between any of `separators`, without the blank ones.
std::vector<std::string> partsBetween(std::string text, std::string_view separators) {
    std::ranges::replace_if(
        text, [&](char letter) { return separators.find(letter) != std::string_view::npos; }, separators[0]);
    std::vector<std::string> parts = split(text, separators[0]);
    std::erase_if(parts, [](const std::string& part) { return trimmed(part).empty(); });
    return parts;
}

/// Splits a row at blanks or commas, but refuses a mix: "0,5 1 0,5" was meant as three weights, not five.
std::vector<std::string> wordsOfRow(const std::string& row) {
    std::vector<std::string> words = partsBetween(row, " \t\r,");
    const std::size_t betweenCommas = partsBetween(row, ",").size();
    if (betweenCommas > 1 && betweenCommas != words.size()) {
        refuseMatrix(
            Message(GRIDLENS_TEXT("The matrix's row '%1' has commas between only some of its numbers. "
                                  "Write numbers with a decimal point."),
                    trimmed(row)));
    }
    return words;
}

double parseWeight(const std::string& word) {
    const std::optional<double> weight = parseNumber(word);
    if (!weight || std::isnan(*weight) || std::abs(*weight) > largestWeight) {
        refuseMatrix(
            Message(GRIDLENS_TEXT("A weight of the matrix must be a number from %1 to %2, not '%3'."),
                    formatNumber(-largestWeight), formatNumber(largestWeight), word));
    }
    return *weight;
}

WeightMatrix parseRows(const std::string& text) {
    WeightMatrix matrix;
    for (const std::string& row : partsBetween(text, ";\n")) {
        const std::vector<std::string> words = wordsOfRow(row);
        std::ranges::transform(words, std::back_inserter(matrix.weights), parseWeight);
        if (matrix.height++ == 0) {
            matrix.width = static_cast<int>(words.size());
        } else if (std::ssize(words) != matrix.width) {
            refuseMatrix(Message(GRIDLENS_TEXT("The matrix's rows must be equally long, but row 1 has %1 "
                                               "weights and row %2 has %3."),
                                 matrix.width, matrix.height, words.size()));
        }
    }
    if (matrix.width * matrix.height % 2 == 0 || std::max(matrix.width, matrix.height) > largestMatrixSide) {
        refuseMatrix(
            Message(GRIDLENS_TEXT("A matrix must be 1, 3, 5 or 7 weights wide and high, and this one "
                                  "is %1 × %2. Put ';' between its rows."),
                    matrix.width, matrix.height));
    }
    return matrix;
}

void divideBySum(WeightMatrix& matrix, bool whateverItIs) {
    const double sum = std::accumulate(matrix.weights.begin(), matrix.weights.end(), 0.0);
    // 0.1 + 0.2 - 0.3 is 0 as written, though not in binary.
    const bool isZero = std::abs(sum) <= 1e-14 * matrix.magnitude();
    // normalize=auto ignores a small sum (a derivative's rounded 0) and a negative one (meant to invert).
    if (isZero || (!whateverItIs && 100 * sum < matrix.magnitude())) {
        return;
    }
    for (double& weight : matrix.weights) {
        weight /= sum;
        if (std::abs(weight) > largestWeight) {
            refuseMatrix(
                Message(GRIDLENS_TEXT("The matrix's weights nearly cancel: divided by their sum, one "
                                      "is beyond %1. Use normalize=no."),
                        formatNumber(largestWeight)));
        }
    }
}

} // namespace

WeightMatrix WeightMatrix::parse(const std::string& text) {
    const auto* preset = std::ranges::find(matrixPresets, trimmed(text), &MatrixPreset::name);
    if (preset == matrixPresets.end() && text.find_first_of("0123456789") == std::string::npos) {
        std::vector<std::string> names;
        std::ranges::transform(matrixPresets, std::back_inserter(names), &MatrixPreset::name);
        refuseMatrix(Message(GRIDLENS_TEXT("matrix cannot be '%1'. %2 Or give rows of weights, such as "
                                           "'1 2 1; 2 4 2; 1 2 1'."),
                             text, suggestName(text, names)));
    }
    return parseRows(preset != matrixPresets.end() ? preset->rows : text);
}

WeightMatrix WeightMatrix::of(const Values& values) {
    WeightMatrix matrix = parse(valueText(values.at("matrix")));
    if (const std::string normalize = valueText(values.at("normalize")); normalize != "no") {
        divideBySum(matrix, normalize == "yes");
    }
    return matrix;
}

std::vector<Choice> WeightMatrix::presets() {
    std::vector<Choice> choices;
    std::ranges::transform(matrixPresets, std::back_inserter(choices), [](const MatrixPreset& preset) {
        return Choice{preset.name, Message(preset.title)};
    });
    return choices;
}

double WeightMatrix::magnitude() const {
    return std::accumulate(weights.begin(), weights.end(), 0.0,
                           [](double sum, double weight) { return sum + std::abs(weight); });
}

} // namespace gridlens
