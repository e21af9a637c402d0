// Fused steps give the bits that they give apart, and the report says which ran together.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// For each step, the index of the first step of its kernel.
QList<int> leadersIn(const Report& report) {
    QList<int> leaders;
    for (const StepReport& step : report.steps) {
        leaders << static_cast<int>(step.fusedInto.value_or(leaders.size()));
    }
    return leaders;
}

QString randomLink(Dice& dice, const ImageShape& input) {
    const double white = input.format.white();
    return dice.pick<QString>({"flip-h", "flip-v", "flip-hv",
                               QString("crop:x=%1,y=%2").arg(dice.between(0, 9)).arg(dice.between(0, 2)),
                               QString("crop:width=%1").arg(input.width - dice.between(0, 9)),
                               QString("gain:factor=%1,offset=%2")
                                   .arg(dice.between(40, 160) / 97.0)
                                   .arg(white * dice.between(-9, 9) / 77),
                               QString("levels:low=%1,gamma=%2").arg(white / 11).arg(dice.pick({1.0, 1.7})),
                               QString("threshold:level=%1").arg(white / 3),
                               "convert:to=" + toQString(dice.pick(allPixelFormats).name())});
}

std::vector<Step> randomSteps(Dice& dice, ImageShape shape) {
    std::vector<Step> steps;
    const int count = dice.between(2, 5);
    const int core = dice.between(0, count + 1);
    for (int i = 0; i < count; ++i) {
        const auto window =
            dice.pick<QString>({"linear", "median", "dilate", "sobel", "gaussian:sigma=1", "convolve"});
        steps.push_back(parseStep((i == core ? window : randomLink(dice, shape)).toStdString()));
        shape = resultShape(steps.back(), shape);
    }
    return steps;
}

} // namespace

class FusionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The Engine runs the plans itself, since a Runner would hide a wrong kernel by running its steps apart.
    /// Every other pipeline is planned as for a GPU, whatever the device.
    void randomPipelinesGiveTheSameBits() {
        Dice dice;
        Engine engine(testDevice(), {.cacheFolder = {}});
        const int turns = qEnvironmentVariable("GRIDLENS_FUSION_TURNS", "14").toInt();
        int fusedSteps = 0;
        for (int turn = 0; turn < turns; ++turn) {
            DeviceInfo device = testDevice();
            device.type = turn % 2 == 0 ? device.type : DeviceType::Gpu;
            const bool isSimulated = device.platform == "Oclgrind";
            const HostImage input = noise(QString("%1x%2x2:%3")
                                              .arg(dice.between(50, isSimulated ? 55 : 1500))
                                              .arg(dice.between(11, isSimulated ? 12 : 70))
                                              .arg(toQString(dice.pick(allPixelFormats).name())));
            std::vector<Step> steps = randomSteps(dice, input.shape());
            const std::vector<Plan> apart = planSteps(steps, input.shape(), device);
            for (const FusedSteps& group : findFusedSteps(steps, steps, input.shape(), device)) {
                for (std::size_t i = 0; i + 1 < group.count; ++i, ++fusedSteps) {
                    steps[group.first + i].joinsNext = true;
                }
            }
            QStringList texts{toQString(input.shape().sizeText()), toQString(input.shape().format.name())};
            std::ranges::transform(steps, std::back_inserter(texts),
                                   [](const Step& step) { return toQString(stepText(step)); });
            try {
                const HostImage fused =
                    engine.run({input, fusePlans(steps, apart, device), {.poison = true}}).output;
                QVERIFY2(identical(fused, engine.run({input, apart}).output), qPrintable(texts.join(' ')));
            } catch (const Error& error) {
                QFAIL(qPrintable(texts.join(' ') + ": " + error.what() + error.buildLog().c_str()));
            }
        }
        QVERIFY(fusedSteps >= turns);
    }

    /// The sizes end a tile's rows in each way. The second window must see the first one's edge pixels
    /// repeat.
    void twoWindowsGiveTheSameBits() {
        Engine engine(testDevice(), {.cacheFolder = {}});
        DeviceInfo device = testDevice();
        device.type = DeviceType::Gpu;
        for (const auto& [format, text] : {std::pair("rgb8", "erode dilate"),
                                           {"gray8", "flip-h linear median gain"},
                                           {"rgba16", "sobel median flip-v"}}) {
            std::vector<Step> steps = stepsFrom(text);
            std::for_each(steps.begin(), steps.end() - 1, [](Step& step) { step.joinsNext = true; });
            for (const char* size : {"1x1", "3x30", "86x31", "257x3x2", "5x63"}) {
                const HostImage input = noise(QString("%1:%2").arg(size, format));
                const std::vector<Plan> apart = planSteps(steps, input.shape(), device);
                const std::vector<Plan> fused = fusePlans(steps, apart, device);
                QCOMPARE(fused.back().fusedBefore, steps.size() - 1);
                QVERIFY2(identical(engine.run({input, fused, {.poison = true}}).output,
                                   engine.run({input, apart}).output),
                         qPrintable(QString("%1 %2").arg(text, size)));
            }
        }
    }

    void stepsJoinTheirNeighbours_data() {
        QTest::addColumn<QList<int>>("leaders");
        QTest::newRow("flip-h linear gain") << QList{0, 0, 0};
        QTest::newRow("gain crop:x=3 flip-v convert") << QList{0, 0, 0, 0};
        QTest::newRow("flip-h gaussian gain levels flip-v") << QList{0, 1, 1, 1, 4};
        QTest::newRow("flip-h gain:variant=naive gain gain:wg=8 gain") << QList{0, 1, 2, 3, 4};
        QTest::newRow("gain gain add:image=@1 levels") << QList{0, 1, 1, 1};
        QTest::newRow("gain threshold gain") << QList{0, 1, 2};
    }

    void stepsJoinTheirNeighbours() {
        QFETCH(const QList<int>, leaders);
        Request request{noise("300x40:rgb8"), stepsFrom(QTest::currentDataTag())};
        const Report report = runner_.measure(request, 2, {});
        QCOMPARE(leadersIn(report), leaders);
        for (const StepReport& step : report.steps) {
            QCOMPARE(step.kernelNs > 0, !step.fusedInto);
            QCOMPARE(step.launches().empty(), step.fusedInto.has_value());
        }
        QVERIFY(verifyOutput(runner_, request, report.output).agrees());
        request.options.fuses = false;
        const Report apart = runner_.preview(request, {});
        QVERIFY(std::ranges::none_of(apart.steps, &StepReport::isFused));
        QVERIFY(identical(apart.output, report.output));
    }

    /// A kernel whose names clash with the generated ones would quietly run apart.
    void pointOperationsJoinEveryKindOfKernel() {
        for (const char* step :
             {"linear:radius=3", "convolve", "unsharp", "median:radius=4", "erode:radius=3", "bilateral",
              "resize", "rotate:angle=9", "transpose", "project", "equalize"}) {
            const Request request{noise("70x40:rgb8"), stepsFrom(QString(step) + " gain")};
            QVERIFY2(runner_.preview(request, {}).steps.back().fusedInto.has_value(), step);
        }
    }

    /// A batch counts the floats that its steps clip.
    void onlyStepsThatClipRunApartToBeCounted() {
        Request request{noise("64x9:gray32f"), stepsFrom("flip-h gain:factor=3"), {.countsClipping = true}};
        QCOMPARE(leadersIn(runner_.preview(request, {})), (QList{0, 0}));
        request.steps.push_back(parseStep("convert:to=gray8"));
        const Report counted = runner_.preview(request, {});
        QCOMPARE(leadersIn(counted), (QList{0, 1, 2}));
        QCOMPARE(counted.pictureNotes.size(), 1U);
    }

    void aPreviewDoesNotWaitForTheFusedKernel() {
        DeviceRunner runner(testDevice(), {.cacheFolder = {}});
        Request request{noise("64x9:rgb8"), stepsFrom("flip-h gain"), {.waitsForKernels = false}};
        const Report first = runner.preview(request, {});
        QCOMPARE(leadersIn(first), (QList{0, 1}));
        QTRY_COMPARE_WITH_TIMEOUT(leadersIn(runner.preview(request, {})), (QList{0, 0}), 120'000);
        request.steps.back().values["factor"] = 0.7;
        QCOMPARE(leadersIn(runner.preview(request, {})), (QList{0, 0}));
    }

    void keptResultsServeFusedStepsAndEarlierResults() {
        Request request{noise("90x40:gray8"),
                        stepsFrom("threshold flip-h gain median add:image=@3"),
                        {.keepResults = true, .mayReuse = 5}};
        const Report first = runner_.preview(request, {});
        request.steps[3].values["radius"] = 2.0;
        const Report second = runner_.preview(request, {});
        QCOMPARE(second.stepsReused, 3U);
        QCOMPARE(second.steps[0].counts, first.steps[0].counts);
        QVERIFY(verifyOutput(runner_, request, second.output).agrees());
    }

private:
    DeviceRunner runner_{testDevice()};
};

GRIDLENS_SUITE(FusionTest, NoApplication)
#include "fusion_test.moc"
