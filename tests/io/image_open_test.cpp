#include "tests/io/file_builders.hpp"
#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

#include <webp/mux_types.h>

using namespace gridlens;
using namespace gridlens::test;

namespace {

void addRow(const char* name, const QByteArray& file, const QString& description, const Values& values) {
    QTest::newRow(name) << file << description << values;
}

void addPngRows() {
    addRow("png 1-bit", PngFile{3, 1, 1, 0, hex("00 a0")}.bytes(), "3x1 gray8", {255, 0, 255});
    addRow("png 2-bit", PngFile{4, 1, 2, 0, hex("00 1b")}.bytes(), "4x1 gray8", {0, 85, 170, 255});
    addRow("png 16-bit", PngFile{1, 1, 16, 2, hex("00 0102 0304 ea60")}.bytes(), "1x1 rgb16",
           {258, 772, 60000});
    addRow("png gray with alpha", PngFile{1, 1, 16, 4, hex("00 0102 0003")}.bytes(), "1x1 rgba16",
           {258, 258, 258, 3});
    addRow("png 16-bit colour key",
           PngFile{2, 1, 16, 2, hex("00 010002000300 010002000301"), pngChunk("tRNS", hex("010002000300"))}
               .bytes(),
           "2x1 rgba16", {256, 512, 768, 0, 256, 512, 769, 65535});
    addRow("png gray colour key", PngFile{2, 1, 4, 0, hex("00 12"), pngChunk("tRNS", hex("0002"))}.bytes(),
           "2x1 rgba8", {17, 17, 17, 255, 34, 34, 34, 0});
    const QByteArray palette = pngChunk("PLTE", hex("010203 040506"));
    addRow("png palette", PngFile{2, 1, 4, 3, hex("00 10"), palette}.bytes(), "2x1 rgb8", {4, 5, 6, 1, 2, 3});
    addRow("png palette with alpha",
           PngFile{2, 1, 8, 3, hex("00 0100"), palette + pngChunk("tRNS", hex("07"))}.bytes(), "2x1 rgba8",
           {4, 5, 6, 255, 1, 2, 3, 7});
    addRow("png gray palette",
           PngFile{2, 1, 1, 3, hex("00 80"), pngChunk("PLTE", hex("090909 050505"))}.bytes(), "2x1 gray8",
           {5, 9});
    addRow("png interlaced",
           PngFile{3, 3, 8, 0, hex("0001 0003 000709 0002 0008 00040506"), {}, {}, true}.bytes(), "3x3 gray8",
           {1, 2, 3, 4, 5, 6, 7, 8, 9});
    addRow("png gamma is not applied",
           PngFile{1, 1, 8, 0, hex("00 40"), pngChunk("gAMA", big(100000, 4))}.bytes(), "1x1 gray8", {64});
}

void addBmpRows() {
    addRow("bmp padded, bottom up", BmpFile{1, 2, 24, hex("01020300 04050600")}.bytes(), "1x2 rgb8",
           {6, 5, 4, 3, 2, 1});
    addRow("bmp top down", BmpFile{1, -2, 24, hex("01020300 04050600")}.bytes(), "1x2 rgb8",
           {3, 2, 1, 6, 5, 4});
    addRow("bmp 5-6-5", BmpFile{2, 1, 16, hex("ffff 0084"), hex("00f80000 e0070000 1f000000"), 3}.bytes(),
           "2x1 rgb8", {255, 255, 255, 132, 130, 0});
    addRow("bmp 5-5-5", BmpFile{2, 1, 16, hex("ff7f 1f00")}.bytes(), "2x1 rgb8", {255, 255, 255, 0, 0, 255});
    addRow("bmp unused fourth byte", BmpFile{1, 1, 32, hex("01020300")}.bytes(), "1x1 rgb8", {3, 2, 1});
    addRow("bmp alpha mask",
           BmpFile{1, 1, 32, hex("01020304"), hex("00ff0000 0000ff00 000000ff ff000000"), 6}.bytes(),
           "1x1 rgba8", {2, 3, 4, 1});
    addRow("bmp 10-bit", BmpFile{1, 1, 32, hex("0100f03f"), hex("0000f03f 00fc0f00 ff030000"), 3}.bytes(),
           "1x1 rgb16", {65535, 0, 64});
    addRow("bmp 1-bit", BmpFile{2, 1, 1, hex("80000000"), hex("01020300 04050600")}.bytes(), "2x1 rgb8",
           {6, 5, 4, 3, 2, 1});
    const QByteArray grays = hex("0a0a0a00 14141400 1e1e1e00");
    addRow("bmp 8-bit runs", BmpFile{3, 2, 8, hex("0301 0000 0003 02010000 0001"), grays, 1}.bytes(),
           "3x2 gray8", {30, 20, 10, 20, 20, 20});
    addRow("bmp 4-bit runs with a jump", BmpFile{4, 3, 4, hex("0120 0002 0002 0312 0001"), grays, 2}.bytes(),
           "4x3 gray8", {10, 20, 30, 20, 10, 10, 10, 10, 30, 10, 10, 10});
    addRow("bmp of OS/2",
           "BM" + little(36, 8) + little(32, 4) + hex("0c000000 0200 0100 0100 0100 010203 040506 40000000"),
           "2x1 rgb8", {3, 2, 1, 6, 5, 4});
}

void addGifRows() {
    addRow("gif", gifFile(2, 1, gifFrame(0, 0, 2, 1, hex("0103"))), "2x1 rgb8", {255, 0, 0, 0, 0, 255});
    addRow("gif interlaced", gifFile(1, 3, gifFrame(0, 0, 1, 3, hex("010302"), true)), "1x3 rgb8",
           {255, 0, 0, 0, 255, 0, 0, 0, 255});
    addRow("gif transparent", gifFile(2, 1, hex("21f904 01000003 00") + gifFrame(0, 0, 2, 1, hex("0103"))),
           "2x1 rgba8", {255, 0, 0, 255, 0, 0, 255, 0});
    addRow("gif small frame", gifFile(2, 2, gifFrame(1, 1, 1, 1, hex("02"))), "2x2 rgba8",
           {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 0, 255});
    // Codes 4 1 6 2 in 3 bits, then 7 5 in 4: one used before it is defined, a growing size, and one reused.
    addRow("gif strings",
           gifFile(7, 1, hex("2c 0000 0000 0700 0100 81 000000 0a0a0a 141414 000000 02 03 8c7505 00")),
           "7x1 gray8", {10, 10, 10, 20, 10, 10, 20});
}

void addPnmRows() {
    addRow("pbm without spaces", "P1 3 2\n101\n0 1#c\n0", "3x2 gray8", {0, 255, 0, 255, 0, 255});
    addRow("pbm binary", "P4 2 2\n" + hex("80 40"), "2x2 gray8", {0, 255, 255, 0});
    addRow("pgm text", "P2\n# a comment\n3 1 #more\n15\n0 8 15\n", "3x1 gray8", {0, 136, 255});
    addRow("ppm text", "P3 1 1 1000 0 500 1000", "1x1 rgb16", {0, 32768, 65535});
    addRow("pgm 12-bit", "P5 2 1 4095\n" + hex("0fff 0001"), "2x1 gray16", {65535, 16});
    addRow("pgm starting with a space value", "P5 2 1 255\n" + hex("0a 20"), "2x1 gray8", {10, 32});
    addRow("pgm from Windows", "P5\r\n2 1\r\n255\r\n" + hex("01 02"), "2x1 gray8", {1, 2});
    addRow("ppm 16-bit", "P6 1 1 65535\n" + hex("0102 0304 ea60"), "1x1 rgb16", {258, 772, 60000});
    addRow("pfm is bottom up", "Pf\n1 2\n-1.0\n" + hex("0000803f 000020c0"), "1x2 gray32f", {-2.5, 1});
    addRow("pfm big-endian", "PF\n1 1\n1.0\n" + hex("3f800000 c0200000 42c80000"), "1x1 rgb32f",
           {1, -2.5, 100});
}

/// Each of the 3 × 2 values as a flat square, which even JPEG keeps.
QByteArray squares(int side, int channels, const QByteArray& rowPrefix = {}) {
    QByteArray samples;
    for (int y = 0; y < 2 * side; ++y) {
        samples += rowPrefix;
        for (int x = 0; x < 3 * side; ++x) {
            samples += QByteArray(channels, static_cast<char>(10 * (1 + x / side + 3 * (y / side))));
        }
    }
    return samples;
}

} // namespace

class ImageOpenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pixels_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("description");
        QTest::addColumn<Values>("values");
        addPngRows();
        addBmpRows();
        addGifRows();
        addPnmRows();
        addRow("webp", riffChunk("RIFF", "WEBP" + webpPixels(2, 1, hex("010203 040506"))), "2x1 rgb8",
               {1, 2, 3, 4, 5, 6});
    }

    void pixels() {
        QFETCH(QByteArray, file);
        SmallAllocator allocator;
        const LoadedImage image = decodeImage(file, "misleading.jpg", allocator);
        QTEST(describe(image.pixels), "description");
        QTEST(valuesOf(image.pixels), "values");
        QCOMPARE(textOf(image.notes), "");
        QCOMPARE(allocator.requests, 1);
        QVERIFY(image.pixels.row(0) == allocator.last);
    }

    void lossyPixels() {
        const QByteArray colour = hex("c86432").repeated(256);
        for (const QByteArray& file :
             {JpegFile{16, 16, 3, colour}.bytes(), JpegFile{16, 16, 3, colour, true}.bytes(),
              webpFile(16, 16, 0, webpPixels(16, 16, colour, false))}) {
            const HostImage image = decoded(file).pixels;
            QCOMPARE(describe(image), "16x16 rgb8");
            QVERIFY(largestDifference(valuesOf(image).last(3), {200, 100, 50}) <= 2);
        }
    }

    void orientation_data() {
        QTest::addColumn<int>("tag");
        QTest::addColumn<Values>("upright");
        QTest::newRow("upright") << 1 << Values{10, 20, 30, 40, 50, 60};
        QTest::newRow("mirrored") << 2 << Values{30, 20, 10, 60, 50, 40};
        QTest::newRow("half turn") << 3 << Values{60, 50, 40, 30, 20, 10};
        QTest::newRow("flipped") << 4 << Values{40, 50, 60, 10, 20, 30};
        QTest::newRow("transposed") << 5 << Values{10, 40, 20, 50, 30, 60};
        QTest::newRow("clockwise") << 6 << Values{40, 10, 50, 20, 60, 30};
        QTest::newRow("transverse") << 7 << Values{60, 30, 50, 20, 40, 10};
        QTest::newRow("anticlockwise") << 8 << Values{30, 60, 20, 50, 10, 40};
    }

    void orientation() {
        QFETCH(int, tag);
        const QByteArray pngExif = pngChunk("eXIf", exifBlock(tag, true));
        const QList<QByteArray> files{
            PngFile{24, 16, 8, 0, squares(8, 1, hex("00")), pngExif}.bytes(),
            PngFile{24, 16, 8, 2, squares(8, 3, hex("00")), {}, pngExif}.bytes(),
            JpegFile{24, 16, 1, squares(8, 1), false, exifBlock(tag)}.bytes(),
            webpFile(24, 16, EXIF_FLAG,
                     webpPixels(24, 16, squares(8, 3)) + riffChunk("EXIF", exifBlock(tag))),
            tiffFile({{24, 16, 16, 3, PHOTOMETRIC_RGB, squares(8, 6), {{TIFFTAG_ORIENTATION, tag}}}}),
            tiffFile({{.width = 24,
                       .height = 16,
                       .data = squares(8, 1),
                       .tags = {{TIFFTAG_ORIENTATION, tag}},
                       .tiled = true}})};
        for (const QByteArray& file : files) {
            const HostImage image = decoded(file).pixels;
            QCOMPARE(image.shape().width, tag < 5 ? 24 : 16);
            Values corners;
            for (int y = 0; y < image.shape().height; y += 8) {
                for (int x = 0; x < image.shape().width; x += 8) {
                    corners << image.sample(x, y, 0, 0) * 255 / image.shape().format.white();
                }
            }
            QTEST(corners, "upright");
        }
    }

    void animationsOpenAsStacks() {
        const auto webpFrame = [](const char* colour) {
            return riffChunk("ANMF", little(1, 3) + little(0, 13) + webpPixels(1, 1, hex(colour)));
        };
        const LoadedImage webp =
            decoded(webpFile(3, 1, ANIMATION_FLAG,
                             riffChunk("ANIM", little(0, 6)) + webpFrame("010203") + webpFrame("040506")));
        COMPARE_IMAGE(webp.pixels, "3x1x2 rgba8", 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 255, //
                      0, 0, 0, 0, 0, 0, 0, 0, 4, 5, 6, 255);

        const LoadedImage gif =
            decoded(gifFile(1, 1, gifFrame(0, 0, 1, 1, hex("01")) + gifFrame(0, 0, 1, 1, hex("02"))));
        COMPARE_IMAGE(gif.pixels, "1x1x2 rgb8", 255, 0, 0, 0, 255, 0);
        QCOMPARE(gif.description.axes.at(0).letter, StackAxis::time);

        const LoadedImage pnm = decoded("P2 1 1 255 7\nP2 1 1 255 8\n");
        COMPARE_IMAGE(pnm.pixels, "1x1 gray8", 7);
        VERIFY_CONTAINS(textOf(pnm.notes), "only the first");
    }

    void textPnmThatMayBeCutSaysSo() { VERIFY_CONTAINS(textOf(decoded("P2 1 1 255 25").notes), "cut off"); }

    void cmykJpeg() {
        JpegFile magenta{8, 8, 4, hex("ff00ffff").repeated(64)};
        const LoadedImage plain = decoded(magenta.bytes());
        QCOMPARE(valuesOf(plain.pixels).first(3), (Values{255, 0, 255}));
        VERIFY_CONTAINS(textOf(plain.notes), "approximate");

        magenta.profile = blackOnlyCmykProfile();
        const LoadedImage profiled = decoded(magenta.bytes());
        QVERIFY(largestDifference(valuesOf(profiled.pixels).first(3), {255, 255, 255}) <= 1);
        QVERIFY(profiled.description.iccProfile.isEmpty());
        VERIFY_CONTAINS(textOf(profiled.notes), "with the file's profile");
    }

    void profileIsReturned() {
        const QByteArray profile = rgbProfile();
        const QByteArray grayPalette = pngChunk("PLTE", hex("050505"));
        for (const QByteArray& file :
             {PngFile{1, 1, 8, 2, hex("00 010203"), pngProfileChunk(profile)}.bytes(),
              PngFile{1, 1, 8, 3, hex("00 00"), pngProfileChunk(profile) + grayPalette}.bytes(),
              JpegFile{1, 1, 3, hex("010203"), false, {}, profile}.bytes(),
              webpFile(1, 1, ICCP_FLAG, riffChunk("ICCP", profile) + webpPixels(1, 1, hex("010203"))),
              tiffFile({{1, 1, 8, 3, PHOTOMETRIC_RGB, hex("010203"), {}, {}, {}, profile}})}) {
            QCOMPARE(decoded(file).description.iccProfile, profile);
        }
    }

    void grayProfileFollowsAlphaIntoRgb() {
        const LoadedImage image =
            decoded(PngFile{1, 1, 8, 4, hex("00 8040"), pngProfileChunk(grayProfile(3))}.bytes());
        COMPARE_IMAGE(image.pixels, "1x1 rgba8", 128, 128, 128, 64);
        QVERIFY(std::abs(luminanceOfGray(image.description.iccProfile, 0.5) - 0.125) < 0.001);
    }

    void unfittingProfileIsIgnored() {
        for (const QByteArray& profile : {rgbProfile(), QByteArray(200, 'x')}) {
            const LoadedImage image = decoded(JpegFile{1, 1, 1, hex("01"), false, {}, profile}.bytes());
            QVERIFY(image.description.iccProfile.isEmpty());
            VERIFY_CONTAINS(textOf(image.notes), "profile");
        }
    }
};

GRIDLENS_SUITE(ImageOpenTest, NoApplication)
#include "image_open_test.moc"
