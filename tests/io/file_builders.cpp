#include "tests/io/file_builders.hpp"

#include <QTemporaryFile>

#include <cstdio> // jpeglib.h needs FILE

#include <jpeglib.h>
#include <lcms2.h>
#include <webp/encode.h>
#include <zlib.h>

#include <algorithm>

namespace gridlens::test {
namespace {

QByteArray deflated(const QByteArray& data) {
    return qCompress(data).mid(4);
}

QByteArray saveAndClose(cmsHPROFILE profile) {
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, nullptr, &size);
    QByteArray bytes(size, '\0');
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    return bytes;
}

void setTags(TIFF* tiff, const TiffPageSpec& page) {
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, page.width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, page.height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, page.bits);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, page.samples);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, page.photometric);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, page.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    for (const auto& [tag, value] : page.tags) {
        TIFFSetField(tiff, tag, value);
    }
    if (!page.extraSamples.isEmpty()) {
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, static_cast<int>(page.extraSamples.size()),
                     page.extraSamples.data());
    }
    if (const qsizetype count = page.colourMap.size() / 3) {
        TIFFSetField(tiff, TIFFTAG_COLORMAP, page.colourMap.data(), &page.colourMap[count],
                     &page.colourMap[2 * count]);
    }
    if (!page.profile.isEmpty()) {
        TIFFSetField(tiff, TIFFTAG_ICCPROFILE, static_cast<int>(page.profile.size()), page.profile.data());
    }
}

QByteArray planeOf(const TiffPageSpec& page, int plane) {
    if (!page.planar) {
        return page.data;
    }
    const qsizetype sampleBytes = page.bits / 8;
    QByteArray samples;
    for (qsizetype at = plane * sampleBytes; at < page.data.size(); at += page.samples * sampleBytes) {
        samples += page.data.mid(at, sampleBytes);
    }
    return samples;
}

constexpr int blockSide = 16;

void writePlane(TIFF* tiff, const TiffPageSpec& page, quint16 plane) {
    const QByteArray data = planeOf(page, plane);
    const qsizetype rowBytes = data.size() / page.height;
    const qsizetype tileRowBytes = blockSide * rowBytes / page.width;
    const int stripRows =
        page.tags.contains(TIFFTAG_ROWSPERSTRIP) ? page.tags.at(TIFFTAG_ROWSPERSTRIP) : blockSide;
    for (int y = 0; !page.tiled && y < page.height; y += stripRows) {
        QByteArray strip = data.mid(y * rowBytes, stripRows * rowBytes);
        TIFFWriteEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), strip.data(), strip.size());
    }
    for (int y = 0; page.tiled && y < page.height; y += blockSide) {
        for (int x = 0; x < page.width; x += blockSide) {
            QByteArray tile;
            for (int row = y; row < y + blockSide; ++row) {
                tile += data.mid(row * rowBytes + x / blockSide * tileRowBytes, tileRowBytes)
                            .leftJustified(tileRowBytes, '\0');
            }
            TIFFWriteTile(tiff, tile.data(), x, y, 0, plane);
        }
    }
}

} // namespace

QByteArray hex(const char* digits) {
    return QByteArray::fromHex(digits);
}

QByteArray little(quint64 value, int bytes) {
    QByteArray result;
    for (int i = 0; i < bytes; ++i, value >>= 8) {
        result += static_cast<char>(value);
    }
    return result;
}

QByteArray big(quint64 value, int bytes) {
    QByteArray result = little(value, bytes);
    std::ranges::reverse(result);
    return result;
}

QByteArray exifBlock(int orientation, bool bigEndian) {
    const auto number = bigEndian ? big : little;
    return (bigEndian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(1, 2) + number(274, 2) +
           number(3, 2) + number(1, 4) + number(orientation, 2) + number(0, 6);
}

QByteArray rgbProfile() {
    return saveAndClose(cmsCreate_sRGBProfile());
}

QByteArray grayProfile(double gamma) {
    cmsToneCurve* curve = cmsBuildGamma(nullptr, gamma);
    cmsHPROFILE profile = cmsCreateGrayProfile(cmsD50_xyY(), curve);
    cmsFreeToneCurve(curve);
    return saveAndClose(profile);
}

QByteArray blackOnlyCmykProfile() {
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsStage* table = cmsStageAllocCLut16bit(nullptr, 2, 4, 3, nullptr);
    const auto sample = [](const cmsUInt16Number* inks, cmsUInt16Number* lab, void*) {
        lab[0] = inks[3] == 0 ? 0xff00 : 0;
        lab[1] = lab[2] = 0x8000;
        return 1;
    };
    cmsStageSampleCLut16bit(table, sample, nullptr, 0);
    cmsPipeline* pipeline = cmsPipelineAlloc(nullptr, 4, 3);
    cmsPipelineInsertStage(pipeline, cmsAT_END, table);
    cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
    cmsPipelineFree(pipeline);
    return saveAndClose(profile);
}

double luminanceOfGray(const QByteArray& profile, double value) {
    cmsHPROFILE rgb = cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size()));
    cmsHPROFILE xyz = cmsCreateXYZProfile();
    cmsCIEXYZ result = {0, -1, 0};
    if (cmsHTRANSFORM transform =
            rgb ? cmsCreateTransform(rgb, TYPE_RGB_DBL, xyz, TYPE_XYZ_DBL, INTENT_RELATIVE_COLORIMETRIC, 0)
                : nullptr) {
        const double colour[] = {value, value, value};
        cmsDoTransform(transform, colour, &result, 1);
        cmsDeleteTransform(transform);
    }
    cmsCloseProfile(rgb);
    cmsCloseProfile(xyz);
    return result.Y;
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data) {
    const QByteArray body = type + data;
    return big(data.size(), 4) + body +
           big(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

QByteArray pngProfileChunk(const QByteArray& profile) {
    return pngChunk("iCCP", "name" + hex("0000") + deflated(profile));
}

QByteArray PngFile::bytes() const {
    const QByteArray header =
        big(width, 4) + big(height, 4) + big(bits, 1) + big(colourType, 1) + big(interlaced ? 1 : 0, 3);
    return hex("89504e470d0a1a0a") + pngChunk("IHDR", header) + chunksBefore +
           pngChunk("IDAT", deflated(rows)) + chunksAfter + pngChunk("IEND", {});
}

QByteArray JpegFile::bytes() const {
    jpeg_compress_struct state = {};
    jpeg_error_mgr errors = {};
    state.err = jpeg_std_error(&errors);
    jpeg_create_compress(&state);
    unsigned char* output = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&state, &output, &size);
    state.image_width = width;
    state.image_height = height;
    state.input_components = channels;
    state.in_color_space =
        std::map<int, J_COLOR_SPACE>{{1, JCS_GRAYSCALE}, {3, JCS_RGB}, {4, JCS_CMYK}}[channels];
    jpeg_set_defaults(&state);
    jpeg_set_quality(&state, 100, TRUE);
    if (progressive) {
        jpeg_simple_progression(&state);
    }
    jpeg_start_compress(&state, TRUE);
    if (!exif.isEmpty()) {
        const QByteArray marker = "Exif" + hex("0000") + exif;
        jpeg_write_marker(&state, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(marker.data()),
                          static_cast<unsigned>(marker.size()));
    }
    if (!profile.isEmpty()) {
        jpeg_write_icc_profile(&state, reinterpret_cast<const JOCTET*>(profile.data()),
                               static_cast<unsigned>(profile.size()));
    }
    QByteArray rows = samples;
    for (qsizetype y = 0; y < height; ++y) {
        auto* row = reinterpret_cast<JSAMPROW>(rows.data() + y * width * channels);
        jpeg_write_scanlines(&state, &row, 1);
    }
    jpeg_finish_compress(&state);
    QByteArray file(reinterpret_cast<const char*>(output), static_cast<qsizetype>(size));
    jpeg_destroy_compress(&state);
    std::free(output);
    return file;
}

QByteArray BmpFile::bytes() const {
    const qsizetype offset = 54 + table.size();
    return "BM" + little(offset + pixels.size(), 8) + little(offset, 4) + little(40, 4) + little(width, 4) +
           little(height, 4) + little(1, 2) + little(bits, 2) + little(compression, 4) +
           little(pixels.size(), 20) + table + pixels;
}

QByteArray riffChunk(const QByteArray& type, const QByteArray& data) {
    return type + little(data.size(), 4) + data + QByteArray(data.size() % 2, '\0');
}

QByteArray webpPixels(int width, int height, const QByteArray& rgb, bool lossless) {
    const auto* pixels = reinterpret_cast<const std::uint8_t*>(rgb.data());
    std::uint8_t* output = nullptr;
    const std::size_t size = lossless ? WebPEncodeLosslessRGB(pixels, width, height, 3 * width, &output)
                                      : WebPEncodeRGB(pixels, width, height, 3 * width, 100, &output);
    const QByteArray file(reinterpret_cast<const char*>(output), static_cast<qsizetype>(size));
    WebPFree(output);
    return file.mid(12);
}

QByteArray webpFile(int width, int height, int flags, const QByteArray& chunks) {
    return riffChunk(
        "RIFF",
        "WEBP" + riffChunk("VP8X", little(flags, 4) + little(width - 1, 3) + little(height - 1, 3)) + chunks);
}

QByteArray gifFrame(int x, int y, int width, int height, const QByteArray& indices, bool interlaced) {
    // With roots of 7 bits and a clear code before each index, every code is one byte.
    QByteArray blocks;
    for (const char index : indices) {
        blocks += hex("02 80") + index;
    }
    return ',' + little(x, 2) + little(y, 2) + little(width, 2) + little(height, 2) +
           little(interlaced ? 0x40 : 0, 1) + hex("07") + blocks + hex("01 81 00");
}

QByteArray gifFile(int width, int height, const QByteArray& blocks) {
    return "GIF89a" + little(width, 2) + little(height, 2) + hex("81 00 00  000000 ff0000 00ff00 0000ff") +
           blocks + ';';
}

QByteArray tiffFile(const QList<TiffPageSpec>& pages, const char* mode) {
    QTemporaryFile file;
    TIFF* tiff = file.open() ? TIFFOpen(qPrintable(file.fileName()), mode) : nullptr;
    if (!tiff) {
        throw std::runtime_error("cannot write a test input");
    }
    for (const TiffPageSpec& page : pages) {
        if (page.tiled) {
            TIFFSetField(tiff, TIFFTAG_TILEWIDTH, blockSide);
            TIFFSetField(tiff, TIFFTAG_TILELENGTH, blockSide);
        } else {
            TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, blockSide);
        }
        setTags(tiff, page);
        for (int plane = 0; plane < (page.planar ? page.samples : 1); ++plane) {
            writePlane(tiff, page, static_cast<quint16>(plane));
        }
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return file.readAll();
}

QByteArray bareTiff(const std::map<int, quint32>& tags, const QByteArray& data) {
    QByteArray file = "II" + little(42, 2) + little(8 + data.size(), 4) + data + little(tags.size(), 2);
    for (const auto& [tag, value] : tags) {
        file += little(tag, 2) + little(TIFF_LONG, 2) + little(1, 4) + little(value, 4);
    }
    return file + little(0, 4);
}

} // namespace gridlens::test
