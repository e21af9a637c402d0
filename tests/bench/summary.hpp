#pragma once

#include "tests/bench/targets.hpp"

namespace gridlens::bench {

/// The ratios of `auto`, with a row for each step and a column for each image.
class Summary {
public:
    void startImage(const ImageShape& shape) { images_.push_back(shape); }
    void add(const StepResult& result, const Verdict& verdict);
    void print() const;

private:
    using Cells = std::map<std::size_t, std::string>; ///< by image

    struct Row {
        std::string step;
        Cells overFloor;
        Cells overPeer;
    };

    void printTable(const std::string& title, Cells Row::* cells) const;

    std::vector<ImageShape> images_;
    std::vector<Row> rows_;
    Cells floors_;
};

} // namespace gridlens::bench
