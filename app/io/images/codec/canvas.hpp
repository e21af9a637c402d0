#pragma once

#include "app/io/images/codec/orientation.hpp"
#include "app/io/images/codec/pixel_counter.hpp"

namespace gridlens::io {

/// The image being decoded. It takes pixels at their positions in the file and stores them upright, so that
/// turning an image needs no second copy. It reports progress, and throws when cancelled.
class Canvas {
public:
    Canvas(const ImageShape& stored, Orientation orientation, HostAllocator& allocator,
           const Progress& progress);

    /// Later pixels go to slice `z`, which must have the same upright size as the first.
    void startSlice(int z, Orientation orientation);

    /// Stores `count` pixels of row `y`, at the columns x, x + step, and so on.
    void put(const void* pixels, std::size_t x, std::size_t y, std::size_t count, std::size_t step = 1);
    void putRow(const void* pixels, std::size_t y);

    const HostImage& image() const { return image_; }

private:
    HostImage image_;
    Orientation orientation_;
    int slice_ = 0;
    PixelCounter counter_;
};

} // namespace gridlens::io
