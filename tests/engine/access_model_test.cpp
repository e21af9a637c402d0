#include "gpu/explain/access_model.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/work_item.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr ImageShape rgb{1024, 1024};
constexpr ImageShape gray{1024, 1024, 1, {1, SampleType::U8}};

Launch launchOf(const QString& step, const ImageShape& shape) {
    return planStep(parseStep(step.toStdString()), shape, paperGpu()).launches.at(0);
}

/// Requests, sectors and bytes used.
QString figures(const Traffic& traffic) {
    return QString("%1 %2 %3").arg(traffic.sectorRequests).arg(traffic.sectors).arg(traffic.bytesUsed);
}

} // namespace

class AccessModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// tests/kernels/accesses checks that the declarations are true.
    /// The lessons show copies, flips and transposes, and must not need Oclgrind.
    void theLessonsKernelsDeclareTheirAccesses() {
        for (const VerifyCase& test : verifyCases()) {
            const ImageShape shape{19, 7, 2, test.format};
            if (!QStringList{"copy", "flip-h", "flip-v", "flip-hv", "transpose"}.contains(
                    toQString(test.step.operation))) {
                continue;
            }
            const Plan plan = planStep(withNoiseImages({test.step}, shape).front(), shape, paperGpu());
            for (const Launch& launch : plan.launches) {
                QVERIFY2(launch.accesses && !launch.accesses(launch, {}).empty(), launch.kernel.name.c_str());
            }
        }
    }

    void countsAsOnPaper_data() {
        QTest::addColumn<bool>("colour");
        QTest::addColumn<QString>("reads");
        QTest::addColumn<QString>("writes");
        QTest::addColumn<double>("readShare");
        // Each channel is an instruction. A row of 32 pixels fills 3 sectors, and one of 16 lies in 2.
        QTest::newRow("flip-h:variant=naive,wg=256x1") << true << "9 3 96" << "9 3 96" << 1.0;
        QTest::newRow("flip-h:variant=naive,wg=16x16") << true << "12 4 96" << "12 4 96" << 0.75;
        QTest::newRow("flip-h:variant=naive,wg=1x256") << true << "96 32 96" << "96 32 96" << 3.0 / 32;
        QTest::newRow("flip-h:variant=flat,wg=256") << true << "9 3 96" << "9 3 96" << 1.0;
        QTest::newRow("copy:variant=vector,wg=256") << true << "16 16 512" << "16 16 512" << 1.0;
        QTest::newRow("transpose:variant=naive,wg=256x1") << false << "32 32 32" << "1 1 32" << 1.0 / 32;
        // 8 loads of 2 rows of 128 bytes, and 4 stores of 4 such rows.
        QTest::newRow("transpose:variant=local,wg=256x1") << false << "64 64 2048" << "64 64 2048" << 1.0;
        // In the corner, the top row counts twice. Only the windows' right column reaches a second sector.
        QTest::newRow("linear:variant=naive,wg=32x8") << false << "12 4 66" << "1 1 32" << 66.0 / 128;
    }

    void countsAsOnPaper() {
        QFETCH(const bool, colour);
        const WarpModel model = modelWarp(launchOf(QTest::currentDataTag(), colour ? rgb : gray), {}, 0, 32);
        QTEST(figures(model.reads), "reads");
        QTEST(figures(model.writes), "writes");
        QTEST(model.reads.share(), "readShare");
    }

    void givesEachLaneItsPlaceAndAddress() {
        const WarpModel model = modelWarp(launchOf("flip-h:variant=naive,wg=16x16", gray), {2, 1, 0}, 3, 32);
        QCOMPARE(model.items.size(), 32U);
        QCOMPARE(model.items[17], (Size3{33, 23, 0}));
        QCOMPARE(model.instructions.size(), 2U);
        const WarpInstruction& load = model.instructions[0];
        QVERIFY(load.buffer == BufferKind::Input && !load.writes);
        QCOMPARE(load.lanes.at(17).lane, 17);
        QCOMPARE(load.lanes.at(17).offset, 23U * 1024 + 1023 - 33);
        QCOMPARE(load.sectors, (std::vector<std::uint64_t>{22 * 32 + 30, 23 * 32 + 30}));
        QVERIFY(model.instructions[1].buffer == BufferKind::Output && model.instructions[1].writes);
    }

    void leavesOutIdleLanes() {
        const Launch launch = launchOf("flip-v:variant=naive,wg=48", {10, 1, 1, gray.format});
        QCOMPARE(warpsPerGroup(launch, 32), 2U);
        QCOMPARE(warpsPerGroup(launch, 64), 1U);
        QCOMPARE(modelWarp(launch, {}, 0, 32).instructions.at(0).lanes.size(), 10U);
        const WarpModel idle = modelWarp(launch, {}, 1, 32);
        QCOMPARE(idle.items.size(), 16U);
        QVERIFY(idle.instructions.empty());
        QCOMPARE(idle.reads.share(), 0.0);
    }

    void keepsLanesInStepWhereSomeSkipAStore() {
        // The lower work-item has only the first of its 2 rows, and loads as the upper one does.
        const ImageShape shape{1, 3, 1, gray.format};
        Launch launch{.arguments = {{"src", inputBuffer()}, {"dst", outputBuffer()}},
                      .needed = {1, 2, 1},
                      .grid = {1, 2, 1},
                      .local = Size3{1, 2, 1}};
        declareAccesses(launch, shape, shape, [](WorkItem& item) {
            for (const int row : {2 * item.y(), 2 * item.y() + 1}) {
                item.readUnit(0, row, 1);
                item.writeUnit(0, row, 1);
            }
        });
        const WarpModel model = modelWarp(launch, {}, 0, 32);
        QString lanes;
        for (const WarpInstruction& instruction : model.instructions) {
            lanes += (instruction.writes ? "w" : "") + QString::number(instruction.lanes.size());
        }
        QCOMPARE(lanes, "2w22w1");
    }

    void keepsBuffersApart() {
        Launch launch{.local = Size3{1, 1, 1}};
        launch.accesses = [](const Launch&, const Size3&) {
            return std::vector<Access>{{BufferKind::Input, false, 0, 30, 4},
                                       {BufferKind::Input, false, 1, 32, 4},
                                       {BufferKind::Table, false, 2, 32, 4}};
        };
        QCOMPARE(figures(modelWarp(launch, {}, 0, 32).reads), "4 3 10");
    }

    void isEmptyWithoutSuchAWarp() {
        Launch launch = launchOf("flip-h:variant=naive,wg=256", gray);
        QVERIFY(modelWarp(launch, {}, 8, 32).items.empty());
        QVERIFY(modelWarp(launch, {4, 0, 0}, 0, 32).items.empty());
        QVERIFY(modelWarp(launch, {}, 0, 0).items.empty());
        QVERIFY(modelWarp(launchOf("flip-h:variant=naive,wg=driver", gray), {}, 0, 32).items.empty());
        launch.accesses = nullptr;
        QVERIFY(modelWarp(launch, {}, 0, 32).items.empty());
    }
};

GRIDLENS_SUITE(AccessModelTest, QCoreApplication)
#include "access_model_test.moc"
