#include "app/widgets/image/colour_profile.hpp"

#include <lcms2.h>

#include <numeric>
#include <span>

namespace gridlens {

ColourProfile::ColourProfile(const QByteArray& icc) {
    if (icc.isEmpty()) {
        return;
    }
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile source(cmsOpenProfileFromMem(icc.constData(), static_cast<cmsUInt32Number>(icc.size())),
                         cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!source || !srgb) {
        return;
    }
    constexpr cmsUInt32Number argb = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? TYPE_BGRA_8 : TYPE_ARGB_8;
    const bool gray = cmsGetColorSpace(source.get()) == cmsSigGrayData;
    // Without lcms's own optimisation, dark grays keep their full precision; the table is tiny anyway.
    cmsHTRANSFORM handle =
        cmsCreateTransform(source.get(), gray ? TYPE_GRAY_8 : argb, srgb.get(), argb, INTENT_PERCEPTUAL,
                           gray ? cmsFLAGS_NOOPTIMIZE : cmsFLAGS_COPY_ALPHA);
    if (handle == nullptr) {
        return;
    }
    const std::shared_ptr<void> transform(handle, cmsDeleteTransform);
    if (gray) {
        std::array<std::uint8_t, 256> levels{};
        std::iota(levels.begin(), levels.end(), 0);
        cmsDoTransform(handle, levels.data(), grays_.emplace().data(), levels.size());
    } else {
        rgbTransform_ = transform;
    }
}

void ColourProfile::toSrgb(QImage& image) const {
    if (!rgbTransform_ && !grays_) {
        return;
    }
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width());
        for (QRgb& pixel : row) {
            pixel = qUnpremultiply(pixel);
            if (grays_) {
                pixel = (pixel & ~RGB_MASK) | ((*grays_)[qGreen(pixel)] & RGB_MASK);
            }
        }
        if (rgbTransform_) {
            cmsDoTransform(rgbTransform_.get(), row.data(), row.data(), image.width());
        }
        for (QRgb& pixel : row) {
            pixel = qPremultiply(pixel);
        }
    }
}

} // namespace gridlens
