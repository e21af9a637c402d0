#include "tests/io/image_checks.hpp"
#include "tests/support/suite.hpp"

#include <QStorageInfo>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstring>

using namespace gridlens;
using namespace gridlens::test;

namespace {

/// Flat rows that differ from their neighbours: quick to make and to compress, yet a misplaced one shows.
int levelOfRow(int y) {
    return y % 251;
}

HostImage stripes(const ImageShape& shape) {
    HostImage image(shape);
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        std::memset(image.writableRow(row % shape.height, row / shape.height), levelOfRow(row),
                    shape.rowBytes());
    }
    return image;
}

bool holdsStripes(const HostImage& image, const ImageShape& shape) {
    if (image.shape() != shape) {
        return false;
    }
    std::string expected;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        expected.assign(shape.rowBytes(), static_cast<char>(levelOfRow(row)));
        if (std::memcmp(image.row(row % shape.height, row / shape.height), expected.data(),
                        expected.size()) != 0) {
            return false;
        }
    }
    return true;
}

bool hasRoomFor(const ImageShape& shape, const QTemporaryDir& folder) {
    const std::uint64_t needed = shape.storageBytes() + (1 << 30);
    return availableHostMemory() > needed &&
           std::cmp_greater(QStorageInfo(folder.path()).bytesAvailable(), needed);
}

} // namespace

class ImageLargeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSecondCopyInMemory_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"png", "jpg", "tif", "bmp", "pgm", "pfm"}) {
            QTest::newRow(ending) << ending;
        }
    }

    void noSecondCopyInMemory() {
        QFETCH(QString, ending);
        const QTemporaryDir folder;
        const QString path = folder.filePath("large." + ending);
        const ImageShape shape{10000, 10000, 1, {1, SampleType::U16}};
        QVERIFY(holdsInChild([&] {
            const auto peakBytes = [] {
                rusage usage = {};
                getrusage(RUSAGE_SELF, &usage);
                return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
            };
            const std::size_t before = peakBytes();
            constexpr std::size_t allowance = 50'000'000;
            writeImageFile(path, stripes(shape));
            const bool savedLightly = peakBytes() - before < shape.storageBytes() + allowance;
            const std::size_t opened = readImageFile(path).pixels.shape().storageBytes();
            return savedLightly && peakBytes() - before < std::max(opened, shape.storageBytes()) + allowance;
        }));
    }

    void aboveTwoGibibytes_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"png", "bmp", "ppm"}) {
            QTest::newRow(ending) << ending;
        }
    }

    void aboveTwoGibibytes() {
        QFETCH(QString, ending);
        const QTemporaryDir folder;
        const ImageShape shape{27001, 26600, 1, rgb8};
        if (!hasRoomFor(shape, folder)) {
            QSKIP("Needs 3.3 GB of memory and of disk.");
        }
        const QString path = folder.filePath("large." + ending);
        writeImageFile(path, stripes(shape));
        QVERIFY(holdsStripes(readImageFile(path).pixels, shape));
    }

    void bigTiffAboveFourGibibytes() {
        const QTemporaryDir folder;
        const ImageShape shape{20000, 18000, 3, rgba8};
        if (!hasRoomFor(shape, folder)) {
            QSKIP("Needs 5.4 GB of memory and of disk.");
        }
        const QString path = folder.filePath("large.tif");
        writeImageFile(path, stripes(shape));
        QVERIFY(holdsStripes(readImageFile(path).pixels, shape));
        // The refusal comes before any pixel is read, so these need no values.
        VERIFY_CONTAINS(
            failureOf([&] { writeImageFile(folder.filePath("a.bmp"), HostImage({60000, 18000, 1, rgba8})); }),
            "4 GiB");
    }

    void stackOfManySlices() {
        const HostImage stack = noise({3, 2, 70000, gray8});
        QVERIFY(identical(decoded(encodeImage("tif", stack).bytes).pixels, stack));
    }
};

GRIDLENS_SUITE(ImageLargeTest, NoApplication)
#include "image_large_test.moc"
