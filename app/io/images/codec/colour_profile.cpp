#include "app/io/images/codec/colour_profile.hpp"

#include "app/io/images/codec/samples.hpp"

#include <lcms2.h>

#include <algorithm>
#include <cmath>

namespace gridlens::io {
namespace {

using Handle = std::shared_ptr<void>;

Handle ownProfile(cmsHPROFILE profile) {
    return profile ? Handle(profile, cmsCloseProfile) : nullptr;
}

/// Opens an ICC profile; null unless the bytes are a profile of this colour space.
Handle openProfile(const QByteArray& bytes, cmsColorSpaceSignature space) {
    if (bytes.isEmpty()) {
        return nullptr;
    }
    const Handle profile =
        ownProfile(cmsOpenProfileFromMem(bytes.constData(), static_cast<cmsUInt32Number>(bytes.size())));
    return profile && cmsGetColorSpace(profile.get()) == space ? profile : nullptr;
}

Handle makeTransform(const Handle& from, cmsUInt32Number fromType, const Handle& to, cmsUInt32Number toType,
                     cmsUInt32Number flags) {
    if (!from || !to) {
        return nullptr;
    }
    cmsHTRANSFORM transform =
        cmsCreateTransform(from.get(), fromType, to.get(), toType, INTENT_RELATIVE_COLORIMETRIC, flags);
    return transform ? Handle(transform, cmsDeleteTransform) : nullptr;
}

/// A gray profile's luminance, measured through a transform: its own curve may give lightness, or be a table.
std::vector<std::uint16_t> luminanceCurve(const Handle& gray) {
    const Handle toXyz =
        makeTransform(gray, TYPE_GRAY_DBL, ownProfile(cmsCreateXYZProfile()), TYPE_XYZ_DBL, 0);
    std::vector<std::uint16_t> curve(toXyz ? 1024 : 0);
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const double value = static_cast<double>(i) / static_cast<double>(curve.size() - 1);
        cmsCIEXYZ colour = {};
        cmsDoTransform(toXyz.get(), &value, &colour, 1);
        curve[i] = static_cast<std::uint16_t>(std::lround(std::clamp(colour.Y, 0.0, 1.0) * 65535));
    }
    return curve;
}

QByteArray rgbProfileLike(const Handle& gray) {
    const std::vector<std::uint16_t> table = luminanceCurve(gray);
    if (table.empty()) {
        return {};
    }
    const std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)> curve(
        cmsBuildTabulatedToneCurve16(nullptr, static_cast<cmsUInt32Number>(table.size()), table.data()),
        cmsFreeToneCurve);
    cmsToneCurve* const curves[] = {curve.get(), curve.get(), curve.get()};
    const cmsCIExyY d65 = {0.3127, 0.3290, 1};
    const cmsCIExyYTRIPLE srgbPrimaries = {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};
    const Handle rgb = ownProfile(cmsCreateRGBProfile(&d65, &srgbPrimaries, curves));

    cmsUInt32Number size = 0;
    if (!rgb || !cmsSaveProfileToMem(rgb.get(), nullptr, &size)) {
        return {};
    }
    QByteArray bytes(size, '\0');
    return cmsSaveProfileToMem(rgb.get(), bytes.data(), &size) ? bytes : QByteArray();
}

} // namespace

bool isRgbProfile(const QByteArray& profile) {
    return openProfile(profile, cmsSigRgbData) != nullptr;
}

QString profileName(const QByteArray& profile) {
    const Handle handle = openProfile(profile, isRgbProfile(profile) ? cmsSigRgbData : cmsSigGrayData);
    wchar_t name[256] = {};
    if (handle) {
        cmsGetProfileInfo(handle.get(), cmsInfoDescription, "en", "US", name, sizeof name);
    }
    return QString::fromWCharArray(name);
}

QByteArray profileFor(PixelFormat format, const QByteArray& stored) {
    // Some programs pad a profile, and libpng refuses one that is longer than its header says.
    const QByteArray profile =
        stored.size() >= 4 ? stored.left(qFromBigEndian<quint32>(stored.constData())) : stored;
    const Handle gray = openProfile(profile, cmsSigGrayData);
    if (format.channels == 1) {
        return gray ? profile : QByteArray();
    }
    if (!gray) {
        return isRgbProfile(profile) ? profile : QByteArray();
    }
    QByteArray rgb = rgbProfileLike(gray);
    // Keep the original's date, so that the same input always gives the same output file.
    constexpr int dateOffset = 24;
    constexpr int dateBytes = 12;
    return rgb.isEmpty() ? rgb : rgb.replace(dateOffset, dateBytes, profile.mid(dateOffset, dateBytes));
}

SrgbConverter::SrgbConverter(Model model, const QByteArray& profile) : model_(model) {
    const Handle srgb = ownProfile(cmsCreate_sRGBProfile());
    if (model == Model::Cmyk) {
        transform_ = makeTransform(openProfile(profile, cmsSigCmykData), TYPE_CMYK_16, srgb, TYPE_RGB_16,
                                   cmsFLAGS_BLACKPOINTCOMPENSATION);
        return;
    }
    // lcms's optimised transform is a coarse table, which is visibly wrong near the edge of sRGB.
    for (const Handle& lab :
         {openProfile(profile, cmsSigLabData), ownProfile(cmsCreateLab4Profile(nullptr))}) {
        transform_ = makeTransform(lab, TYPE_Lab_16, srgb, TYPE_RGB_16, cmsFLAGS_NOOPTIMIZE);
        if (transform_) {
            return;
        }
    }
    throw std::bad_alloc();
}

void SrgbConverter::convert(const std::uint16_t* source, std::uint16_t* rgb, std::size_t pixels) const {
    if (transform_) {
        cmsDoTransform(transform_.get(), source, rgb, static_cast<cmsUInt32Number>(pixels));
        return;
    }
    for (std::size_t x = 0; x < pixels; ++x) {
        const std::uint16_t* inks = source + 4 * x;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            rgb[3 * x + channel] =
                static_cast<std::uint16_t>(rescale(65535 - inks[channel], 65535, 65535 - inks[3]));
        }
    }
}

Message SrgbConverter::note() const {
    if (model_ == Model::Lab) {
        return Message(GRIDLENS_TEXT("The Lab colours were converted to sRGB."));
    }
    return transform_
               ? Message(GRIDLENS_TEXT("The CMYK colours were converted to sRGB with the file's profile."))
               : Message(GRIDLENS_TEXT("The CMYK colours were converted to sRGB. The file has no "
                                       "usable colour profile, so they are approximate."));
}

} // namespace gridlens::io
