#pragma once

#include "gpu/core/parameter.hpp"

#include <string>
#include <vector>

namespace gridlens {

/// The weights of convolve.
struct WeightMatrix {
    int width = 0;
    int height = 0;
    std::vector<double> weights; ///< row by row

    /// From a preset's name, or from rows such as "1 2 1; 2 4 2; 1 2 1". Throws a usage error.
    static WeightMatrix parse(const std::string& text);
    /// The weights that a step of convolve applies: its `matrix`, divided by the sum as `normalize` says.
    static WeightMatrix of(const Values& values);
    static std::vector<Choice> presets();

    int radiusX() const { return width / 2; }
    int radiusY() const { return height / 2; }
    /// The sum of the weights' magnitudes: the most that a result can be, in multiples of the largest value.
    double magnitude() const;
};

} // namespace gridlens
