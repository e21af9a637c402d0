#pragma once

#include <QByteArray>
#include <QList>

#include <tiffio.h>

#include <functional>
#include <map>

// Makes test files without the code under test: byte by byte, or through the formats' libraries.
namespace gridlens::test {

QByteArray hex(const char* digits);
QByteArray little(quint64 value, int bytes);
QByteArray big(quint64 value, int bytes);

/// The values as they lie in memory.
template <typename Number>
QByteArray raw(std::initializer_list<Number> values) {
    return {reinterpret_cast<const char*>(values.begin()),
            static_cast<qsizetype>(values.size() * sizeof(Number))};
}

QByteArray exifBlock(int orientation, bool bigEndian = false);

QByteArray rgbProfile();
QByteArray grayProfile(double gamma);
/// Unlike any real press: every ink but black is invisible.
QByteArray blackOnlyCmykProfile();
/// The luminance that an RGB profile gives to equal red, green and blue.
double luminanceOfGray(const QByteArray& profile, double value);

QByteArray pngChunk(const QByteArray& type, const QByteArray& data);
QByteArray pngProfileChunk(const QByteArray& profile);
struct PngFile {
    int width = 1;
    int height = 1;
    int bits = 8;
    int colourType = 0;
    QByteArray rows; ///< each with its filter byte
    QByteArray chunksBefore;
    QByteArray chunksAfter;
    bool interlaced = false;

    QByteArray bytes() const;
};

struct JpegFile {
    int width = 8;
    int height = 8;
    int channels = 1; ///< 4 is CMYK, stored Adobe's way
    QByteArray samples;
    bool progressive = false;
    QByteArray exif;
    QByteArray profile;

    QByteArray bytes() const;
};

struct BmpFile {
    int width = 1;
    int height = 1;
    int bits = 24;
    QByteArray pixels;
    QByteArray table; ///< the palette or the masks
    int compression = 0;

    QByteArray bytes() const;
};

QByteArray riffChunk(const QByteArray& type, const QByteArray& data);
/// The chunk that holds RGB pixels.
QByteArray webpPixels(int width, int height, const QByteArray& rgb, bool lossless = true);
QByteArray webpFile(int width, int height, int flags, const QByteArray& chunks);

/// A frame with its indices given in the order in which they are stored.
QByteArray gifFrame(int x, int y, int width, int height, const QByteArray& indices, bool interlaced = false);
/// The palette is black, red, green, blue.
QByteArray gifFile(int width, int height, const QByteArray& blocks);

struct TiffPageSpec {
    int width = 1;
    int height = 1;
    int bits = 8;
    int samples = 1;
    int photometric = PHOTOMETRIC_MINISBLACK;
    QByteArray data; ///< interleaved rows, in the host's byte order
    std::map<ttag_t, int> tags;
    QList<quint16> extraSamples;
    QList<quint16> colourMap; ///< all red, all green, all blue
    QByteArray profile;
    bool planar = false;
    bool tiled = false;
};
/// `mode` is libtiff's: "wb" is big-endian, "w8" is BigTIFF.
QByteArray tiffFile(const QList<TiffPageSpec>& pages, const char* mode = "w");
/// A little-endian file with only these tags, whatever they claim. `data` lies at offset 8.
QByteArray bareTiff(const std::map<int, quint32>& tags, const QByteArray& data);

} // namespace gridlens::test
