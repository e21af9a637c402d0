#pragma once

#include "app/io/images/formats/tiff_pixels.hpp"

// Reading the tiles and strips of a TIFF file's current page.
namespace gridlens::io {

/// Throws if a tile or a strip lies outside the file.
void requireBlocksInFile(const TiffFile& file);

/// Throws if the file is too small for the page's pixels, however well they are compressed.
void requireRoomForPixels(const TiffFile& file, const TiffPage& page);

/// Where a page's pixels lie in the file, if they are uncompressed and contiguous.
struct PixelRun {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
};

std::optional<PixelRun> findPixelRun(const TiffFile& file, const TiffPage& page);

/// Decodes the page into the slices from `firstSlice` on. With a `run`, the pixels come from there: libtiff
/// reaches neither the further layers of a volume in strips, nor pages that lack a directory.
void readBlocks(const TiffFile& file, const TiffPage& page, const std::optional<PixelRun>& run,
                TiffPixels& pixels, Canvas& canvas, int firstSlice);

/// Decodes subsampled colour, and the old kind of JPEG that uses it, with libtiff's own conversion.
void readYCbCr(const TiffFile& file, const TiffPage& page, Canvas& canvas);

} // namespace gridlens::io
