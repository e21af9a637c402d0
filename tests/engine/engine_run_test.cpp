#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

Agreement judge(const char* step, const QString& shape, const Samples& input, const Samples& result) {
    return checkAgainstReference(stepsFrom(step)[0], imageFrom(shape, input), imageFrom(shape, result));
}

DeviceInfo withLargestBuffer(std::uint64_t bytes) {
    DeviceInfo device = testDevice();
    device.maxBufferBytes = bytes;
    return device;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void integersAndMovesMustBeExact() {
        QVERIFY(judge("flip-h", "2x1:gray8", {1, 2}, {2, 1}).exact());
        const Agreement off = judge("linear", "2x1:gray8", {7, 7}, {7, 8});
        QCOMPARE(off.wrong, 1U);
        CHECK_CONTAINS(toQString(off.firstWrong), "pixel (1, 0) in slice 0 is 8, and should be 7");
        QVERIFY(!judge("copy", "1x1:gray32f", {1}, {1 + 0x1p-23}).agrees());
        QVERIFY(!judge("copy", "1x1:gray32f", {0.0}, {-0.0}).agrees());
        QVERIFY(!checkAgainstReference({"transpose"}, noise("3x2"), noise("3x2")).agrees());
    }

    void floatsAreJudgedByTheirWindow() {
        const Agreement close = judge("linear", "1x1:gray32f", {1}, {1.000009});
        QVERIFY(close.agrees() && !close.exact());
        QVERIFY(!judge("linear", "1x1:gray32f", {1}, {1.000011}).agrees());
        const Samples input{300, 0, -300, 0, 0};
        QVERIFY(judge("linear", "5x1:gray32f", input, {200, 0.002, -100, -100, 0}).agrees());
        QVERIFY(!judge("linear", "5x1:gray32f", input, {200, 0, -100, -100, 0.002}).agrees());
        QVERIFY(!judge("linear", "1x1:gray32f", {1}, {NAN}).agrees());
        QVERIFY(!judge("linear", "1x1:gray32f", {NAN}, {1}).agrees());
        QVERIFY(judge("linear", "1x1:gray32f", {NAN}, {-NAN}).exact());
    }

    void aPipelineIsVerifiedStepByStep() {
        DeviceRunner runner(testDevice());
        // The gain magnifies the mean's rounding a millionfold.
        const Request request{noise("40x30:gray32f"),
                              stepsFrom("linear:radius=3 gain:factor=1e6,offset=-5e5,type=u16")};
        HostImage output = runner.preview(request, {}).output;
        QVERIFY(verifyOutput(runner, request, output).agrees());
        output.writableRow(29)[0] ^= std::byte{1};
        QCOMPARE(verifyOutput(runner, request, output).wrong, 1U);
    }

    void bandsGiveTheSameResult_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("steps");
        QTest::addRow("a turn") << "211x173:rgb8" << "linear rotate:angle=31 sobel";
        QTest::addRow("other proportions") << "211x173:rgb8" << "resize:width=290,height=70";
        for (const char* shape : {"211x173:rgb8", "40001x2:rgb8", "3x9001:rgb8", "61x47x9:rgb8"}) {
            for (const Operation& operation : builtInOperations()) {
                // An operation with a geometry of its own may make gigabytes of a thin image, or skip most of
                // it.
                const ImageShape input = noise(shape).shape();
                if (!operation.picksSlices || std::min(input.width, input.height) > 3) {
                    QTest::addRow("%s %s", shape, operation.name.c_str())
                        << shape << toQString(operation.name);
                }
            }
            QTest::addRow("%s pipeline", shape) << shape
                                                << "linear:radius=3 flip-hv:variant=two-pass transpose "
                                                   "linear:radius=2,variant=vector gain:type=u16";
            QTest::addRow("%s filters", shape)
                << shape << "gaussian:sigma=0.7 flip-h add convolve:matrix=emboss transpose add convert";
            QTest::addRow("%s geometry", shape) << shape
                                                << "median crop:x=1,y=1 rotate:angle=270 flip-v gain "
                                                   "dilate:radius=2 resize";
            QTest::addRow("%s earlier results", shape)
                << shape
                << "erode dilate:radius=2 combine:image=@input,how=difference threshold add:image=@1";
            QTest::addRow("%s along z", shape)
                << shape << "gaussian:sigma=0.4,sigma_z=0.4 crop:y=1 project:how=mean";
        }
    }

    void aLongChainOfWideWindowsDoesNotMultiplyTheWork() {
        const Request request{noise("400x400:gray8"), std::vector(12, stepsFrom("linear:radius=16").front())};
        const Report report = small_.preview(request, {});
        const Report whole = whole_.preview(request, {});
        QVERIFY(report.bands > 1);
        QVERIFY(identical(report.output, whole.output));
        QVERIFY2(report.bytes() < 2 * whole.bytes(), qPrintable(QString::number(report.bytes())));
    }

    void bandsGiveTheSameResult() {
        QFETCH(QString, shape);
        QFETCH(QString, steps);
        const HostImage input = noise(shape);
        const Request request{.input = input,
                              .steps = withNoiseImages(stepsFrom(steps), input.shape()),
                              .options = {.poison = true}};
        const Report report = small_.measure(request, 2, {});
        QVERIFY(report.bands > 1);
        QVERIFY(identical(report.output, whole_.preview(request, {}).output));
        QVERIFY(verifyOutput(whole_, request, report.output).agrees());
        const std::size_t made = report.output.shape().imageBytes();
        QVERIFY(report.bytes() >= (steps == "slice" ? made : input.shape().imageBytes()) + made);
        CHECK_CONTAINS(toQString(report.notes().at(0)), "bands");
    }

    void bandsRespectTheWholeMemory() {
        DeviceInfo device = paperGpu();
        const std::vector<Step> steps = stepsFrom("linear:radius=64 flip-v");
        const ImageShape shape{8000, 6000};
        QCOMPARE(cutBands(steps, shape, device).size(), 1U);
        device.memoryBytes = 200 << 20;
        for (const Band& band : cutBands(steps, shape, device)) {
            QVERIFY(MemoryLayout(planSteps(steps, shape.sizedAs(band.source), device)).total() <
                    device.memoryBytes);
        }
        device.memoryBytes = 1000;
        CHECK_CONTAINS(errorOf(ErrorKind::Memory, [&] { cutBands(steps, shape, device); }),
                       "too little memory");
    }

    void theFloorCoversAllBands() { QVERIFY(small_.floor({noise("211x173:rgb8")}, {}) > 0); }

private:
    DeviceRunner whole_{testDevice()};
    DeviceRunner small_{withLargestBuffer(40'000)};
};

GRIDLENS_SUITE(AnalysisTest, NoApplication)
#include "engine_run_test.moc"
