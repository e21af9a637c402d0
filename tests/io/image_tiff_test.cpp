#include "tests/io/file_builders.hpp"
#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::test;

namespace {

const std::map<ttag_t, int> floats{{TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP}};
const std::map<ttag_t, int> signedIntegers{{TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_INT}};
constexpr int gray = PHOTOMETRIC_MINISBLACK;
constexpr int inverted = PHOTOMETRIC_MINISWHITE;
constexpr int rgb = PHOTOMETRIC_RGB;

void addRow(const char* name, const TiffPageSpec& page, const QString& description, const Values& values) {
    QTest::addRow("%s", name) << tiffFile({page}) << description << values;
    QTest::addRow("%s, big-endian", name) << tiffFile({page}, "wb") << description << values;
}

TiffPageSpec pageOf(const HostImage& image) {
    const auto [width, height, depth, format, axes] = image.shape();
    TiffPageSpec page{width, height, 8 * format.sampleBytes(), format.channels,
                      format.channels == 1 ? gray : rgb};
    for (int y = 0; y < height; ++y) {
        page.data.append(image.row<char>(y), static_cast<qsizetype>(image.shape().rowBytes()));
    }
    if (format.isFloat()) {
        page.tags = floats;
    }
    if (format.hasAlpha()) {
        page.extraSamples = {EXTRASAMPLE_UNASSALPHA};
    }
    return page;
}

} // namespace

class ImageTiffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samples_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("description");
        QTest::addColumn<Values>("values");
        addRow("1-bit", {2, 2, 1, 1, inverted, hex("80 40")}, "2x2 gray8", {0, 255, 255, 0});
        addRow("fax", {2, 2, 1, 1, inverted, hex("80 40"), {{TIFFTAG_COMPRESSION, COMPRESSION_CCITTFAX4}}},
               "2x2 gray8", {0, 255, 255, 0});
        addRow("2-bit", {4, 1, 2, 1, gray, hex("1b")}, "4x1 gray8", {0, 85, 170, 255});
        addRow("4-bit", {1, 1, 4, 3, rgb, hex("12f0")}, "1x1 rgb8", {17, 34, 255});
        addRow("12-bit", {3, 1, 12, 1, gray, hex("fff001 8000")}, "3x1 gray16", {4095, 1, 2048});
        addRow("min-is-white", {1, 1, 16, 1, inverted, raw<quint16>({5535})}, "1x1 gray16", {60000});
        addRow("float min-is-white", {1, 1, 32, 1, inverted, raw({0.25F}), floats}, "1x1 gray32f", {0.75});
        addRow("signed 8", {2, 1, 8, 1, gray, hex("80 7f"), signedIntegers}, "2x1 gray32f", {-128, 127});
        addRow("signed 12", {2, 1, 12, 1, gray, hex("fff7ff"), signedIntegers}, "2x1 gray32f", {-1, 2047});
        addRow("signed 16", {1, 1, 16, 1, gray, raw<qint16>({-1000}), signedIntegers}, "1x1 gray32f",
               {-1000});
        addRow("signed 32", {1, 1, 32, 1, gray, raw({-70000}), signedIntegers}, "1x1 gray32f", {-70000});
        addRow("unsigned 32", {1, 1, 32, 1, gray, raw({0xc0000000U})}, "1x1 gray32f", {3221225472});
        addRow("signed 64", {1, 1, 64, 1, gray, raw<qint64>({-(1LL << 40)}), signedIntegers}, "1x1 gray32f",
               {-0x1p40});
        addRow("double", {2, 1, 64, 1, gray, raw({-2.5, 1e6}), floats}, "2x1 gray32f", {-2.5, 1e6});
        addRow("half", {5, 1, 16, 1, gray, raw<quint16>({0x3c00, 0xc100, 0x0001, 0x7c00, 0x7e00}), floats},
               "5x1 gray32f", {1, -2.5, 0x1p-24, qInf(), qQNaN()});
        addRow("gray with alpha", {1, 1, 8, 2, gray, hex("0709"), {}, {EXTRASAMPLE_UNASSALPHA}}, "1x1 rgba8",
               {7, 7, 7, 9});
        addRow("32-bit alpha", {1, 1, 32, 2, gray, raw({9U, ~0U}), {}, {EXTRASAMPLE_UNASSALPHA}},
               "1x1 rgba32f", {9, 9, 9, 1});
        addRow("premultiplied", {2, 1, 8, 4, rgb, hex("33140033 00000000"), {}, {EXTRASAMPLE_ASSOCALPHA}},
               "2x1 rgba8", {255, 100, 0, 51, 0, 0, 0, 0});
        addRow("premultiplied float",
               {1, 1, 32, 4, rgb, raw({0.25F, 1.0F, 0.0F, 0.5F}), floats, {EXTRASAMPLE_ASSOCALPHA}},
               "1x1 rgba32f", {0.5, 2, 0, 0.5});
        addRow("unspecified extra", {1, 1, 8, 4, rgb, hex("01020304"), {}, {EXTRASAMPLE_UNSPECIFIED}},
               "1x1 rgb8", {1, 2, 3});
        addRow("undeclared alpha", {1, 1, 8, 4, rgb, hex("01020304")}, "1x1 rgba8", {1, 2, 3, 4});
        addRow("alpha after an extra", {1, 1, 8, 3, gray, hex("010203"), {}, {0, EXTRASAMPLE_UNASSALPHA}},
               "1x1 rgba8", {1, 1, 1, 3});
        const auto indexed = [](const QList<quint16>& map) {
            return TiffPageSpec{2, 1, 1, 1, PHOTOMETRIC_PALETTE, hex("80"), {}, {}, map};
        };
        addRow("palette", indexed({257, 65535, 514, 0, 771, 0}), "2x1 rgb8", {255, 0, 0, 1, 2, 3});
        addRow("palette times 256", indexed({256, 65280, 512, 0, 768, 0}), "2x1 rgb8", {255, 0, 0, 1, 2, 3});
        addRow("deep palette", indexed({1, 60000, 2, 0, 3, 0}), "2x1 rgb16", {60000, 0, 0, 1, 2, 3});
        addRow("gray palette", indexed({0, 257, 0, 257, 0, 257}), "2x1 gray8", {1, 0});
        addRow("cmyk", {2, 1, 8, 4, PHOTOMETRIC_SEPARATED, hex("ff000000 00000033")}, "2x1 rgb8",
               {0, 255, 255, 204, 204, 204});
        addRow("cmyk with alpha",
               {1, 1, 8, 5, PHOTOMETRIC_SEPARATED, hex("ff00000007"), {}, {EXTRASAMPLE_UNASSALPHA}},
               "1x1 rgba8", {0, 255, 255, 7});
        addRow("subsampled",
               {2, 2, 8, 3, PHOTOMETRIC_YCBCR, hex("0a141e28 8080"), {{TIFFTAG_ORIENTATION, 3}}}, "2x2 rgb8",
               {40, 40, 40, 30, 30, 30, 20, 20, 20, 10, 10, 10});
    }

    void samples() {
        QFETCH(QByteArray, file);
        const HostImage image = decoded(file).pixels;
        QTEST(describe(image), "description");
        QTEST(valuesOf(image), "values");
    }

    void layouts_data() {
        QTest::addColumn<bool>("planar");
        QTest::addColumn<bool>("tiled");
        QTest::newRow("strips") << false << false;
        QTest::newRow("tiles") << false << true;
        QTest::newRow("planar strips") << true << false;
        QTest::newRow("planar tiles") << true << true;
    }

    void layouts() {
        QFETCH(bool, planar);
        QFETCH(bool, tiled);
        for (const PixelFormat format : allPixelFormats) {
            const HostImage image = noise({1031, 19, 1, format});
            TiffPageSpec page = pageOf(image);
            page.planar = planar;
            page.tiled = tiled;
            for (const auto& [mode, compression] : {std::pair("wl", COMPRESSION_NONE),
                                                    {"wb", COMPRESSION_LZW},
                                                    {"w8", COMPRESSION_ADOBE_DEFLATE}}) {
                page.tags[TIFFTAG_COMPRESSION] = compression;
                const LoadedImage loaded = decoded(tiffFile({page}, mode));
                QVERIFY2(identical(loaded.pixels, image), (format.name() + ' ' + mode).c_str());
                QCOMPARE(textOf(loaded.notes), "");
            }
        }
    }

    void oneHugeStrip() {
        const HostImage image = noise({2900, 2900, 1, {1, SampleType::F32}});
        TiffPageSpec page = pageOf(image);
        page.tags.insert({{TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS}, {TIFFTAG_ROWSPERSTRIP, page.height}});
        QVERIFY(identical(decoded(tiffFile({page})).pixels, image));
    }

    void jpegCompressed() {
        const std::map<ttag_t, int> tags{{TIFFTAG_COMPRESSION, COMPRESSION_JPEG},
                                         {TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB}};
        const HostImage image =
            decoded(tiffFile({{20, 20, 8, 3, PHOTOMETRIC_YCBCR, hex("c86432").repeated(400), tags}})).pixels;
        QCOMPARE(describe(image), "20x20 rgb8");
        QVERIFY(largestDifference(valuesOf(image).last(3), {200, 100, 50}) <= 3);
    }

    void lab() {
        // sRGB 200, 100, 50 is L 54.2, a 38.3, b 46.3 under D50, and 50, 100, 200 is 43.3, 10.5, -58.0.
        const Values expected{200, 100, 50, 50, 100, 200};
        const QByteArray deep = raw<quint16>({35520, 9805, 11853, 28377, 2688, 65536 - 14848});
        for (const TiffPageSpec& page :
             QList<TiffPageSpec>{{2, 1, 8, 3, PHOTOMETRIC_CIELAB, hex("8a262e 6e0ac6")},
                                 {2, 1, 8, 3, PHOTOMETRIC_ICCLAB, hex("8aa6ae 6e8a46")},
                                 {2, 1, 16, 3, PHOTOMETRIC_CIELAB, deep},
                                 {2, 1, 32, 3, PHOTOMETRIC_CIELAB,
                                  raw({54.2F, 38.3F, 46.3F, 43.3F, 10.5F, -58.0F}), floats}}) {
            const LoadedImage image = decoded(tiffFile({page}));
            Values values = valuesOf(image.pixels);
            for (double& value : values) {
                value *= 255 / image.pixels.shape().format.white();
            }
            QCOMPARE_LE(largestDifference(values, expected), 3);
            VERIFY_CONTAINS(textOf(image.notes), "Lab");
        }
    }

    void cmykUsesItsProfile() {
        const LoadedImage image = decoded(tiffFile({{2,
                                                     1,
                                                     8,
                                                     4,
                                                     PHOTOMETRIC_SEPARATED,
                                                     hex("ff000000 000000ff"),
                                                     {},
                                                     {},
                                                     {},
                                                     blackOnlyCmykProfile()}}));
        QVERIFY(largestDifference(valuesOf(image.pixels), {255, 255, 255, 0, 0, 0}) <= 1);
        QVERIFY(image.description.iccProfile.isEmpty());
        QCOMPARE(image.notes.size(), 1);
    }

    void stackTurnsEachPageAndSkipsThumbnails() {
        const TiffPageSpec thumbnail{
            1, 1, 8, 1, gray, hex("ff"), {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}};
        const LoadedImage image =
            decoded(tiffFile({thumbnail,
                              {2, 1, 8, 1, gray, hex("0102")},
                              {2, 1, 8, 1, gray, hex("0304"), {{TIFFTAG_ORIENTATION, 3}}},
                              thumbnail,
                              {1, 2, 8, 1, gray, hex("0506"), {{TIFFTAG_ORIENTATION, 6}}}}));
        COMPARE_IMAGE(image.pixels, "2x1x3 gray8", 1, 2, 4, 3, 6, 5);
        QCOMPARE(textOf(image.notes), "");
    }

    void unequalPagesOpenAtTheFirst() {
        for (const TiffPageSpec& other : QList<TiffPageSpec>{{1, 1, 8, 1, gray, hex("03")},
                                                             {2, 1, 16, 1, gray, hex("03040506")},
                                                             {2, 1, 24, 1, gray, hex("030405060708")}}) {
            const LoadedImage image = decoded(tiffFile({{2, 1, 8, 1, gray, hex("0102")}, other}));
            COMPARE_IMAGE(image.pixels, "2x1 gray8", 1, 2);
            VERIFY_CONTAINS(textOf(image.notes), "only the first");
        }
    }

    void furtherChannelsOpenOrAreMentioned() {
        COMPARE_IMAGE(decoded(tiffFile({{1, 1, 8, 3, gray, hex("010203"), {}, {0, 0}}})).pixels,
                      "1x1x3 gray8", 1, 2, 3);
        const LoadedImage colour =
            decoded(tiffFile({{1, 1, 8, 5, PHOTOMETRIC_RGB, hex("0102030405"), {}, {0, 0}}}));
        VERIFY_CONTAINS(textOf(colour.notes), "left out: 2");
    }

    void refusalNamesTheDepth() {
        VERIFY_CONTAINS(refusalOf(tiffFile({{1, 1, 24, 1, gray, hex("010203"), floats}})), "24-bit");
    }
};

GRIDLENS_SUITE(ImageTiffTest, NoApplication)
#include "image_tiff_test.moc"
