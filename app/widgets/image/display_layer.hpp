#pragma once

#include "app/common/picture.hpp"
#include "app/widgets/image/colour_profile.hpp"
#include "gpu/base/progress.hpp"

#include <map>
#include <span>
#include <vector>

namespace gridlens {

/// What a pane shows: one slice of a picture, or its difference from another of the same size.
struct LayerSource {
    SharedPicture picture;
    ValueRange range;
    int slice = 0;
    SharedPicture minus;
    ValueRange minusRange;
    double amplification = 1; ///< of the difference

    bool operator==(const LayerSource&) const = default;
};

/// A LayerSource's pixels as premultiplied ARGB, in levels: 0 is full size, and each further level is half as
/// large. Level 0 is converted as it is read; prepare() makes the others. One thread at a time may use it.
class DisplayLayer {
public:
    /// Shown for NaN, which has no brightness.
    static constexpr QRgb notANumber = 0xFFFF00FF;

    explicit DisplayLayer(LayerSource source);

    const LayerSource& source() const { return source_; }
    QSize size(int level = 0) const;
    const ColourProfile& profile();

    void prepare(int level, const Progress& progress);
    /// Reads a part of a row at `level`, which prepare() must have made.
    void read(int level, int x, int y, std::span<QRgb> pixels) const;

private:
    std::vector<QRgb> halve(int from, const Progress& progress) const;

    LayerSource source_;
    const DisplayTable* table_ = nullptr;
    /// The ICC profile for a 16-bit or float picture in linear light, which is shown as its square root
    /// because 8 linear bits would band in the dark. Empty for other pictures.
    QByteArray rootProfile_;
    std::optional<ColourProfile> profile_;
    std::map<int, std::vector<QRgb>> reduced_; ///< by level
};

} // namespace gridlens
