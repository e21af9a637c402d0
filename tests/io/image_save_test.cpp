#include "tests/io/file_builders.hpp"
#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

using namespace gridlens;
using namespace gridlens::test;

namespace {

QStringList entriesOf(const QTemporaryDir& folder) {
    return QDir(folder.path())
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

void addEndings() {
    QTest::addColumn<QString>("ending");
    for (const FileType& type : fileTypes()) {
        if (type.writable) {
            QTest::newRow(qPrintable(type.name)) << type.endings.first();
        }
    }
}

/// Asks to stop as soon as the work has begun.
Progress cancelling() {
    const std::stop_source source;
    return {source.get_token(), [source](double) { std::stop_source(source).request_stop(); }};
}

} // namespace

class ImageSaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void losslessFormatsAreExact_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("formats");
        QTest::newRow("png") << "png" << "gray8 rgb8 rgba8 gray16 rgb16 rgba16";
        QTest::newRow("tiff") << "tiff" << "gray8 rgb8 rgba8 gray16 rgb16 rgba16 gray32f rgb32f rgba32f";
        QTest::newRow("bmp") << "bmp" << "gray8 rgb8 rgba8";
        QTest::newRow("webp") << "webp" << "rgb8 rgba8";
        QTest::newRow("pnm") << "pnm" << "gray8 rgb8 gray16 rgb16";
        QTest::newRow("pfm") << "pfm" << "gray32f rgb32f";
    }

    void losslessFormatsAreExact() {
        QFETCH(QString, ending);
        QFETCH(QString, formats);
        for (const QString& format : formats.split(' ')) {
            for (const auto& [width, height] : {std::pair(1, 1), {7, 13}, {1031, 300}}) {
                const HostImage image = noise({width, height, 1, parsePixelFormat(format.toStdString())});
                const EncodedImage file = encodeImage(ending, image);
                QVERIFY2(identical(decoded(file.bytes).pixels, image), qPrintable(describe(image)));
                QCOMPARE(textOf(file.losses), "");
            }
        }
    }

    void tiffKeepsStacksAndAnyFloat() {
        for (const PixelFormat format : allPixelFormats) {
            const HostImage stack = noise({7, 3, 5, format});
            QVERIFY(identical(decoded(encodeImage("tif", stack).bytes).pixels, stack));
        }
        const HostImage odd = imageOf("rgba32f", {qQNaN(), -qInf(), -0.0, 1e30});
        QVERIFY(identical(decoded(encodeImage("tif", odd).bytes).pixels, odd));
    }

    void veryWideAndVeryTall() {
        for (const char* ending : {"png", "tif", "bmp", "pgm"}) {
            for (const HostImage& image :
                 {noise({10'000'001, 1, 1, gray8}), noise({1, 1'000'001, 1, gray8})}) {
                QVERIFY2(identical(decoded(encodeImage(ending, image).bytes).pixels, image), ending);
            }
        }
        VERIFY_CONTAINS(failureOf([] { encodeImage("webp", noise({16384, 1, 1, rgb8})); }), "16,383");
        VERIFY_CONTAINS(failureOf([] { encodeImage("jpg", noise({1, 65501, 1, rgb8})); }), "65,500");
    }

    void conversions_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<Values>("values");
        QTest::addColumn<Values>("saved");
        QTest::addColumn<QString>("loss");
        const auto row = [](const char* name, const QString& ending, const QByteArray& format,
                            const Values& values, const Values& saved, const QString& loss) {
            QTest::newRow(name) << ending << format << values << saved << loss;
        };
        row("alpha", "ppm", "rgba8", {0, 100, 255, 51, 9, 9, 9, 0}, {204, 224, 255, 255, 255, 255}, "alpha");
        row("alpha in jpeg", "jpg", "rgba8", {0, 0, 0, 51}, {204, 204, 204}, "alpha");
        row("opaque alpha", "ppm", "rgba8", {1, 2, 3, 255}, {1, 2, 3}, "");
        row("opaque alpha in webp", "webp", "rgba8", {1, 2, 3, 255}, {1, 2, 3, 255}, "");
        row("hidden colour", "webp", "rgba8", {1, 2, 3, 0, 4, 5, 6, 0}, {1, 2, 3, 0, 4, 5, 6, 0}, "");
        row("16 bits", "bmp", "gray16", {60000, 129, 65535}, {233, 1, 255}, "8 bits");
        row("16 bits in jpeg", "jpg", "gray16", {60000}, {233}, "8 bits");
        row("barely 16 bits", "bmp", "gray16", {65534}, {255}, "8 bits");
        row("16 bits that fit", "bmp", "gray16", {257, 65535}, {1, 255}, "");
        row("float", "png", "gray32f", {0.25}, {16384}, "16 bits");
        row("float that fits", "png", "gray32f", {0, 0.2, 1}, {0, 13107, 65535}, "");
        row("float range", "png", "gray32f", {-1, 0.2, 2, qInf()}, {0, 13107, 65535, 65535}, "clipped");
        row("float of another range", "png", "gray32f", {-100, 0, 100, 400}, {0, 0, 65535, 65535}, "clipped");
        row("not a number", "png", "gray32f", {qQNaN()}, {0}, "NaN");
        row("colour", "pgm", "rgb8", {255, 0, 0}, {76}, "gray");
        row("colour that is gray", "pgm", "rgb8", {7, 7, 7}, {7}, "");
        row("gray as colour", "ppm", "gray16", {300}, {300, 300, 300}, "");
        row("gray in webp", "webp", "gray8", {7}, {7, 7, 7}, "");
        row("integers as float", "pfm", "gray8", {0, 51, 255}, {0, 0.2F, 1}, "");
    }

    void conversions() {
        QFETCH(QString, ending);
        QFETCH(QByteArray, format);
        QFETCH(Values, values);
        QFETCH(QString, loss);
        const EncodedImage file = encodeImage(ending, imageOf(format, values), {}, lossy);
        QTEST(valuesOf(decoded(file.bytes).pixels), "saved");
        QCOMPARE(file.losses.size(), loss.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(textOf(file.losses), loss);
    }

    void jpegIsClose() {
        const HostImage image = noise({64, 64, 1, rgb8});
        QCOMPARE_LE(
            largestDifference(valuesOf(decoded(encodeImage("jpeg", image).bytes).pixels), valuesOf(image)),
            32);
    }

    void otherSlicesAreReported() {
        const HostImage stack = noise({4, 3, 5, rgb8});
        const EncodedImage file = encodeImage("png", stack, {}, lossy);
        QVERIFY(identical(decoded(file.bytes).pixels, crop(stack, {0, 0, 0, 4, 3, 1})));
        VERIFY_CONTAINS(textOf(file.losses), "first of the 5 slices");
    }

    void profilesAreKeptOrReported() {
        for (const char* ending : {"png", "jpg", "tif", "bmp", "webp"}) {
            const QByteArray profile = rgbProfile();
            const EncodedImage colour = encodeImage(ending, noise({3, 3, 1, rgb8}), withProfile(profile));
            QCOMPARE(decoded(colour.bytes).description.iccProfile, profile);
            QCOMPARE(textOf(colour.losses), "");
            VERIFY_CONTAINS(
                textOf(encodeImage(ending, noise({3, 3, 1, rgb8}), withProfile("rubbish")).losses),
                "profile");
        }
        const HostImage image = noise({3, 3, 1, gray8});
        const QByteArray gray = grayProfile(3);
        for (const char* ending : {"png", "jpg", "tif", "bmp"}) {
            QCOMPARE(decoded(encodeImage(ending, image, withProfile(gray)).bytes).description.iccProfile,
                     gray);
        }
        const QByteArray widened =
            decoded(encodeImage("webp", image, withProfile(gray)).bytes).description.iccProfile;
        QVERIFY(std::abs(luminanceOfGray(widened, 0.5) - 0.125) < 0.001);
        VERIFY_CONTAINS(textOf(encodeImage("pgm", image, withProfile(gray)).losses), "profile");
        VERIFY_CONTAINS(textOf(encodeImage("png", image, withProfile(rgbProfile())).losses), "profile");
    }

    void savingOverATurnedInput() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("photo.png");
        writeBytes(path, PngFile{2, 1, 8, 0, hex("00 0102"), pngChunk("eXIf", exifBlock(8))}.bytes());
        writeImageFile(path, readImageFile(path).pixels);
        COMPARE_IMAGE(readImageFile(path).pixels, "1x2 gray8", 2, 1);
        writeImageFile(path, imageOf("gray8", {9}));
        COMPARE_IMAGE(readImageFile(path).pixels, "1x1 gray8", 9);
    }

    void oddNames() {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.path()));
        const QStringList names{"a b,c.png", "a:b.tif",      ":a.png",    "-a.bmp",
                                "a.png",     "a.png[1].png", "图像.webp", "A.PNG",
                                "x@2x.Tiff", "%1 %s.ppm",    ".png",      QString(251, 'n') + ".png"};
        for (int i = 0; i < names.size(); ++i) {
            checkWritable(names[i]);
            writeImageFile(names[i], noise({3, 2, 1, rgb8}, i));
        }
        QCOMPARE(entriesOf(folder).size(), names.size());
        for (int i = 0; i < names.size(); ++i) {
            QVERIFY2(identical(readImageFile(names[i]).pixels, noise({3, 2, 1, rgb8}, i)),
                     qPrintable(names[i]));
        }
    }

    void linksAndPermissionsSurvive() {
        const QTemporaryDir folder;
        const QString real = folder.filePath("real.png");
        const QString link = folder.filePath("link.png");
        QCOMPARE(symlink("real.png", qPrintable(link)), 0);
        const mode_t oldMask = umask(022);
        writeImageFile(link, imageOf("gray8", {1}));
        umask(oldMask);
        struct stat status = {};
        QCOMPARE(stat(qPrintable(real), &status), 0);
        QCOMPARE(status.st_mode & 0777, 0644);

        QCOMPARE(chmod(qPrintable(real), 0660), 0);
        writeImageFile(link, imageOf("gray8", {2}));
        QVERIFY(QFileInfo(link).isSymLink());
        COMPARE_IMAGE(readImageFile(real).pixels, "1x1 gray8", 2);
        QCOMPARE(stat(qPrintable(real), &status), 0);
        QCOMPARE(status.st_mode & 0777, 0660);
    }

    void impossibleTargets() {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("old.xyz"), "old");
        QVERIFY(QDir(folder.path()).mkdir("folder.png"));
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe.png")), 0600), 0);
        for (const auto& [name, cause] : {std::pair("old.xyz", "ending"),
                                          {"png", "ending"},
                                          {"a.gif", "ending"},
                                          {"folder.png", "is a folder"},
                                          {"pipe.png", "not an ordinary file"},
                                          {"gone/a.png", "does not exist"}}) {
            const QString path = folder.filePath(name);
            const QString failure = failureOf([&] { writeImageFile(path, imageOf("gray8", {1})); });
            VERIFY_CONTAINS(failure, cause);
            VERIFY_CONTAINS(failure, QFileInfo(path).fileName());
            QCOMPARE(failureOf([&] { checkWritable(path); }), failure);
        }
        checkWritable(folder.filePath("new.png"));
        QCOMPARE(readBytes(folder.filePath("old.xyz")), "old");
        QCOMPARE(entriesOf(folder).size(), 3);
    }

    void readOnlyFolderOrFile() {
        for (const auto& [folderMode, fileMode] : {std::pair(0555, 0666), {0777, 0444}}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("old.png");
            writeBytes(path, "old");
            QCOMPARE(chmod(qPrintable(path), fileMode), 0);
            QCOMPARE(chmod(qPrintable(folder.path()), folderMode), 0);
            QVERIFY(holdsInChild([&] {
                return giveUpRoot() && failureOf([&] { checkWritable(path); }).contains("read-only") &&
                       failureOf([&] { writeImageFile(path, imageOf("gray8", {1})); }).contains("read-only");
            }));
            QCOMPARE(chmod(qPrintable(folder.path()), 0700), 0);
            QCOMPARE(readBytes(path), "old");
        }
    }

    void interruptedSavesLeaveTheOldFile_data() { addEndings(); }

    void interruptedSavesLeaveTheOldFile() {
        QFETCH(QString, ending);
        const QTemporaryDir folder;
        const QString name = "old." + ending;
        const QString path = folder.filePath(name);
        writeBytes(path, "old");
        const HostImage image = noise({600, 600, 1, rgb8});

        QVERIFY(!failureOf([&] { writeImageFile(path, image, {}, {}, cancelling()); }, ErrorKind::Cancelled)
                     .isEmpty());
        const rlim_t needed = encodeImage(ending, image).bytes.size();
        for (const rlim_t room : {rlim_t{100}, needed - 1}) {
            QVERIFY(holdsInChild([&] {
                const rlimit limit{room, room};
                std::signal(SIGXFSZ, SIG_IGN);
                return setrlimit(RLIMIT_FSIZE, &limit) == 0 &&
                       failureOf([&] { writeImageFile(path, image); }).contains(name + "”: the disk");
            }));
        }
        QCOMPARE(entriesOf(folder), QStringList{name});

        const auto killLate = [](double share) { std::ignore = share > 0.6 && std::raise(SIGKILL) == 0; };
        QVERIFY(!holdsInChild([&] { return writeImageFile(path, image, {}, {}, {{}, killLate}).empty(); }));
        QCOMPARE(readBytes(path), "old");
    }

    void progressRisesAndOpeningCancels_data() { addEndings(); }

    void progressRisesAndOpeningCancels() {
        QFETCH(QString, ending);
        Values shares;
        const Progress recording{{}, [&](double share) { shares << share; }};
        const auto roseToOne = [&] {
            const Values seen = std::exchange(shares, {});
            return seen.size() > 2 && std::ranges::is_sorted(seen) && seen.first() < 0.5 && seen.last() == 1;
        };
        const QByteArray file = encodeImage(ending, noise({600, 600, 1, rgb8}), {}, {}, recording).bytes;
        QVERIFY(roseToOne());
        if (ending == "csv") {
            return; // it does not open
        }
        decodeImage(file, "input", heapAllocator(), recording);
        QVERIFY(roseToOne());
        QCOMPARE(failureOf([&] { decodeImage(file, "input", heapAllocator(), cancelling()); },
                           ErrorKind::Cancelled),
                 "Cancelled.");
    }

    void threadsDoNotMixTheirFiles() {
        std::vector<std::future<bool>> workers;
        for (const char* ending : {"png", "tif", "webp", "png", "tif", "webp"}) {
            workers.push_back(std::async(std::launch::async, [ending] {
                bool right = true;
                for (unsigned round = 0; round < 30; ++round) {
                    const HostImage image = noise({40, 30, 1, rgb8}, round);
                    const QByteArray file = encodeImage(ending, image).bytes;
                    right = right && identical(decoded(file).pixels, image) &&
                            refusalOf(file.chopped(9)).contains("cut off");
                }
                return right;
            }));
        }
        QVERIFY(std::ranges::all_of(workers, [](std::future<bool>& worker) { return worker.get(); }));
    }
};

GRIDLENS_SUITE(ImageSaveTest, NoApplication)
#include "image_save_test.moc"
