#include "app/io/images/formats/tiff_page.hpp"

#include "app/io/images/codec/codec.hpp"

#include <algorithm>

namespace gridlens::io {

using std::uint16_t;
using std::uint32_t;

namespace {

uint16_t photometricOf(const TiffFile& file, unsigned bits, unsigned samples) {
    if (uint16_t given = 0; TIFFGetField(file.handle(), TIFFTAG_PHOTOMETRIC, &given)) {
        const bool isForDisplay = given == PHOTOMETRIC_MINISWHITE || given == PHOTOMETRIC_PALETTE;
        return file.isFromImageJ() && isForDisplay ? PHOTOMETRIC_MINISBLACK : given;
    }
    constexpr std::array faxMethods{COMPRESSION_CCITTRLE, COMPRESSION_CCITTFAX3, COMPRESSION_CCITTFAX4};
    if (std::ranges::count(faxMethods, file.tag<uint16_t>(TIFFTAG_COMPRESSION, 0)) > 0) {
        return PHOTOMETRIC_MINISWHITE;
    }
    if (bits == 1 || samples >= 4) {
        throw damaged(Message(GRIDLENS_TEXT("it has no Photometric tag, so its colours are unknown")));
    }
    return samples == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK;
}

} // namespace

TiffPage::TiffPage(const TiffFile& file)
    : orientation(Orientation::fromTag(file.tag<uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT))),
      bits(file.tag<uint16_t>(TIFFTAG_BITSPERSAMPLE, 1)),
      samples(file.tag<uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1)),
      planar(samples > 1 && file.tag<uint16_t>(TIFFTAG_PLANARCONFIG, 0) == PLANARCONFIG_SEPARATE) {
    const auto compression = file.tag<uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    if (!TIFFIsCODECConfigured(compression)) {
        throw unsupported(Message(GRIDLENS_TEXT("compression method %1"), compression));
    }
    uint32_t profileBytes = 0;
    const char* profileData = nullptr;
    if (TIFFGetField(file.handle(), TIFFTAG_ICCPROFILE, &profileBytes, &profileData)) {
        profile = QByteArray(profileData, profileBytes);
    }
    readNumbers(file);
    readModel(file);
    readAlpha(file);
    if (model == Model::Indexed) {
        readPalette(file);
    }
    shape = claimedShape(file.tag<uint32_t>(TIFFTAG_IMAGEWIDTH, 0),
                         file.tag<uint32_t>(TIFFTAG_IMAGELENGTH, 0), pixelFormat());
    layers = std::max(file.tag<uint32_t>(TIFFTAG_IMAGEDEPTH, 1), 1U);
    channels = isGray() && !alphaSample ? samples : 1;
    shape = checkedShape(shape.width, shape.height, std::int64_t{layers} * channels, shape.format);
    const bool isInPackedStrips = compression != COMPRESSION_NONE && !TIFFIsTiled(file.handle());
    if (layers > 1 && (isInPackedStrips || model == Model::YCbCr)) {
        throw unsupported(Message(GRIDLENS_TEXT("a compressed volume inside one page")));
    }
}

std::optional<StoredType> TiffPage::storedType() const {
    if (!shape.format.isFloat() || (alphaSample && number != Number::Float)) {
        return std::nullopt;
    }
    const char unlessFloat = number == Number::Signed ? 'i' : 'u';
    return storedTypeOf({number == Number::Float ? 'f' : unlessFloat, static_cast<int>(divideUp(bits, 8U))});
}

void TiffPage::readNumbers(const TiffFile& file) {
    bool readable = bits == 16 || bits == 32 || bits == 64;
    switch (file.tag<uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT)) {
    case SAMPLEFORMAT_IEEEFP:
        number = Number::Float;
        break;
    case SAMPLEFORMAT_INT:
        number = Number::Signed;
        [[fallthrough]];
    case SAMPLEFORMAT_UINT:
    case SAMPLEFORMAT_VOID:
        readable |= bits >= 1 && bits <= 16;
        break;
    default:
        throw unsupported(Message(GRIDLENS_TEXT("complex numbers")));
    }
    if (!readable) {
        throw unsupportedDepth(static_cast<int>(bits));
    }
}

void TiffPage::readModel(const TiffFile& file) {
    const uint16_t photometric = photometricOf(file, bits, samples);
    colours = 3;
    switch (photometric) {
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_MINISWHITE:
        model = photometric == PHOTOMETRIC_MINISWHITE ? Model::InvertedGray : Model::Gray;
        colours = 1;
        break;
    case PHOTOMETRIC_PALETTE:
        model = Model::Indexed;
        colours = 1;
        break;
    case PHOTOMETRIC_RGB:
        model = Model::Rgb;
        break;
    case PHOTOMETRIC_YCBCR:
        model = Model::YCbCr;
        if (file.tag<uint16_t>(TIFFTAG_COMPRESSION, 0) == COMPRESSION_JPEG && !planar) {
            file.check(TIFFSetField(file.handle(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB) != 0);
            model = Model::Rgb;
        } else if (bits != 8 || number != Number::Unsigned) {
            throw unsupportedDepth(static_cast<int>(bits));
        }
        break;
    case PHOTOMETRIC_SEPARATED:
        if (file.tag<uint16_t>(TIFFTAG_INKSET, INKSET_CMYK) != INKSET_CMYK) {
            throw unsupported(Message(GRIDLENS_TEXT("inks other than CMYK")));
        }
        model = Model::Cmyk;
        colours = 4;
        break;
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB:
        model = photometric == PHOTOMETRIC_CIELAB ? Model::SignedLab : Model::UnsignedLab;
        break;
    default:
        throw unsupported(Message(GRIDLENS_TEXT("colour model %1"), photometric));
    }
    if (samples < colours) {
        throw unsupported(Message(GRIDLENS_TEXT("%1 channels"), samples));
    }
}

void TiffPage::readAlpha(const TiffFile& file) {
    if (model == Model::YCbCr) {
        return;
    }
    // Some libraries write RGBA without saying what the fourth channel is.
    if (model == Model::Rgb && samples == 4 && file.hasUndeclaredChannels()) {
        alphaSample = 3;
        return;
    }
    uint16_t count = 0;
    const uint16_t* kinds = nullptr;
    TIFFGetField(file.handle(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    for (unsigned extra = 0; extra < count && count <= samples; ++extra) {
        const unsigned sample = samples - count + extra;
        if (sample >= colours && kinds[extra] != EXTRASAMPLE_UNSPECIFIED) {
            alphaSample = sample;
            premultiplied = kinds[extra] == EXTRASAMPLE_ASSOCALPHA;
            return;
        }
    }
}

void TiffPage::readPalette(const TiffFile& file) {
    const uint16_t* red = nullptr;
    const uint16_t* green = nullptr;
    const uint16_t* blue = nullptr;
    if (bits > 16 || number != Number::Unsigned ||
        !TIFFGetField(file.handle(), TIFFTAG_COLORMAP, &red, &green, &blue)) {
        throw damagedHeader();
    }
    std::vector<Palette::Colour> entries(std::size_t{1} << bits);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i] = {red[i], green[i], blue[i], 65535};
    }

    // Entries have 16 bits, and programs put 8-bit colours there times 257, times 256, or as they are.
    SampleType type = SampleType::U16;
    for (const unsigned factor : {257U, 256U, 1U}) {
        const auto isByte = [&](unsigned value) { return value % factor == 0 && value / factor <= 255; };
        if (std::ranges::all_of(entries,
                                [&](auto entry) { return std::all_of(&entry[0], &entry[3], isByte); })) {
            type = SampleType::U8;
            for (Palette::Colour& entry : entries) {
                entry = {entry[0] / factor, entry[1] / factor, entry[2] / factor, 255};
            }
            break;
        }
    }
    if (alphaSample) {
        entries.push_back({0, 0, 0, 0}); // makes room for alpha in every entry
    }
    palette.emplace(entries, profile, type);
}

PixelFormat TiffPage::pixelFormat() const {
    if (palette) {
        return palette->format();
    }
    const int count = alphaSample ? 4 : static_cast<int>(std::min(colours, 3U));
    if (!needsSrgbConversion() && (number != Number::Unsigned || bits > 16)) {
        return {count, SampleType::F32};
    }
    return {count, bits > 8 ? SampleType::U16 : SampleType::U8};
}

} // namespace gridlens::io
