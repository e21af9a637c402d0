#pragma once

#include "app/io/images/codec/output_rows.hpp"

namespace gridlens::io {

class ByteSink;

/// The pixels of a TIFF file being saved, as strips of about 1 MB that follow each other.
///
/// The strips are deflated only where that costs little time: if the image is small, or a trial part of it
/// shrinks to a third. Deflate is fast on such data, and several times slower than a disk on noise.
class TiffStrips {
public:
    /// If the strips are to be deflated, this reads all rows at once, because the directories need each
    /// strip's size.
    explicit TiffStrips(OutputRows& rows);

    bool isDeflated() const { return !deflated_.empty(); }
    /// Whether each sample is stored as its difference from the one to its left.
    bool usesPredictor() const { return isDeflated() && canPredict(); }
    int rowsPerStrip() const { return stripRows_; }
    /// The bytes of each strip of a page.
    std::vector<std::uint64_t> sizes(int page) const;

    void write(ByteSink& sink);

private:
    bool canPredict() const { return rows_.numberKind().letter != 'f' && rows_.numberKind().bytes <= 2; }
    void append(const std::uint8_t* row, std::size_t bytes, Bytes& strip) const;
    bool isWorthDeflating();

    OutputRows& rows_;
    int stripRows_;
    std::vector<Bytes> deflated_;
};

} // namespace gridlens::io
