#pragma once

#include "gpu/operations/framework/window.hpp"

// The kernels of a Gaussian blur within each slice. With a value "amount" they make unsharp's result.
namespace gridlens::gaussian {

inline constexpr int largestSigma = 20;

Radii radiiOf(const Task& task);
std::vector<Variant> blurVariants(bool sharpens);
std::string defaultBlurVariant(const PlanContext& context);

} // namespace gridlens::gaussian
