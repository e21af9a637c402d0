#include "app/io/images/codec/decoding.hpp"

#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/follow.hpp"
#include "app/io/images/description/iptc.hpp"
#include "app/io/images/description/xmp.hpp"
#include "gpu/base/text.hpp"

namespace gridlens::io {
namespace {

void reportNarrowing(Decoded& image, OnLoss onLoss) {
    const Narrowing& narrowing = image.narrowing;
    if (narrowing.merged > 0 && onLoss == OnLoss::Refuse) {
        throw Error(
            ErrorKind::Loss,
            Message(GRIDLENS_TEXT("Gridlens computes in 32-bit floats, which hold every integer only up to "
                                  "16,777,216. Of its values, %1 would merge with their neighbours."),
                    formatCount(narrowing.merged)));
    }
    if (narrowing.overflowed > 0 && onLoss == OnLoss::Refuse) {
        throw Error(ErrorKind::Loss,
                    Message(GRIDLENS_TEXT("Gridlens computes in 32-bit floats, which end at 3.4e38. "
                                          "Of its values, %1 would become infinite."),
                            formatCount(narrowing.overflowed)));
    }
    if (narrowing.overflowed > 0) {
        image.notes.emplace_back(
            GRIDLENS_TEXT("32-bit floats end at 3.4e38, so %1 of the values became infinite."),
            formatCount(narrowing.overflowed));
    }
    if (const std::uint64_t changed = narrowing.merged + narrowing.rounded; changed > 0) {
        image.notes.emplace_back(
            GRIDLENS_TEXT("32-bit floats have about 7 digits, so %1 of the values were rounded."),
            formatCount(changed));
    }
}

} // namespace

LoadedImage finishDecoding(Decoded image, OnLoss onLoss) {
    reportNarrowing(image, onLoss);
    Description& description = image.description;
    const PixelFormat format = image.pixels.shape().format;
    if (!description.iccProfile.isEmpty()) {
        description.iccProfile = profileFor(format, description.iccProfile);
        if (description.iccProfile.isEmpty()) {
            image.notes.emplace_back(
                GRIDLENS_TEXT("The colour profile is damaged or does not fit the pixels, and was ignored."));
        }
    }
    describeFromExif(image.exif, format, description);
    if (!description.xmp.isEmpty()) {
        description.xmp = cleanXmp(description.xmp);
        if (description.xmp.isEmpty()) {
            description.dropped.emplace_back(GRIDLENS_TEXT("the XMP, which is damaged"));
        }
    }
    description.iptc = cleanIptc(description.iptc);
    gridlens::followGeometry(description, image.orientation.geometry());
    image.pixels.setStack(layoutOf(description));
    return {std::move(image.pixels), std::move(description), std::move(image.notes)};
}

} // namespace gridlens::io
