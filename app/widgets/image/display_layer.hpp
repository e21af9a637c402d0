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

/// A source's pixels as premultiplied ARGB, at full size (level 0) and halved again and again.
/// Full size is converted as it is read; the other levels are made when first needed. One thread at a time
/// may use it.
class DisplayLayer {
public:
    /// Shown for NaN, which has no brightness.
    static constexpr QRgb notANumber = 0xFFFF00FF;

    explicit DisplayLayer(LayerSource source);

    const LayerSource& source() const { return source_; }
    QSize size(int level = 0) const;
    const ColourProfile& profile();

    void prepare(int level, const Progress& progress);
    /// The level must have been prepared.
    void read(int level, int x, int y, std::span<QRgb> pixels) const;

private:
    std::vector<QRgb> halve(int from, const Progress& progress) const;

    LayerSource source_;
    const DisplayTable* table_ = nullptr;
    /// Deep linear light is shown as its square root under this profile, since 8 bits of it would band in the
    /// dark.
    QByteArray rootProfile_;
    std::optional<ColourProfile> profile_;
    std::map<int, std::vector<QRgb>> reduced_; ///< by level
};

} // namespace gridlens
