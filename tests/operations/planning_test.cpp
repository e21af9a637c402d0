#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr ImageShape photoShape{7918, 5376};

Plan plan(const char* step, const ImageShape& shape = photoShape, const DeviceInfo& device = paperGpu()) {
    return planStep(parseStep(step), shape, device);
}

QStringList words(const Launch& launch) {
    QStringList lines;
    for (const Message& line : describeLaunch(launch)) {
        lines << toQString(line);
    }
    return lines;
}

} // namespace

class PlanningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spellsOutTheTextbookLaunch() {
        const QStringList expected{"166,656 groups × 256 work-items", "31 groups per row, 5,376 rows",
                                   "18 idle work-items per row (0.2%)"};
        const Launch naive = plan("flip-h:variant=naive,wg=256").launches.at(0);
        QCOMPARE(naive.global(), (Size3{7936, 5376, 1}));
        QCOMPARE(words(naive), expected);
        const Launch flat = plan("flip-h:variant=flat,wg=32x8").launches.at(0);
        QCOMPARE(flat.global(), (Size3{42'663'936, 1, 1}));
        QCOMPARE(words(flat), expected);
        // 12 × 12 work-items for 10 × 10 pixels.
        QCOMPARE(words(plan("flip-v:variant=naive,wg=4x4", {10, 10}).launches.at(0)).at(2),
                 "44 idle work-items (31%)");
    }

    void leavesTheDriverAnUnroundedSize() {
        const Launch launch = plan("flip-h:variant=naive,wg=driver").launches.at(0);
        QCOMPARE(launch.global(), (Size3{7918, 5376, 1}));
        QVERIFY(!launch.local && !launch.groups());
    }

    void runsAStackInOneLaunch() {
        const Plan stack = plan("linear:variant=naive,wg=8x8x4", {20, 10, 5});
        QCOMPARE(stack.launches.size(), 1U);
        QCOMPARE(stack.launches[0].global(), (Size3{24, 16, 8}));
    }

    void countsBytesWithoutPadding() {
        constexpr std::uint64_t image = 7918ULL * 5376 * 3;
        QCOMPARE(plan("copy").bytes(), 2 * image);
        QCOMPARE(plan("linear").bytes(), 2 * image);
        QCOMPARE(plan("gain:variant=in-place").bytes(), 2 * image);
        QCOMPARE(plan("gain:type=f32").bytes(), 5 * image);
        QCOMPARE(plan("flip-hv:variant=two-pass").bytes(), 4 * image);
    }

    void namesTheLimitThatAGroupBreaks() {
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [] { plan("flip-h:wg=64x32"); }),
                       "2048 work-items, and this device allows at most 1024");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [] { plan("flip-h:wg=1x1x128"); }),
                       "along z, and this device allows at most 64");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [] { plan("gain:variant=in-place,type=u16"); }),
                       "rgb8 would become rgb16");
    }

    void automaticGroupsSuitAnyDevice() {
        const ImageShape shape{photoShape.width, 64};
        DeviceInfo narrow = paperGpu();
        for (const Size3 sides : {Size3{48, 48, 48}, Size3{48, 1, 1}, Size3{1, 1, 1}}) {
            narrow.maxWorkGroup = sides[0];
            narrow.maxWorkItems = sides;
            for (const Operation& operation : builtInOperations()) {
                for (const std::string& variant : operation.variantNames()) {
                    const Step step = withNoiseImages({{operation.name, {}, variant}}, shape).front();
                    QVERIFY(product(*planStep(step, shape, narrow).launches.at(0).local) <= sides[0]);
                }
            }
        }
    }

    void automaticVariantDependsOnTheDevice() {
        DeviceInfo cpu = paperGpu();
        cpu.type = DeviceType::Cpu;
        QCOMPARE(toQString(plan("linear").variant), "vector");
        QCOMPARE(toQString(plan("linear", photoShape, cpu).variant), "rows");
        QCOMPARE(toQString(plan("transpose").variant), "local");
        QCOMPARE(toQString(plan("transpose", photoShape, cpu).variant), "rows");
    }

    void automaticVariantAvoidsWhatIsRuledOut() {
        const ImageShape floats{640, 480, 1, {3, SampleType::F32}};
        DeviceInfo cramped = paperGpu();
        cramped.localMemoryBytes = 1024;
        QCOMPARE(toQString(plan("linear:radius=7", floats).variant), "local");
        QCOMPARE(toQString(plan("linear:radius=7,wg=driver", floats).variant), "vector");
        QCOMPARE(toQString(plan("linear:radius=7", floats, cramped).variant), "vector");
        QCOMPARE(toQString(plan("transpose:wg=driver").variant), "vector");
        QCOMPARE(toQString(plan("transpose", photoShape, cramped).variant), "vector");
    }

    void saysWhyAVariantIsRuledOut() {
        DeviceInfo poor = paperGpu();
        poor.localMemoryBytes = 1000;
        poor.maxImageObject = {};
        const auto reason = [](const char* step, const ImageShape& shape, const DeviceInfo& device) {
            return errorOf(ErrorKind::Unavailable, [&] { plan(step, shape, device); });
        };
        CHECK_CONTAINS(reason("linear:variant=local,wg=driver", photoShape, paperGpu()),
                       "must know their size");
        CHECK_CONTAINS(reason("transpose:variant=local", photoShape, poor),
                       "12.4 kB of local memory, and this device has 1.00 kB");
        CHECK_CONTAINS(reason("linear:variant=image", photoShape, poor), "no image objects");
        CHECK_CONTAINS(reason("linear:variant=image", {32769, 2}, paperGpu()), "at most 32768 × 32768");
    }

    void aTileTakesOneGroupOfAnyShape() {
        // The result is 5376 × 7918, in tiles of 64 × 64.
        QCOMPARE(plan("transpose:variant=local,wg=7x3").launches.at(0).global(), (Size3{588, 372, 1}));
        QCOMPARE(plan("transpose:variant=local,wg=8x8x4").launches.at(0).groups(), 84U * 124);
    }

    void wideWindowsTakeOneLaunchWhereTheGroupAllows() {
        QCOMPARE(plan("linear:radius=64").launches.size(), 1U);
        for (const char* step :
             {"linear:radius=64,wg=32", "linear:radius=64,wg=1024", "linear:radius=64,wg=driver"}) {
            QCOMPARE(plan(step).launches.size(), 2U);
        }
    }

    void sliderValuesDoNotChangeTheProgram() {
        QCOMPARE(plan("gain:factor=2").launches[0].kernel.defines,
                 plan("gain:offset=-3").launches[0].kernel.defines);
        QCOMPARE(plan("linear:radius=2").launches.at(0).kernel.defines,
                 plan("linear:radius=64").launches.at(0).kernel.defines);
    }

    void stepsSurviveAsText() {
        const Step step = parseStep("gain:wg=32x4,type=\"u16\",factor=1e-3,variant=naive");
        QCOMPARE(step,
                 (Step{"gain", {{"factor", 0.001}, {"type", "u16"}}, "naive", WorkGroup::fixed(32, 4)}));
        QCOMPARE(parseStep(stepText(step)), step);
    }

    void explainsWrongSteps_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("flip_h") << "Did you mean 'flip-h'";
        QTest::newRow("lineer:radius=2") << "Did you mean 'linear'";
        QTest::newRow("sharpen") << "copy, flip-h";
        QTest::newRow("linear:raduis=2") << "Did you mean 'radius'";
        QTest::newRow("linear:variant=niave") << "Did you mean 'naive'";
        QTest::newRow("transpose:variant=flat") << "auto, naive, local, vector, rows";
        QTest::newRow("linear:alpha=seperate") << "Did you mean 'separate'";
        QTest::newRow("linear:radius=0") << "from 1 to 64";
        QTest::newRow("linear:radius=65") << "from 1 to 64";
        QTest::newRow("linear:radius=1.5") << "whole number";
        QTest::newRow("linear:radius=") << "from 1 to 64";
        QTest::newRow("linear:radius=0,5") << "comma";
        QTest::newRow("linear:radius") << "key=value";
        QTest::newRow("linear:radius=1,radius=2") << "twice";
        QTest::newRow("gain:factor=1,5") << "comma in 'factor=1,5'";
        QTest::newRow("gain:factor=\"1,5\"") << "comma";
        QTest::newRow("gain:factor=\"1") << "not closed";
        QTest::newRow("gain:factor=nan") << "from -1000000 to 1000000";
        QTest::newRow("gain:offset=-inf") << "from -1000000 to 1000000";
        QTest::newRow("gain:factor=1e999") << "from -1000000 to 1000000";
        QTest::newRow("gain:factor=2x") << "not '2x'";
    }

    void explainsWrongSteps() {
        QFETCH(QString, expected);
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { parseStep(QTest::currentDataTag()); }), expected);
    }
};

GRIDLENS_SUITE(PlanningTest, NoApplication)
#include "planning_test.moc"
