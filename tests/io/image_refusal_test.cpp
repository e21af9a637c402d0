#include "tests/io/file_builders.hpp"
#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

#include <sys/stat.h>
#include <unistd.h>

#include <random>

using namespace gridlens;
using namespace gridlens::test;

namespace {

QByteArray noiseBytes(int count) {
    return {noise({count, 1, 1, gray8}).row<char>(0), count};
}

/// A JPEG opens without its end marker, as some phones write it.
qsizetype spareBytes(const QByteArray& file) {
    return file.startsWith("\xFF\xD8") ? 2 : 0;
}

/// One whole file of each kind.
void addWholeFiles() {
    QTest::addColumn<QByteArray>("file");
    const QByteArray profile = rgbProfile();
    for (const char* ending : {"png", "jpg", "tif", "bmp", "webp", "ppm", "pfm"}) {
        QTest::newRow(ending) << encodeImage(ending, noise({13, 11, 1, rgb8}), withProfile(profile)).bytes;
    }
    QTest::newRow("npy") << encodeImage("npy", noise({5, 3, 2, rgb8})).bytes;
    const QByteArray samples = noiseBytes(20 * 20 * 3);
    const TiffPageSpec page{20, 20, 8, 3, PHOTOMETRIC_RGB, samples, {{TIFFTAG_COMPRESSION, COMPRESSION_LZW}}};
    TiffPageSpec tiles = page;
    tiles.tiled = tiles.planar = true;
    const QByteArray frame = gifFrame(0, 0, 2, 2, hex("00010203"));
    QTest::newRow("progressive jpeg") << JpegFile{20, 20, 3, samples, true, exifBlock(6)}.bytes();
    QTest::newRow("lossy webp") << webpFile(20, 20, 0, webpPixels(20, 20, samples, false));
    QTest::newRow("stack, tags first") << encodeImage("tif", noise({5, 3, 3, gray8})).bytes;
    QTest::newRow("stack, tags last") << tiffFile({page, page});
    QTest::newRow("planar tiles") << tiffFile({tiles}, "w8");
    QTest::newRow("animated gif") << gifFile(2, 2, frame + frame);
    QTest::newRow("bmp runs")
        << BmpFile{3, 2, 8, hex("0301 0000 0300 0001"), hex("01020300 04050600"), 1}.bytes();
    QTest::newRow("text pgm") << QByteArray("P2 2 2 9 1 2 3 4");
    QTest::newRow("pbm") << "P4 9 2\n" + hex("01020304");
}

QByteArray tiffClaiming(quint32 side, quint32 compression) {
    return bareTiff({{TIFFTAG_IMAGEWIDTH, side},
                     {TIFFTAG_IMAGELENGTH, side},
                     {TIFFTAG_BITSPERSAMPLE, 8},
                     {TIFFTAG_COMPRESSION, compression},
                     {TIFFTAG_PHOTOMETRIC, 1},
                     {TIFFTAG_STRIPOFFSETS, 8},
                     {TIFFTAG_STRIPBYTECOUNTS, 4}},
                    "data");
}

/// Tiny files whose headers claim a square of this side.
QList<QByteArray> filesClaiming(int side) {
    const QByteArray size = QByteArray::number(side) + ' ' + QByteArray::number(side);
    QByteArray jpeg = JpegFile{1, 1, 1, hex("00"), true}.bytes();
    jpeg.replace(jpeg.indexOf(hex("ffc2")) + 5, 4, big(side, 2).repeated(2));
    return {PngFile{side, side, 8, 0, hex("0000")}.bytes(),
            jpeg,
            BmpFile{side, side, 24, "data"}.bytes(),
            gifFile(side, side, gifFrame(0, 0, side, side, hex("00"))),
            tiffClaiming(side, COMPRESSION_ADOBE_DEFLATE),
            "P5 " + size + " 255\ndata",
            "P2 " + size + " 255\n1 2",
            "Pf " + size + " -1\ndata"};
}

} // namespace

class ImageRefusalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCutIsRefused_data() { addWholeFiles(); }

    void everyCutIsRefused() {
        QFETCH(QByteArray, file);
        QCOMPARE(refusalOf(file), "");
        for (qsizetype length = 0; length < file.size() - spareBytes(file); ++length) {
            const QString refusal = refusalOf(file.first(length));
            QVERIFY2(refusal.contains(length < 8 ? "input" : "cut off"),
                     qPrintable(QString("%1 of %2 bytes: %3").arg(length).arg(file.size()).arg(refusal)));
        }
    }

    void lateCutsOnDiskAreAlwaysRefused() {
        const QTemporaryDir folder;
        for (const char* ending : {"png", "jpg", "tif", "bmp", "webp", "ppm"}) {
            const QByteArray file = encodeImage(ending, noise({300, 300, 1, rgb8})).bytes;
            for (qsizetype missing = 1 + spareBytes(file); missing < file.size() / 20;
                 missing += 1 + missing / 4) {
                writeBytes(folder.filePath("late"), file.chopped(missing));
                VERIFY_CONTAINS(failureOf([&] { readImageFile(folder.filePath("late")); }), "cut off");
            }
        }
    }

    void aColourMissingFromThePaletteIsBlack() {
        const LoadedImage image = decoded(BmpFile{1, 1, 8, hex("01000000"), hex("01020300")}.bytes());
        QCOMPARE(valuesOf(image.pixels), (Values{0, 0, 0}));
        VERIFY_CONTAINS(textOf(image.notes), "palette");
    }

    void randomDamageOpensOrIsRefused_data() { addWholeFiles(); }

    void randomDamageOpensOrIsRefused() {
        QFETCH(QByteArray, file);
        std::mt19937 random(3);
        SmallAllocator allocator;
        int refusals = 0;
        for (int round = 0; round < 1000; ++round) {
            QByteArray damaged = file;
            for (int change = 0; change <= round % 3; ++change) {
                const qsizetype reach = round % 2 == 0 ? file.size() : std::min<qsizetype>(file.size(), 150);
                damaged[static_cast<qsizetype>(random() % reach)] = static_cast<char>(random());
            }
            try {
                QVERIFY(!decodeImage(damaged, "input", allocator).pixels.isNull());
            } catch (const Error& error) {
                ++refusals;
                VERIFY_CONTAINS(error.what(), "input");
                QVERIFY2(!QString(error.what()).contains("Unexpected"), error.what());
            }
        }
        QVERIFY(refusals > 0);
    }

    void causes_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("svg") << QByteArray("<svg width='1' height='1'/>") << "unsupported";
        QTest::newRow("pdf") << QByteArray("%PDF-1.4\n") << "unsupported";
        QTest::newRow("heif") << big(24, 4) + "ftypheic" + little(0, 12) << "unsupported";
        QTest::newRow("sound") << riffChunk("RIFF", "WAVEfmt ") << "unsupported";
        QTest::newRow("text") << QByteArray("BMW is a maker of cars, not an image") << "unsupported";
        QByteArray png = PngFile{1, 1, 8, 0, hex("0007")}.bytes();
        png[png.size() - 13] = static_cast<char>(~png[png.size() - 13]);
        QTest::newRow("png checksum") << png << "damaged";
        QTest::newRow("png rows missing") << PngFile{1, 2, 8, 0, hex("0007")}.bytes() << "damaged";

        QTest::newRow("bmp run too long")
            << BmpFile{2, 1, 8, hex("ff00 0001"), hex("01020300"), 1}.bytes() << "damaged";
        QTest::newRow("gif pixels missing") << gifFile(2, 1, gifFrame(0, 0, 2, 1, hex("01"))) << "damaged";
        QTest::newRow("no width") << QByteArray("P5 0 1 255\nx") << "damaged";
        QTest::newRow("no maximum") << QByteArray("P5 1 1 0\nx") << "damaged";
        QTest::newRow("above the maximum") << QByteArray("P2 1 1 9 10\n") << "damaged";
        QTest::newRow("decimal comma") << QByteArray("Pf 1 1 -1,0\ndata") << "damaged";
        QTest::newRow("tiff stream") << tiffClaiming(2, COMPRESSION_ADOBE_DEFLATE) << "damaged";
        QTest::newRow("tiff compression") << tiffClaiming(2, 4242) << "4242";
        QTest::newRow("giant tile") << bareTiff({{TIFFTAG_IMAGEWIDTH, 1},
                                                 {TIFFTAG_IMAGELENGTH, 1},
                                                 {TIFFTAG_BITSPERSAMPLE, 8},
                                                 {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                                 {TIFFTAG_PHOTOMETRIC, 1},
                                                 {TIFFTAG_TILEWIDTH, 1 << 16},
                                                 {TIFFTAG_TILELENGTH, 1 << 16},
                                                 {TIFFTAG_TILEOFFSETS, 8},
                                                 {TIFFTAG_TILEBYTECOUNTS, 4}},
                                                "data")
                                    << "header";
        QByteArray jpeg = JpegFile{1, 1, 1, hex("00")}.bytes();
        jpeg[jpeg.indexOf(hex("ffc0")) + 4] = 12;
        QTest::newRow("12-bit jpeg") << jpeg << "12-bit";
    }

    void causes() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf(file), cause);
        VERIFY_CONTAINS(refusalOf(file), "input");
    }

    void jpegDamagedInTheMiddleWarns() {
        QByteArray file = JpegFile{64, 64, 1, noiseBytes(64 * 64)}.bytes();
        VERIFY_CONTAINS(textOf(decoded(file.remove(file.size() / 2, 500)).notes), "may be damaged");
    }

    void claimsAboveTheLimitAllocateNothing() {
        QList<QByteArray> files = filesClaiming(60000);
        files << "P6 60000 60000 255\n";
        files << webpFile(60000, 60000, 2,
                          riffChunk("ANIM", little(0, 6)) +
                              riffChunk("ANMF", little(0, 16) + webpPixels(1, 1, hex("010203"))));
        for (const QByteArray& file : files) {
            SmallAllocator allocator;
            const QString refusal =
                failureOf([&] { decodeImage(file, "bomb", allocator); }, ErrorKind::Memory);
            VERIFY_CONTAINS(refusal, "bomb");
            VERIFY_CONTAINS(refusal, "too large");
            QCOMPARE(allocator.requests, 0);
        }
    }

    void claimsThatTheFileCannotBackAllocateNothing() {
        for (const QByteArray& file : filesClaiming(30000)) {
            SmallAllocator allocator;
            VERIFY_CONTAINS(failureOf([&] { decodeImage(file, "bomb", allocator); }), "bomb");
            QCOMPARE(allocator.requests, 0);
        }
    }

    void lackOfMemoryNamesTheFile() {
        SmallAllocator allocator;
        const QByteArray file = "P5 3000 3000 255\n" + QByteArray(9'000'000, 'x');
        VERIFY_CONTAINS(failureOf([&] { decodeImage(file, "big.pgm", allocator); }, ErrorKind::Memory),
                        "big.pgm");
    }

    void thingsThatAreNotFiles() {
        const QTemporaryDir folder;
        const auto refusal = [&](const char* name) {
            return failureOf([&] { readImageFile(folder.filePath(name)); });
        };
        QCOMPARE(refusal("gone.png"), "Cannot open “gone.png”: the file or its folder does not exist.");
        QVERIFY(QDir(folder.path()).mkdir("folder.png"));
        QCOMPARE(refusal("folder.png/"), "Cannot open “folder.png”: it is a folder.");
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe.png")), 0600), 0);
        VERIFY_CONTAINS(refusal("pipe.png"), "not an ordinary file");
    }

    void unreadableFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("secret.pgm");
        writeBytes(path, "P2 1 1 1 1\n");
        QCOMPARE(chmod(qPrintable(path), 0), 0);
        QVERIFY(holdsInChild(
            [&] { return giveUpRoot() && failureOf([&] { readImageFile(path); }).contains("permission"); }));
    }
};

GRIDLENS_SUITE(ImageRefusalTest, NoApplication)
#include "image_refusal_test.moc"
