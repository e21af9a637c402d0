#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens::rotate {

/// The geometry of a turn, in the integers of kernels/rotate/turn.cl.
class Turn {
public:
    /// A place in the input, in 2^-31 pixels.
    using Place = std::array<std::int64_t, 2>;

    explicit Turn(const Task& task);

    /// The clockwise quarter turns, from 0 to 3, if the angle is a multiple of 90°.
    std::optional<int> quarters() const { return quarters_; }
    const ImageShape& wholeResult() const { return to_; }
    /// Both of these count pixels in the whole images.
    Place placeOf(int x, int y) const;
    Region sourceOf(const Region& result) const;
    /// For quarter turns only.
    Region resultOf(const Region& source) const;

    /// The width and the height of the input pixels that a block of the result may need.
    std::array<std::size_t, 2> boxAround(std::size_t width, std::size_t height) const;
    Argument argument(const Region& source, const Region& result) const;

private:
    static constexpr double one = 1 << 30;

    ImageShape from_;
    ImageShape to_;
    std::optional<int> quarters_;
    std::int64_t cosine_;
    std::int64_t sine_;
};

} // namespace gridlens::rotate
