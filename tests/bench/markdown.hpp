#pragma once

#include "gpu/base/text.hpp"

#include <algorithm>
#include <iostream>

namespace gridlens::bench {

/// Flushes, so that a run that is cut short leaves its rows.
inline void printRow(std::vector<std::string> cells) {
    for (std::string& cell : cells) {
        std::ranges::replace_if(cell, [](char letter) { return letter == '|' || letter == '\n'; }, ' ');
    }
    std::cout << "| " << join(cells, " | ") << " |\n" << std::flush;
}

/// The columns from `firstNumber` up to `endOfNumbers` are aligned to the right.
inline void printHeader(const std::vector<std::string>& titles, std::size_t firstNumber,
                        std::size_t endOfNumbers) {
    std::cout << '\n';
    printRow(titles);
    for (std::size_t column = 0; column < titles.size(); ++column) {
        std::cout << (column >= firstNumber && column < endOfNumbers ? "|--:" : "|---");
    }
    std::cout << "|\n";
}

} // namespace gridlens::bench
