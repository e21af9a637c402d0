// The geometry of docs/scan-convert.md, worked out on paper, and what is hard about it on a device.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Twice the small angle of the 3-4-5 triangle, so that the outer lines pass through pixel centres.
constexpr const char* triangleFan = "73.73979529168804";
constexpr std::array scanVariants{"naive", "table"};

Step scanStep(const QString& keys, const char* variant = "auto") {
    Step step = stepsFrom("scan-convert:" + QString(keys).replace("FAN", triangleFan)).front();
    step.variant = variant;
    return step;
}

HostImage painted(const QString& shape, const std::function<double(int, int, int)>& valueAt) {
    HostImage image = noise(shape);
    const ImageShape size = image.shape();
    withSampleType(size.format.type, [&]<typename Sample>(Sample) {
        for (int row = 0; row < size.height * size.depth; ++row) {
            auto* samples = image.writableRow<Sample>(row % size.height, row / size.height);
            for (int x = 0; x < size.width; ++x) {
                samples[x] = static_cast<Sample>(valueAt(x, row % size.height, row / size.height));
            }
        }
    });
    return image;
}

HostImage pointTarget(const QString& shape, const QList<int>& sample, double value) {
    return painted(shape, [&](int x, int y, int z) { return QList{x, y, z} == sample ? value : 0; });
}

/// "x,y,z=value" for each pixel that is neither 0 nor below `least`.
QString litPixels(const HostImage& image, double least = 0) {
    const ImageShape& shape = image.shape();
    const Samples samples = samplesOf(image);
    QStringList lit;
    for (int i = 0; i < samples.size(); ++i) {
        if (std::isnan(samples[i]) || (samples[i] != 0 && samples[i] >= least)) {
            lit << QString("%1,%2,%3=%4")
                       .arg(i % shape.width)
                       .arg(i / shape.width % shape.height)
                       .arg(i / shape.width / shape.height)
                       .arg(samples[i]);
        }
    }
    return lit.join(' ');
}

DeviceInfo withSmallBuffers() {
    DeviceInfo device = testDevice();
    device.maxBufferBytes = 12'000;
    return device;
}

} // namespace

class ScanConvertTest : public QObject {
    Q_OBJECT

private:
    /// The reference's, and each variant's.
    std::vector<HostImage> resultsOf(const HostImage& scan, const QString& keys) {
        std::vector results{computeReference(scanStep(keys), scan)};
        for (const char* variant : scanVariants) {
            results.push_back(
                runner_
                    .preview({.input = scan, .steps = {scanStep(keys, variant)}, .options = {.poison = true}},
                             {})
                    .output);
        }
        return results;
    }

    DeviceRunner runner_{testDevice()};
    DeviceRunner small_{withSmallBuffers()};

private Q_SLOTS:
    void putsAPointTargetInItsPlace_data() {
        QTest::addColumn<QString>("scan");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<int>>("sample");
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("pixel");
        const auto add = [](const char* name, const char* scan, const char* keys, const QList<int>& sample,
                            const char* size, const char* pixel) {
            QTest::newRow(name) << scan << keys << sample << size << pixel;
        };
        // Radius 100: 50 pixels to each side.
        add("straight down", "61x101", "angle=60", {30, 70, 0}, "101 × 101", "50,70,0");
        // Radii 10 to 20 pixels: x from -12, y from 8. The targets are at (-6, 8) and (12, 16).
        add("inner left corner", "3x6", "angle=FAN,start=5,scale=2", {0, 0, 0}, "25 × 13", "6,0,0");
        add("outer right corner", "3x6", "angle=FAN,start=5,scale=2", {2, 5, 0}, "25 × 13", "24,8,0");
        add("the figure", "3x6", "angle=FAN,start=5", {2, 0, 0}, "13 × 7", "9,0,0");
        // Radius 10 samples is 5 pixels: (3, 4).
        add("half size", "3x21", "angle=FAN,scale=0.5", {2, 10, 0}, "13 × 11", "9,4,0");
        add("half a circle", "3x5", "angle=180", {0, 4, 0}, "9 × 5", "0,0,0");
        add("one line", "1x5", "start=2", {0, 3, 0}, "1 × 5", "0,3,0");
        add("one row", "3x1", "angle=FAN,start=5", {2, 0, 0}, "7 × 2", "6,0,0");
        add("one sample", "1x1", "elevation=30", {0, 0, 0}, "1 × 1", "0,0,0");
        add("one slice", "3x11", "angle=FAN,elevation=30", {0, 10, 0}, "13 × 11", "0,8,0");
        add("slice by slice", "3x11x4", "angle=FAN", {0, 10, 2}, "13 × 11 × 4", "0,8,2");
        // 15 aside and 20 down the fan, which the tilt turns into y = 16 and z = -12.
        add("volume", "3x26x3", "angle=FAN,elevation=FAN", {2, 25, 0}, "31 × 26 × 31", "30,16,3");
        // Radii 25 to 50: y from 25 · 0.8 · 0.8 = 16. The target is at (-15, 16, 12).
        add("top of a volume", "3x26x3", "angle=FAN,elevation=FAN,start=25", {0, 0, 2}, "61 × 35 × 61",
            "15,0,42");
        // The last fan lies flat: (3, 0, 4).
        add("flat fan", "3x6x3", "angle=FAN,elevation=180", {2, 5, 2}, "7 × 6 × 11", "6,0,9");
        add("thinnest volume", "3x11x3", "angle=FAN,elevation=1e-300", {0, 10, 1}, "13 × 11", "0,8,0");
    }

    void putsAPointTargetInItsPlace() {
        QFETCH(QString, scan);
        QFETCH(QString, keys);
        QFETCH(QList<int>, sample);
        QFETCH(QString, size);
        QFETCH(QString, pixel);
        for (const HostImage& result : resultsOf(pointTarget(scan + ":gray16", sample, 60000), keys)) {
            QCOMPARE(toQString(result.shape().sizeText()), size);
            QCOMPARE(litPixels(result, 60000), pixel + "=60000");
        }
    }

    /// At (2, 4) from the apex the angle is 26.565° of 36.870°, and the
    /// radius is 4.472, so the weight is 0.7205 · 0.4721.
    void spreadsAPointTargetBilinearly() {
        for (const HostImage& result : resultsOf(pointTarget("3x11:gray16", {2, 5, 0}, 1000), "angle=FAN")) {
            QCOMPARE(litPixels(result), "7,4,0=47 8,4,0=340 9,4,0=1000 7,5,0=276 8,5,0=364 9,5,0=142");
        }
    }

    /// (1, 2, 2) from the apex has radius 3, tilt 45° and angle asin(1/3): line 1.43269, row 2.5, slice 1.5.
    void readsARampTrilinearly() {
        const HostImage ramp =
            painted("3x4x3:gray16", [](int x, int y, int z) { return 10000 * x + 100 * y + 1000 * z; });
        for (const HostImage& result : resultsOf(ramp, "angle=90,start=0.5,elevation=180")) {
            QCOMPARE(toQString(result.shape().sizeText()), "5 × 4 × 7");
            QCOMPARE(result.sample(3, 2, 5, 0), 16077);
        }
    }

    void theApexIsOnTheMiddleLineAndSlice() {
        const HostImage apex = imageFrom("2x1x2:gray8", {0, 40, 80, 200});
        for (const HostImage& result : resultsOf(apex, "elevation=20")) {
            QCOMPARE(samplesOf(result), Samples{80});
        }
    }

    void theEdgeBelongsToTheSector() {
        const HostImage flat = painted("2x4:gray8", [](int, int, int) { return 9; });
        for (const HostImage& result : resultsOf(flat, "angle=90")) {
            QCOMPARE(samplesOf(result),
                     (Samples{0, 0, 9, 0, 0, 0, 9, 9, 9, 0, 9, 9, 9, 9, 9, 0, 0, 9, 0, 0}));
        }
    }

    /// The middle line, and rows 4 and 6, touch the target's cell but give it no weight.
    void aNanOrAnInfinityReachesOnlyPixelsThatWeighIt() {
        for (const double value : {NAN, INFINITY}) {
            for (const HostImage& result :
                 resultsOf(pointTarget("3x11:gray32f", {2, 5, 0}, value), "angle=FAN")) {
                QCOMPARE(litPixels(result),
                         QString("7,4,0=%1 8,4,0=%1 9,4,0=%1 7,5,0=%1 8,5,0=%1 9,5,0=%1").arg(value));
            }
        }
    }

    void staysPreciseOnLargeScans_data() {
        QTest::addColumn<QString>("scan");
        QTest::addColumn<QString>("keys");
        QTest::newRow("edges on the diagonals") << "2001x1501" << "angle=90,scale=0.2";
        QTest::newRow("far from the apex") << "1000x300" << "angle=0.3,start=99999.7,scale=0.7";
        QTest::newRow("the most lines") << "1000000x2" << "angle=179,start=9,scale=10";
        QTest::newRow("the most rows") << "2x1000000" << "angle=0.1,scale=0.011";
        QTest::newRow("volume") << "300x12x400" << "angle=33,elevation=170,start=100,scale=0.3";
    }

    /// Neighbours are as far apart as they can be, and none is 0, so a wrong mask shows too.
    void staysPreciseOnLargeScans() {
        QFETCH(QString, scan);
        QFETCH(QString, keys);
        for (const bool floats : {false, true}) {
            const std::array levels = floats ? std::array{-1, 1} : std::array{2, 65535};
            const HostImage board = painted(scan + (floats ? ":gray32f" : ":gray16"),
                                            [&](int x, int y, int z) { return levels[(x + y + z) % 2]; });
            const std::vector<HostImage> results = resultsOf(board, keys);
            for (const HostImage& result : results) {
                const Agreement agreement = compareResult(scanStep(keys), board, result, results.front());
                QVERIFY2(agreement.agrees(), agreement.firstWrong.english().c_str());
            }
        }
    }

    void bandsEqualTheWholeImage_data() {
        QTest::addColumn<QString>("scan");
        QTest::addColumn<QString>("steps");
        for (const char* variant : scanVariants) {
            const auto add = [&](const char* scan, const QString& steps) {
                QTest::addRow("%s %s", scan, qPrintable(steps.arg(variant))) << scan << steps.arg(variant);
            };
            add("64x90:gray16", "scan-convert:variant=%1,angle=180");
            add("40x50x5:gray16", "scan-convert:variant=%1,start=7.5");
            add("12x24x9:gray16", "scan-convert:variant=%1,elevation=100,start=3");
            add("80x61x2:gray16",
                "transpose linear:radius=2 scan-convert:variant=%1,scale=1.3 linear flip-h");
            add("12x24x9:gray16", "linear scan-convert:variant=%1,elevation=50 transpose linear");
        }
    }

    void bandsEqualTheWholeImage() {
        QFETCH(QString, scan);
        QFETCH(QString, steps);
        const Request request{.input = noise(scan), .steps = stepsFrom(steps), .options = {.poison = true}};
        const Report banded = small_.preview(request, {});
        QVERIFY(banded.bands > 1);
        QVERIFY(identical(banded.output, runner_.preview(request, {}).output));

        const HostImage whole = referenceOf(request);
        const ImageShape shape = whole.shape();
        const Region target{shape.width / 3, shape.height / 2, shape.depth / 2, 9, 7, 1};
        const Band part = bandFor(request.steps, request.input.shape(), target);
        QVERIFY(identical(crop(referenceOf({crop(request.input, part.source), part.steps}), part.valid),
                          crop(whole, target)));
    }

    void aPixelNeedsOnlyItsNeighbours() {
        const auto source = [](const Region& pixel) {
            return bandFor({scanStep("angle=FAN")}, {3, 11}, pixel).source;
        };
        QCOMPARE(source({8, 4}), (Region{1, 4, 0, 2, 2, 1}));
        QCOMPARE(source({9, 4}), (Region{2, 5, 0, 1, 1, 1}));
    }

    void makesTheTableOnceForEachGeometry() {
        Engine engine(testDevice());
        int made = 0;
        const auto madeAfter = [&](const char* scan, const char* keys) {
            const HostImage frame = noise(scan);
            Plan plan = planStep(scanStep(keys, "table"), frame.shape(), engine.device());
            for (Argument& argument : plan.launches.at(0).arguments) {
                if (auto* table = std::get_if<Buffer>(&argument.value); table != nullptr && table->fill) {
                    table->fill = [&made, fill = table->fill](std::byte* bytes, const Progress& progress) {
                        ++made;
                        fill(bytes, progress);
                    };
                }
            }
            const HostImage result = engine.run({frame, {plan}}).output;
            return checkAgainstReference(scanStep(keys), frame, result).agrees() ? made : -1;
        };
        QCOMPARE(madeAfter("9x20:gray16", "angle=60"), 1);
        QCOMPARE(madeAfter("9x20:gray16", "wg=7x3"), 1);
        QCOMPARE(madeAfter("9x20x3:gray16", "angle=60"), 1);
        // Each of these keeps the result's width and height.
        QCOMPARE(madeAfter("9x20:gray16", "angle=60.1"), 2);
        QCOMPARE(madeAfter("9x20:gray16", "scale=1.01"), 3);
        QCOMPARE(madeAfter("10x20:gray16", "angle=60"), 4);
        QCOMPARE(madeAfter("9x20:gray32f", "angle=60"), 5);
        QCOMPARE(madeAfter("9x20x3:gray16", "elevation=20"), 6);
        QCOMPARE(madeAfter("9x20x3:gray16", "elevation=20.1"), 7);
        QCOMPARE(madeAfter("9x20:gray16", "angle=60"), 7);
    }

    void slidersDoNotChangeTheProgram() {
        for (const char* variant : scanVariants) {
            const auto program = [&](const char* keys) {
                return planStep(scanStep(keys, variant), {64, 64, 8}, paperGpu()).launches.at(0).kernel.key();
            };
            QCOMPARE(program("angle=170,start=30,scale=0.2,elevation=40"), program("angle=60"));
        }
    }

    void refusesWhatIsTooLarge() {
        const auto plan = [](const char* keys, const ImageShape& scan) {
            return planStep(scanStep(keys, "table"), scan, paperGpu());
        };
        CHECK_CONTAINS(
            errorOf(ErrorKind::Memory,
                    [&] { plan("angle=180,elevation=180,start=1e5,scale=10", {2, 1'000'000, 2}); }),
            "pixels is too large");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { plan("angle=60", {1'000'001, 2}); }),
                       "may have 1,000,000 lines");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { plan("scale=0.1", {40'000, 40'000}); }),
                       "32 bits");
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { scanStep("angle=181"); }), "from 0.1 to 180");
    }

    void autoAvoidsAHugeTable() {
        DeviceInfo device = paperGpu();
        const auto variant = [&](const char* keys, const ImageShape& scan) {
            return toQString(planStep(scanStep(keys), scan, device).variant);
        };
        QCOMPARE(variant("angle=60", {256, 1024, 64}), "table");
        QCOMPARE(variant("elevation=60", {256, 1024, 64}), "naive");
        QCOMPARE(variant("scale=0.01", {40'000, 40'000}), "naive");
        device.type = DeviceType::Cpu;
        QCOMPARE(variant("elevation=60", {256, 1024, 64}), "table");
        device.memoryBytes = 8ULL << 30;
        QCOMPARE(variant("elevation=60", {256, 1024, 64}), "naive");
    }
};

GRIDLENS_SUITE(ScanConvertTest, NoApplication)
#include "scan_convert_test.moc"
