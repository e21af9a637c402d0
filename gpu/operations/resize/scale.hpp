#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens::resize {

/// The filters, in the order of FILTER in kernels/resize/filters.cl.
enum class Filter { Lanczos, Area, Bilinear, Nearest };

/// Resizing in one direction. Pixels are counted in the whole images, and may lie beyond the input's edges.
struct Scale {
    Filter filter = Filter::Lanczos;
    std::int64_t from = 1;
    std::int64_t to = 1;

    /// The first input pixel that weighs in a result pixel.
    int firstTap(std::int64_t result) const;
    /// The most input pixels from the first that weighs in a result pixel to the last.
    int taps() const;
    /// The weights of taps() pixels from firstTap() on. They add up to 1.
    std::vector<double> weights(std::int64_t result) const;

private:
    std::int64_t reach() const;
};

Parameter filterParameter();
ImageShape resizedShape(const Task& task);
Scale scaleAcross(const Task& task);
Scale scaleDown(const Task& task);

} // namespace gridlens::resize
