#pragma once

#include "gpu/core/step.hpp"

#include <tuple>

namespace gridlens::remote {

/// A result at about the view's size, in few enough bytes to follow a slider over a slow link.
struct Draft {
    int reduction = 1;
    float low = 0; ///< what 0 and 255 stand for in `colours`
    float high = 255;
    std::string colours; ///< a JPEG
    std::string alpha;   ///< a gray JPEG, or empty

    /// Nothing if the image should cross whole: a small one, a stack, or when no draft is wished for.
    static std::optional<Draft> of(const HostImage& image, const DraftWish& wish);
    /// The draft stretched to the result's shape. Throws if it is not of that result.
    HostImage stretchedTo(const ImageShape& shape, HostAllocator& memory) const;
};

inline auto fieldsOf(Draft& draft) {
    return std::tie(draft.reduction, draft.low, draft.high, draft.colours, draft.alpha);
}

} // namespace gridlens::remote
