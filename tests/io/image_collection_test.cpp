#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

#include <QDir>

#include <numeric>

using namespace gridlens;
using namespace gridlens::test;

/// Reads public test images that are not part of the repository.
class ImageCollectionTest : public QObject {
    Q_OBJECT

    QDir folder_{qEnvironmentVariable("GRIDLENS_TEST_IMAGES", GRIDLENS_DEFAULT_TEST_IMAGES)};

    HostImage image(const QString& name) const { return readImageFile(folder_.filePath(name)).pixels; }

    QStringList namesIn(const QString& subfolder, const QString& pattern) const {
        QStringList names = QDir(folder_.filePath(subfolder)).entryList({pattern}, QDir::Files);
        if (names.isEmpty()) {
            QTest::qFail(qPrintable("No " + pattern + " in " + subfolder), __FILE__, __LINE__);
        }
        for (QString& name : names) {
            name.prepend(subfolder + '/');
        }
        return names;
    }

private Q_SLOTS:
    void initTestCase() {
        if (!folder_.exists("pngsuite")) {
            QSKIP("The image collection is absent. Set GRIDLENS_TEST_IMAGES to its folder.");
        }
    }

    void goodFilesOpenAndSurviveSaving() {
        for (const char* subfolder : {"pngsuite", "bmpsuite", "exif", "photos", "made"}) {
            for (const QString& name : namesIn(subfolder, "*")) {
                if (!name.contains("truncated")) {
                    const HostImage pixels = image(name);
                    QVERIFY2(identical(decoded(encodeImage("tif", pixels).bytes).pixels, pixels),
                             qPrintable(name));
                }
            }
        }
    }

    void badFilesAreRefused() {
        for (const QString& name : namesIn("pngsuite-corrupt", "*") + namesIn("made", "truncated*")) {
            VERIFY_CONTAINS(failureOf([&] { image(name); }), name.section('/', -1));
        }
    }

    void otherEncodingsGiveTheSamePixels() {
        const auto compare = [&](const QStringList& names, const QString& part, const QString& plainPart) {
            for (const QString& name : names) {
                QVERIFY2(identical(image(name), image(QString(name).replace(part, plainPart))),
                         qPrintable(name));
            }
        };
        compare(namesIn("pngsuite", "basi*"), "basi", "basn");
        compare(namesIn("pngsuite", "s??i3p*"), "i3p", "n3p");
        compare(namesIn("made", "*-tiled.tif"), "-tiled", "");
        compare(namesIn("made", "*-planar.tif"), "-planar", "");
        compare(namesIn("bmpsuite", "*rle.bmp"), "rle", "");
        for (const char* variant : {"-0", "os2", "topdown", "v5"}) {
            compare({QString("bmpsuite/pal8%1.bmp").arg(variant)}, variant + QString(".bmp"), ".bmp");
        }
        compare({"bmpsuite/rgb32.bmp"}, "rgb32", "rgb24");
        compare({"bmpsuite/rgb32bf.bmp"}, "rgb32bf", "rgb24");
    }

    void portraitsAreUpright() {
        const auto middleRow = [](const HostImage& portrait) {
            return valuesOf(crop(portrait, {0, 1400, 0, 1200, 1, 1}));
        };
        const Values upright = middleRow(image("exif/Portrait_1.jpg"));
        for (const QString& name : namesIn("exif", "*")) {
            const HostImage portrait = image(name);
            QCOMPARE(describe(portrait), "1200x1800 rgb8");
            const Values row = middleRow(portrait);
            const double difference =
                std::transform_reduce(row.begin(), row.end(), upright.begin(), 0.0, std::plus(),
                                      [](double a, double b) { return std::abs(a - b); });
            QCOMPARE_LT(difference / static_cast<double>(row.size()), 5);
        }
    }

    void knownValues() {
        QCOMPARE(valuesOf(image("made/case-u16-60000-7x3.png")), Values(21, 60000));
        const Values withNan = valuesOf(image("made/case-nan-9x9.tif"));
        QCOMPARE(std::ranges::count_if(withNan, [](double value) { return std::isnan(value); }),
                 withNan.size() / 81);
        QCOMPARE(describe(image("made/over-limit-grey-5793x5793.png")), "5793x5793 gray8");
    }
};

GRIDLENS_SUITE(ImageCollectionTest, NoApplication)
#include "image_collection_test.moc"
