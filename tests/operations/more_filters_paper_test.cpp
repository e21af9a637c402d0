// The CPU references of the operations on geometry, ranks, histograms and stacks, against results worked out
// on paper.
#include "gpu/core/channel_statistics.hpp"
#include "gpu/core/pipeline.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

class MoreFiltersPaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheResultOnPaper_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<Samples>("input");
        QTest::addColumn<Samples>("expected");
        const auto row = [](const char* step, const char* shape, const Samples& input,
                            const Samples& expected) { QTest::newRow(step) << shape << input << expected; };
        const Samples six{1, 2, 3, 4, 5, 6};
        row("crop:x=1", "3x2:gray8", six, {2, 3, 5, 6});
        row("crop:y=1,width=2", "3x2:gray8", six, {4, 5});
        row("rotate", "3x2:gray8", six, {4, 1, 5, 2, 6, 3});
        row("rotate:angle=-90", "3x2:gray8", six, {3, 6, 2, 5, 1, 4});
        row("rotate:angle=540", "3x2:gray8", six, {6, 5, 4, 3, 2, 1});
        // Each of the 2 × 2 pixels lies 0.707 from the middle, along one of the input's axes.
        row("rotate:angle=45", "1x1:gray8", {200}, {59, 59, 59, 59});
        row("resize:filter=area,width=2,height=1", "3x1:gray8", {30, 60, 120}, {40, 100});
        row("resize:filter=bilinear,width=4,height=1", "2x1:gray8", {0, 100}, {0, 25, 75, 100});
        // The weights are 1, 3, 3, 1 eighths, and the edge pixel repeats.
        row("resize:filter=bilinear,width=2,height=1", "4x1:gray8", {80, 0, 0, 160}, {40, 80});
        row("resize:filter=nearest,width=2", "5x1:gray8", {1, 2, 3, 4, 5}, {2, 4});
        row("resize:filter=area", "2x1:rgba8", {200, 0, 0, 30, 100, 0, 0, 10}, {175, 0, 0, 20});
        // At 0.25, 0.75 and so on to 2.75, Lanczos is 0.890067, 0.270190, -0.132871, -0.067791, 0.030021 and
        // 0.007356, which add up to 0.996972.
        row("resize:width=4,height=1", "2x1:gray16", {10000, 20000}, {8968, 12104, 17896, 21032});
        row("levels:low=10,high=61", "4x1:gray8", {5, 20, 61, 99}, {0, 50, 255, 255});
        row("levels:gamma=2", "1x1:rgba32f", {0.25, 0.0625, 4, 0.25}, {0.5, 0.25, 1, 0.25});
        row("threshold:level=2", "1x1:rgba8", {2, 3, 1, 7}, {0, 255, 0, 7});
        // 4 × 2 × 7.5² = 450 for a cut after 4 beats 5 × 1 × 7.2² = 259 for one after 9.
        row("threshold", "6x1:gray8", {1, 2, 3, 4, 9, 11}, {0, 0, 0, 0, 255, 255});
        row("threshold:level=otsu", "4x1:gray32f", {1000.25, 1000.5, 1003, NAN}, {0, 0, 1, 0});
        row("equalize", "6x1:gray8", {7, 9, 9, 20, 21, 99}, {0, 102, 102, 153, 204, 255});
        row("equalize:wg=auto", "2x1:rgb16", {5, 1, 9, 5, 2, 8}, {5, 0, 65535, 5, 65535, 0});
        row("median", "4x1:gray8", {9, 1, 200, 5}, {9, 9, 5, 5});
        row("median:radius=1", "3x3:gray8", {1, 2, 3, 4, 99, 6, 7, 8, 9}, {2, 3, 3, 4, 6, 6, 7, 8, 9});
        row("erode", "5x1:gray8", {5, 3, 7, 8, 9}, {3, 3, 3, 7, 8});
        row("dilate:radius=2", "1x6:gray16", {900, 3, 7, 8, 1, 2}, {900, 900, 900, 8, 8, 8});
        // Across, a ramp of 3 gives 4 × 3 at an edge and twice that inside. Down, a step of 4 gives 16.
        row("sobel", "3x2:gray8", {0, 3, 6, 4, 7, 10}, {20, 29, 20, 20, 29, 20});
        // At sigma 0.5 the weights are 0.786571, 0.106451 and 0.000264.
        row("unsharp:sigma=0.5,amount=2", "2x1:gray16", {1000, 2000}, {787, 2213});
        row("gaussian:sigma=0.3,sigma_z=0.5", "1x1x2:gray16", {1000, 2000}, {1107, 1893});
        // Across, the other pixel weighs e⁻² for its place and e^-0.5 for its colour, and the own one 1 +
        // e⁻².
        row("bilateral:sigma=0.5,range=0.2", "2x1:gray8", {0, 51}, {3, 48});
        row("slice:index=1", "2x1x3:gray8", six, {3, 4});
        row("slice:axis=c,index=3", "1x1:rgba8", {1, 2, 3, 4}, {4});
        row("project", "2x1x3:gray8", {1, 9, 7, 2, 3, 3}, {7, 9});
        row("project:how=min", "2x1x3:gray8", {1, 9, 7, 2, 3, 3}, {1, 2});
        row("project:how=mean", "2x1x2:gray8", {1, 2, 2, 3}, {2, 2});
        row("project:axis=z,how=mean", "1x1x2:rgba8", {200, 0, 0, 30, 100, 0, 0, 10}, {175, 0, 0, 20});
        row("project:axis=c", "1x1:rgba8", {1, 7, 3, 255}, {7});
    }

    void givesTheResultOnPaper() {
        QFETCH(const QString, shape);
        QFETCH(const Samples, input);
        QFETCH(const Samples, expected);
        QCOMPARE(samplesOf(computeReference(parseStep(QTest::currentDataTag()), imageFrom(shape, input))),
                 expected);
    }

    void combineTakesEachWay() {
        const auto combined = [](const char* how) {
            const Step step{
                "combine",
                {{"how", how}, {"image", NamedImage{"", imageFrom("1x1:rgba8", {30, 200, 51, 1})}}}};
            return samplesOf(computeReference(step, imageFrom("1x1:rgba8", {100, 50, 10, 77})));
        };
        QCOMPARE(combined("subtract"), (Samples{70, 0, 0, 77}));
        QCOMPARE(combined("difference"), (Samples{70, 150, 41, 77}));
        QCOMPARE(combined("multiply"), (Samples{12, 39, 2, 77}));
        QCOMPARE(combined("min"), (Samples{30, 50, 10, 77}));
        QCOMPARE(combined("max"), (Samples{100, 200, 51, 77}));
    }

    void aHyperstacksAxesAreKeptApart() {
        // Channels change fastest, then z.
        HostImage stack = imageFrom("1x1x6:gray8", {1, 100, 2, 101, 9, 150});
        stack.setStack({6, {AxisSpan{2, 1}, AxisSpan{3, 2}, AxisSpan()}});
        const auto after = [&](const char* steps) {
            return samplesOf(referenceOf({stack, stepsFrom(steps)}));
        };
        QCOMPARE(after("project"), (Samples{9, 150}));
        QCOMPARE(after("slice:axis=c,index=1"), (Samples{100, 101, 150}));
        QCOMPARE(after("slice:axis=c,index=1 project:how=min"), Samples{100});
        QCOMPARE(after("threshold"), (Samples{0, 0, 0, 0, 255, 255}));
        QCOMPARE(after("gaussian:sigma_z=0.5"), (Samples{1, 100, 3, 106, 8, 145}));
        QCOMPARE(channelStatistics(stack).at(1).mean, 117.0);
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { after("project:axis=t"); }), "no axis t");
    }

    void saysWhatDoesNotFitTheImage() {
        const auto refusal = [](const char* steps, ErrorKind kind = ErrorKind::Unavailable) {
            return errorOf(kind, [&] { planSteps(stepsFrom(steps), {8, 6, 3}, paperGpu()); });
        };
        CHECK_CONTAINS(refusal("crop:x=5,width=4"), "reaches beyond the image, which is 8 × 6");
        CHECK_CONTAINS(refusal("slice:index=3"), "from 0 to 2, not 3");
        CHECK_CONTAINS(refusal("levels:low=255"), "low and high are both 255");
        CHECK_CONTAINS(refusal("resize:width=99999999", ErrorKind::Memory), "too large");
        CHECK_CONTAINS(refusal("flip-h add:image=@2", ErrorKind::Usage),
                       "@2 is not the result of an earlier step");
        CHECK_CONTAINS(refusal("transpose add:image=@input"), "but '@input' is 8 × 6 × 3");
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { parseStep("threshold:level=half"); }), "or otsu");
    }

    void aReferenceFollowsItsStep() {
        Pipeline pipeline = pipelineOf(stepsFrom("flip-h median sobel add:image=@2"));
        const auto nameIn = [](const Step& step) { return toQString(valueText(step.values.at("image"))); };
        QCOMPARE(nameIn(rearranged(pipeline, {1, 0, 2, 3}).back().step), "@1");
        QCOMPARE(nameIn(rearranged(pipeline, {0, 2, 3}).back().step), "@1");
        QCOMPARE(nameIn(rearranged(pipeline, {2, 3}).back().step), "@input");
        pipeline[0].enabled = false;
        QCOMPARE(nameIn(enabledSteps(pipeline).back()), "@1");
        pipeline[1].enabled = false;
        QCOMPARE(nameIn(enabledSteps(pipeline).back()), "@input");
    }

    void statisticsLeaveOutWhatIsNotFinite() {
        const ChannelStatistics found =
            channelStatistics(imageFrom("6x1:gray32f", {2, 2, 6, 6, NAN, INFINITY})).at(0);
        QCOMPARE((Samples{found.minimum, found.maximum, found.mean, found.deviation}), (Samples{2, 6, 4, 2}));
        QCOMPARE(found.histogram.front() + found.histogram.back(), 4U);
        QCOMPARE(found.notFinite, 2U);
    }
};

GRIDLENS_SUITE(MoreFiltersPaperTest, NoApplication)
#include "more_filters_paper_test.moc"
