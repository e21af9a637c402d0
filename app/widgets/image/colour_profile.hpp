#pragma once

#include <QByteArray>
#include <QImage>

#include <array>
#include <memory>
#include <optional>

namespace gridlens {

/// Converts displayed pixels from an ICC profile's colours to sRGB. An empty or unusable profile changes
/// nothing.
class ColourProfile {
public:
    explicit ColourProfile(const QByteArray& icc);

    /// Converts `image` in place. It is premultiplied ARGB before and after.
    void toSrgb(QImage& image) const;

private:
    std::shared_ptr<void> rgbTransform_;
    std::optional<std::array<QRgb, 256>> grays_;
};

} // namespace gridlens
