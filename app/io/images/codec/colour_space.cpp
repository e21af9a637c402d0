#include "app/io/images/codec/colour_space.hpp"

#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace gridlens::io {
namespace {

using ToneCurve = std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)>;
using OwnedProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;

ToneCurve powerCurve(double gamma) {
    constexpr std::array srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    return {gamma > 0 ? cmsBuildGamma(nullptr, gamma) : cmsBuildParametricToneCurve(nullptr, 4, srgb.data()),
            cmsFreeToneCurve};
}

/// Light relative to the reference white of ITU-R BT.2408, which is 203 cd/m² in PQ and a signal of 75% in
/// HLG.
double pqLight(double signal) {
    const double root = std::pow(signal, 1 / 78.84375);
    return std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125) *
           10000 / 203;
}

double hlgLight(double signal) {
    const double scene = signal <= 0.5 ? signal * signal / 3
                                       : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return std::pow(scene, 1.2) * 1000 / 203;
}

/// A profile ends at white, so highlights are compressed into the last quarter below it.
ToneCurve hdrCurve(double (*light)(double)) {
    constexpr double knee = 0.75;
    std::array<std::uint16_t, 1024> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        const double value = light(static_cast<double>(i) / (table.size() - 1));
        const double shown =
            value < knee ? value : knee + (1 - knee) * std::tanh((value - knee) / (1 - knee));
        table[i] = static_cast<std::uint16_t>(std::lround(shown * 65535));
    }
    return {cmsBuildTabulatedToneCurve16(nullptr, table.size(), table.data()), cmsFreeToneCurve};
}

QByteArray profileWithCurve(const Chromaticities& xy, const ToneCurve& curve, PixelFormat format,
                            const QString& name) {
    if (!curve || !std::ranges::all_of(xy, [](double value) { return std::abs(value) <= 2; }) || xy[1] <= 0) {
        return {};
    }
    const cmsCIExyY white{xy[0], xy[1], 1};
    const cmsCIExyYTRIPLE primaries{{xy[2], xy[3], 1}, {xy[4], xy[5], 1}, {xy[6], xy[7], 1}};
    cmsToneCurve* const curves[] = {curve.get(), curve.get(), curve.get()};
    const OwnedProfile profile(format.channels == 1 ? cmsCreateGrayProfile(cmsD50_xyY(), curve.get())
                                                    : cmsCreateRGBProfile(&white, &primaries, curves),
                               cmsCloseProfile);
    const std::unique_ptr<cmsMLU, void (*)(cmsMLU*)> title(cmsMLUalloc(nullptr, 1), cmsMLUfree);
    cmsUInt32Number size = 0;
    if (!profile || !cmsMLUsetASCII(title.get(), "en", "US", name.toLatin1().constData()) ||
        !cmsWriteTag(profile.get(), cmsSigProfileDescriptionTag, title.get()) ||
        !cmsSaveProfileToMem(profile.get(), nullptr, &size)) {
        return {};
    }
    QByteArray bytes(size, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    constexpr int dateOffset = 24;
    const QByteArray fixedDate = QByteArray::fromHex("07d0 0001 0001 0000 0000 0000");
    return bytes.replace(dateOffset, fixedDate.size(), fixedDate);
}

} // namespace

QByteArray profileOf(const Chromaticities& chromaticities, double gamma, PixelFormat format,
                     const QString& name) {
    return gamma < 100 ? profileWithCurve(chromaticities, powerCurve(gamma), format, name) : QByteArray();
}

QByteArray adobeRgbProfile() {
    static const QByteArray profile = profileOf({0.3127, 0.3290, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06},
                                                563 / 256.0, {}, "Compatible with Adobe RGB (1998)");
    return profile;
}

bool describeCodePoints(int primaries, int transfer, PixelFormat format, Description& description) {
    constexpr int unspecified = 2;
    constexpr int pq = 16;
    constexpr int hlg = 18;
    static const std::map<int, std::pair<const char*, Chromaticities>> gamuts{
        {1, {"BT.709", srgbChromaticities}},
        {unspecified, {"BT.709", srgbChromaticities}},
        {4, {"BT.470 M", {0.310, 0.316, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08}}},
        {5, {"BT.601 625", {0.3127, 0.3290, 0.64, 0.33, 0.29, 0.60, 0.15, 0.06}}},
        {6, {"BT.601 525", {0.3127, 0.3290, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070}}},
        {9, {"BT.2020", {0.3127, 0.3290, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046}}},
        {11, {"DCI-P3", {0.314, 0.351, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060}}},
        {12, {"Display P3", {0.3127, 0.3290, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060}}}};
    // Still pictures with one of television's curves are shown with sRGB's, as browsers show them.
    static const std::map<int, double> gammas{{1, 0},  {unspecified, 0}, {4, 2.2}, {5, 2.8},
                                              {6, 0},  {8, 1},           {13, 0},  {14, 0},
                                              {15, 0}, {17, 2.6},        {pq, 1},  {hlg, 1}};
    if (!gamuts.contains(primaries) || !gammas.contains(transfer)) {
        return false;
    }
    const auto& [name, chromaticities] = gamuts.at(primaries);
    const double gamma = gammas.at(transfer);
    if (transfer == pq || transfer == hlg) {
        description.iccProfile =
            profileWithCurve(chromaticities, hdrCurve(transfer == pq ? pqLight : hlgLight), format,
                             QString(name) + (transfer == pq ? ", PQ" : ", HLG"));
    } else if (gamma > 0) {
        description.iccProfile =
            profileOf(chromaticities, gamma, format, QString("%1, gamma %2").arg(name).arg(gamma));
    } else if (chromaticities != srgbChromaticities) {
        description.iccProfile = profileOf(chromaticities, gamma, format, name);
    } else {
        return true;
    }
    description.codePoints =
        QByteArray(1, static_cast<char>(primaries)) + static_cast<char>(transfer) + '\0' + '\1';
    return true;
}

std::optional<Chromaticities> linearChromaticities(const QByteArray& profile) {
    const OwnedProfile source(
        cmsOpenProfileFromMem(profile.constData(), static_cast<cmsUInt32Number>(profile.size())),
        cmsCloseProfile);
    if (!source) {
        return std::nullopt;
    }
    const bool isGray = cmsGetColorSpace(source.get()) == cmsSigGrayData;
    const auto* curve = static_cast<const cmsToneCurve*>(
        cmsReadTag(source.get(), isGray ? cmsSigGrayTRCTag : cmsSigGreenTRCTag));
    if (curve == nullptr || !cmsIsToneCurveLinear(curve)) {
        return std::nullopt;
    }
    if (isGray) {
        return srgbChromaticities;
    }
    // A profile's primaries are adapted to D50, and its adaptation tag is the matrix that did it.
    constexpr std::array unchanged{1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0};
    const auto* given = static_cast<const double*>(cmsReadTag(source.get(), cmsSigChromaticAdaptationTag));
    const double* matrix = given != nullptr ? given : unchanged.data();
    Chromaticities xy{};
    std::array<double, 3> white{};
    std::size_t next = 2;
    for (const cmsTagSignature tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
        const auto* adapted = static_cast<const cmsCIEXYZ*>(cmsReadTag(source.get(), tag));
        if (adapted == nullptr) {
            return std::nullopt;
        }
        // Cramer's rule, without the determinant, which a chromaticity does not need.
        std::array<double, 3> xyz{};
        const std::array known{adapted->X, adapted->Y, adapted->Z};
        for (std::size_t i = 0; i < 9; ++i) {
            const auto at = [&](std::size_t row, std::size_t column) {
                return matrix[(i / 3 + row) % 3 * 3 + (i + column) % 3];
            };
            xyz[i % 3] += known[i / 3] * (at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1));
        }
        xy[next++] = xyz[0] / (xyz[0] + xyz[1] + xyz[2]);
        xy[next++] = xyz[1] / (xyz[0] + xyz[1] + xyz[2]);
        std::ranges::transform(white, xyz, white.begin(), std::plus());
    }
    xy[0] = white[0] / (white[0] + white[1] + white[2]);
    xy[1] = white[1] / (white[0] + white[1] + white[2]);
    return xy;
}

} // namespace gridlens::io
