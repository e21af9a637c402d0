#pragma once

#include "app/io/codec/pixel_counter.hpp"
#include "app/io/codec/samples.hpp"

namespace gridlens::io {

/// The image being encoded, converted row by row to what the file can hold. It notes what the
/// conversion really changed, reports progress, and throws when cancelled.
class OutputRows {
public:
    /// Offers the first `slices` of the image in `format`.
    OutputRows(const HostImage& image, PixelFormat format, int slices, const Progress& progress);

    const ImageShape& shape() const { return shape_; }

    /// Valid until the next call. Ask for each row once, in any order.
    const std::uint8_t* row(int y, int z = 0);

    /// What the rows so far have lost.
    std::vector<Message> losses(std::string_view fileType) const;

private:
    void chooseRange();
    template <typename From, typename To>
    void convert(const From* source, To* target);
    template <typename From>
    std::array<double, 4> colourOf(const From* pixel);
    template <typename To>
    To quantise(double value);

    HostImage image_;
    ImageShape shape_;
    PixelCounter counter_;
    Bytes converted_;
    double black_ = 0; ///< the float that becomes black
    double span_ = 1;  ///< from there to white
    bool stretched_ = false;
    bool flattened_ = false;
    bool decoloured_ = false;
    bool rounded_ = false;
    bool clipped_ = false;
};

} // namespace gridlens::io
