#pragma once

#include <vector>

namespace gridlens::gaussian {

int radiusOfSigma(double sigma);
/// The weights of gaussian along one axis: 2 × ceil(3 × sigma) + 1 of them, which add up to 1.
std::vector<double> gaussianWeights(double sigma);

} // namespace gridlens::gaussian
