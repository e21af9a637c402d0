#pragma once

#include "app/common/picture.hpp"

namespace gridlens {

/// Which stored values of a 16-bit or float picture show as black and white.
struct DisplayRange {
    enum class Mode {
        /// The file's display range, or else the sample type's unless the values plainly have another.
        Automatic,
        Data, ///< the picture's least and greatest value
        Custom,
    };

    Mode mode = Mode::Automatic;
    ValueRange custom;

    /// The range for `picture`, which is `input` or a result made from it.
    ValueRange of(const Picture& picture, const Picture& input, int slice = 0) const;
    bool operator==(const DisplayRange&) const = default;
};

} // namespace gridlens
