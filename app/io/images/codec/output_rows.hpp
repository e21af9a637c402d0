#pragma once

#include "app/io/images/codec/pixel_counter.hpp"
#include "app/io/images/codec/samples.hpp"
#include "app/io/images/codec/stored_type.hpp"

namespace gridlens::io {

/// The image being encoded, converted row by row to what the file can hold. It notes what the
/// conversion really changed, reports progress, and throws when cancelled.
class OutputRows {
public:
    /// Offers the image's first slices in the format of `shape`. With a `type`, the image must hold floats
    /// that fit that type.
    OutputRows(const HostImage& image, const ImageShape& shape, std::optional<StoredType> type,
               const Progress& progress);

    const ImageShape& shape() const { return shape_; }
    PixelFormat sourceFormat() const { return image_.shape().format; }
    NumberKind numberKind() const { return numberKindOf(type_, shape_.format); }
    std::size_t rowBytes() const {
        return shape_.rowBytes() / shape_.format.sampleBytes() * numberKind().bytes;
    }

    /// A converted row, valid until the next call. Ask for each row once, in any order.
    const std::uint8_t* row(int y, int z = 0);
    /// Like row(), but does not count as progress.
    const std::uint8_t* peek(int y, int z);

    /// Notes on how the conversion has changed the rows so far.
    std::vector<Message> conversions(std::string_view fileType) const;

private:
    template <typename From, typename To>
    void convert(const From* source, To* target);
    template <typename From>
    std::array<double, 4> colourOf(const From* pixel);
    template <typename To>
    To quantise(double value);

    HostImage image_;
    ImageShape shape_;
    std::optional<StoredType> type_;
    PixelCounter counter_;
    Bytes converted_;
    bool flattened_ = false;
    bool decoloured_ = false;
    bool rounded_ = false;
};

} // namespace gridlens::io
