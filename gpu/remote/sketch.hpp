#pragma once

#include "gpu/core/step.hpp"

#include <tuple>

namespace gridlens::remote {

/// A result at about the view's size, in few enough bytes to follow a slider over a slow link.
struct Sketch {
    int reduction = 1;
    float low = 0; ///< what 0 and 255 stand for in `colours`
    float high = 255;
    std::string colours; ///< a JPEG
    std::string alpha;   ///< a gray JPEG, or empty

    /// Nothing if the image should cross whole: a small one, a stack, or when no sketch is wished for.
    static std::optional<Sketch> of(const HostImage& image, const SketchWish& wish);
    /// The sketch stretched to the result's shape. Throws if it is not of that result.
    HostImage stretchedTo(const ImageShape& shape, HostAllocator& memory) const;
};

inline auto fieldsOf(Sketch& sketch) {
    return std::tie(sketch.reduction, sketch.low, sketch.high, sketch.colours, sketch.alpha);
}

} // namespace gridlens::remote
