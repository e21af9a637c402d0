#pragma once

#include "app/io/images/codec/orientation.hpp"
#include "app/io/images/codec/palette.hpp"
#include "app/io/images/codec/stored_type.hpp"
#include "app/io/images/formats/tiff_file.hpp"

#include <optional>

namespace gridlens::io {

/// How one page of a TIFF file stores its pixels, and what they become.
struct TiffPage {
    enum class Model { Gray, InvertedGray, Rgb, Indexed, Cmyk, SignedLab, UnsignedLab, YCbCr };
    enum class Number { Unsigned, Signed, Float };

    /// Describes the file's current page, and sets its decoder up. Throws if it cannot be opened.
    explicit TiffPage(const TiffFile& file);

    ImageShape shape;      ///< before it is turned upright; its slices are the channels of each layer
    unsigned layers = 1;   ///< more than one in a volume
    unsigned channels = 1; ///< more than one if each sample of a gray page becomes a slice
    Orientation orientation;
    QByteArray profile;

    Model model = Model::Gray;
    Number number = Number::Unsigned;
    unsigned bits = 1;
    unsigned samples = 1; ///< in each pixel
    unsigned colours = 1; ///< the leading samples that make the colour
    bool planar = false;
    std::optional<unsigned> alphaSample;
    bool premultiplied = false;
    std::optional<Palette> palette;

    bool isLab() const { return model == Model::SignedLab || model == Model::UnsignedLab; }
    bool needsSrgbConversion() const { return model == Model::Cmyk || isLab(); }
    bool isGray() const { return model == Model::Gray || model == Model::InvertedGray; }
    unsigned unusedSamples() const { return samples - colours * channels - (alphaSample ? 1 : 0); }
    std::optional<StoredType> storedType() const;

private:
    void readNumbers(const TiffFile& file);
    void readModel(const TiffFile& file);
    void readAlpha(const TiffFile& file);
    void readPalette(const TiffFile& file);
    PixelFormat pixelFormat() const;
};

} // namespace gridlens::io
