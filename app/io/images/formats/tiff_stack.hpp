#pragma once

#include "app/io/images/codec/codec.hpp"
#include "app/io/images/formats/tiff_blocks.hpp"

namespace gridlens::io {

/// The pages of a TIFF file that open, in the order of the stack.
struct TiffStack {
    std::vector<std::uint64_t> directories; ///< each page's offset in the file
    std::int64_t pages = 1; ///< more than there are directories if one directory stands for them all
};

/// Visits every page before any is decoded, so that a cut-off stack is refused. It fills in all of `image`
/// but the pixels, and leaves the file at the stack's first page.
TiffStack surveyStack(TiffFile& file, const Progress& progress, Decoded& image);

} // namespace gridlens::io
