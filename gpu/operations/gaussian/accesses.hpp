#pragma once

#include "gpu/operations/framework/work_item.hpp"

// What the work-items of gaussian's kernels load and store. Each follows its file in kernels/gaussian.
namespace gridlens::gaussian {

/// `quads` is the width in quads of a row of column sums; for localAccesses, that of a tile.
ItemScript downAccesses(int radius, std::size_t quads);
ItemScript acrossAccesses(int radius, std::size_t quads);
ItemScript localAccesses(int radius, std::size_t quads);
ItemScript rowsAccesses(int radius, std::size_t room);

} // namespace gridlens::gaussian
