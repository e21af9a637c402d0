// add, convert, gaussian and convolve on paper. The results pin the CPU references, and then every variant.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/convolve/weight_matrix.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr double lost = NAN;
constexpr double endless = INFINITY;

void onPaper(const char* name, const char* step, const char* shape, const Samples& input,
             const Samples& expected, const Samples& second = {}) {
    QTest::newRow(name) << QString(step) << QString(shape) << input << expected << second;
}

/// Five digits hold every integer sample, and are what a float's tolerance leaves.
QStringList fiveDigits(const Samples& samples) {
    QStringList texts;
    for (const double sample : samples) {
        texts << QString::number(sample + 0.0, 'g', 5);
    }
    return texts;
}

void addRows() {
    onPaper("clamps, and carries nothing over", "add", "6x1:gray8", {200, 0, 128, 127, 255, 100},
            {255, 0, 255, 128, 255, 255}, {100, 0, 128, 1, 255, 155});
    onPaper("16 bits clamp", "add", "1x1:rgb16", {40000, 255, 32767}, {65535, 256, 32768}, {40000, 1, 1});
    for (const char* shape : {"1x1:rgba8", "1x1:rgba16", "1x1:rgba32f"}) {
        onPaper(shape, "add", shape, {1, 2, 3, 4}, {11, 22, 33, 4}, {10, 20, 30, 40});
    }
    onPaper("floats do not clamp", "add", "2x1x2:gray32f", {0.75, -3, lost, endless},
            {1.5, -2, lost, endless}, {0.75, 1, 1, 1});
}

void convertRows() {
    // 255 × 0.299 = 76.2, × 0.587 = 149.7 and × 0.114 = 29.1.
    onPaper("Rec. 601", "convert", "4x1:rgb8", {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255},
            {76, 150, 29, 255});
    // 65535 × 0.299 = 19594.97: gray is not rounded to 8 bits first.
    onPaper("gray rounds once", "convert:to=gray16", "2x1:rgb8", {255, 0, 0, 255, 255, 255}, {19595, 65535});
    onPaper("hidden colour stays hidden", "convert", "1x1:rgba8", {90, 90, 90, 0}, {255});
    onPaper("laid over white", "convert:to=rgb8", "2x1:rgba8", {0, 100, 255, 51, 1, 2, 3, 255},
            {204, 224, 255, 1, 2, 3});
    onPaper("widens by 257", "convert:to=gray16", "3x1:gray8", {1, 128, 255}, {257, 32896, 65535});
    onPaper("narrows to nearest", "convert", "4x1:gray16", {128, 129, 65406, 65407}, {0, 1, 254, 255});
    onPaper("adds opaque alpha", "convert:to=rgba32f", "1x1:gray8", {51}, {0.2, 0.2, 0.2, 1});
    onPaper("rescales alpha", "convert:to=rgba16", "1x1:rgba8", {1, 2, 3, 4}, {257, 514, 771, 1028});
    onPaper("floats clamp, and NaN is 0", "convert", "6x1:gray32f", {-1, 0.25, 2, lost, endless, -endless},
            {0, 64, 255, 0, 255, 0});
    onPaper("floats stay as they are", "convert:to=rgb32f", "1x1:rgba32f", {-1, 7, lost, lost},
            {-1, 7, lost});
}

// Sigma 1 has the weights 0.399050, 0.242036, 0.054006 and 0.004433; sigma 0.3 has 0.992327 and 0.003836.
void gaussianRows() {
    onPaper("the bell ends at three sigma", "gaussian:sigma=1", "9x1:gray16", {0, 0, 0, 0, 50000, 0, 0, 0, 0},
            {0, 222, 2700, 12102, 19953, 12102, 2700, 222, 0});
    // 0.699525 of the weights lie on or beyond the edge pixel.
    onPaper("the edge repeats", "gaussian:sigma=1", "1x5:gray8", {200, 0, 0, 0, 0}, {140, 60, 12, 1, 0});
    // 0.996164², 0.996164 × 0.003836 and 0.003836².
    onPaper("both axes multiply", "gaussian:sigma=0.3", "2x2:gray16", {60000, 0, 0, 0}, {59541, 229, 229, 1});
    onPaper("white stays white", "gaussian:sigma=20", "2x1:rgba16", Samples(8, 65535), Samples(8, 65535));
    onPaper("blurred slices do not mix", "gaussian", "1x1x2:gray8", {10, 200}, {10, 200});
    const Samples edge{255, 255, 255, 255, 0, 0, 0, 0, 9, 9, 9, 0};
    onPaper("no dark fringe", "gaussian:sigma=0.3", "3x1:rgba8", edge,
            {255, 255, 255, 254, 255, 255, 255, 1, 0, 0, 0, 0});
    onPaper("separate alpha", "gaussian:sigma=0.3,alpha=separate", "3x1:rgba8", edge,
            {254, 254, 254, 254, 1, 1, 1, 1, 9, 9, 9, 0});
    // Left: 0.699525 × 200 and 0.300475 × 100 make 169.95, of which red has 82.3%. Right: 130.05 and 46.2%.
    onPaper("alpha weighs", "gaussian:sigma=1", "2x1:rgba8", {100, 0, 0, 200, 0, 100, 0, 100},
            {82, 18, 0, 170, 46, 54, 0, 130});
    const Samples spot{1, 1, 1, lost, 1, 1, 1, 1, 1};
    const Samples spread{1, 1, lost, lost, lost, 1, 1, 1, 1};
    onPaper("NaN stays in its columns", "gaussian:sigma=0.3", "9x1:gray32f", spot, spread);
    onPaper("NaN stays in its rows", "gaussian:sigma=0.3", "1x9:gray32f", spot, spread);
    onPaper("a blur of huge floats is finite", "gaussian", "2x1:gray32f", Samples(2, 0x1p127),
            Samples(2, 0x1p127));
}

void convolveRows() {
    const Samples spot{50, 50, 50, 50, 60, 50, 50, 50, 50};
    onPaper("sharpen", "convolve", "3x3:gray8", spot, {50, 40, 50, 40, 100, 40, 50, 40, 50});
    // Laid over the window as written, a matrix answers a spot with its own half turn.
    onPaper("emboss", "convolve:matrix=emboss", "3x3:gray8", spot, {70, 60, 50, 60, 60, 40, 50, 40, 30});
    onPaper("edges clamp", "convolve:matrix=edges", "3x3:gray8", spot, {0, 0, 0, 0, 40, 0, 0, 0, 0});
    onPaper("offset", "convolve:matrix=edges,offset=220", "3x3:gray8", spot,
            {220, 210, 220, 210, 255, 210, 220, 210, 220});
    onPaper("rows are not columns", "convolve:matrix=0 0 1;0 0 0;0 0 0", "2x2:gray8", {1, 2, 3, 4},
            {2, 2, 2, 2});
    onPaper("divides by the sum", "convolve:matrix=1 2 1,offset=1", "4x1:gray8", {0, 0, 41, 0},
            {1, 11, 22, 11});
    onPaper("a negative sum if told to", "convolve:matrix=-1;0;-3,normalize=yes", "1x3:gray8", {0, 40, 80},
            {30, 60, 70});
    onPaper("a negative sum as written", "convolve:matrix=-1,offset=255", "2x1:gray8", {0, 40}, {255, 215});
    onPaper("a sum near 0 as written", "convolve:matrix=0.333 -0.667 0.333", "3x1:gray8", {90, 0, 90},
            {0, 60, 0});
    onPaper("a small positive sum too", "convolve:matrix=0.334 -0.667 0.334", "3x1:gray8", {90, 0, 90},
            {0, 60, 0});
    onPaper("a positive sum as written", "convolve:matrix=1 2 1,normalize=no", "3x1:gray8", {0, 10, 0},
            {10, 20, 10});
    onPaper("a sum of 0 as written", "convolve:matrix=0.1 0.2 -0.3", "2x1:gray8", {200, 100}, {30, 10});
    onPaper("alpha is unchanged", "convolve:offset=5", "2x1:rgba8", {10, 20, 30, 7, 20, 20, 20, 200},
            {5, 25, 45, 7, 35, 25, 15, 200});
    onPaper("sharpened slices do not mix", "convolve", "1x1x2:gray8", {10, 200}, {10, 200});
    onPaper("NaN stays in its window", "convolve", "5x1:gray32f", {1, lost, 1, 1, 1},
            {lost, lost, lost, 1, 1});
    onPaper("NaN stays in its row", "convolve:matrix=1 2 1", "1x3:gray32f", {1, lost, -1}, {1, lost, -1});
    onPaper("sharp huge floats are finite", "convolve", "2x1:gray32f", Samples(2, 0x1p127),
            Samples(2, 0x1p127));
    // The products are near 2^35, where floats lie 4096 apart.
    onPaper("large weights cancel exactly", "convolve:matrix=499999 -999997 499999", "5x1:gray16",
            {65001, 65001, 65003, 65005, 65005}, {65001, 65535, 65003, 0, 65005});
}

} // namespace

class FiltersPaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesPaper_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        for (const char* column : {"input", "expected", "second"}) {
            QTest::addColumn<Samples>(column);
        }
        addRows();
        convertRows();
        gaussianRows();
        convolveRows();
    }

    void matchesPaper() {
        QFETCH(QString, text);
        QFETCH(QString, shape);
        QFETCH(Samples, input);
        QFETCH(Samples, expected);
        QFETCH(Samples, second);
        Step step = parseStep(text.toStdString());
        if (!second.empty()) {
            step.values["image"] = NamedImage{"second", imageFrom(shape, second)};
        }
        const HostImage image = imageFrom(shape, input);
        QCOMPARE(fiveDigits(samplesOf(computeReference(step, image))), fiveDigits(expected));
        for (const Variant& variant : findOperation(step.operation).variants) {
            if (variant.name == "unrolled" && step.values.contains("sigma") &&
                std::get<double>(step.values.at("sigma")) > 4) {
                continue;
            }
            step.variant = variant.name;
            const Report report =
                runner_.preview({.input = image, .steps = {step}, .options = {.poison = true}}, {});
            QCOMPARE(fiveDigits(samplesOf(report.output)), fiveDigits(expected));
        }
    }

    void matricesReadAsPeopleWriteThem() {
        const std::vector<double> weights{0.125, 0.25, 0.125, 0, 0, 0, 0.125, 0.25, 0.125};
        for (const char* text : {"1 2 1;0 0 0;1 2 1", " 1  2\t1 ; 0 0 0 ; 1 2 1; ", "1,2,1;0, 0, 0;1,2,1",
                                 "0.5 1 .5\r\n0 0 -0\r\n5e-1 1 0.5\r\n"}) {
            QCOMPARE(WeightMatrix::of({{"matrix", text}, {"normalize", "auto"}}).weights, weights);
        }
    }

    void explainsWrongValues_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("convolve:matrix=sharpn") << "Did you mean 'sharpen'";
        QTest::newRow("convolve:matrix=") << "rows of weights";
        QTest::newRow("convolve:matrix=1 2;3 4") << "this one is 2 × 2";
        QTest::newRow("convolve:matrix=1 2 3;4 5 6") << "this one is 3 × 2";
        QTest::newRow("convolve:matrix=1 1 1 1 1 1 1 1 1") << "9 × 1. Put ';' between its rows";
        QTest::newRow("convolve:matrix=1;1;1;1;1;1;1;1;1") << "this one is 1 × 9";
        QTest::newRow("convolve:matrix=1 2 3;4 5;6 7 8") << "row 1 has 3 weights and row 2 has 2";
        QTest::newRow("convolve:matrix=1 x 1") << "not 'x'";
        QTest::newRow("convolve:matrix=1 nan 1") << "not 'nan'";
        QTest::newRow("convolve:matrix=1 2e6 1") << "from -1000000 to 1000000";
        QTest::newRow("convolve:matrix=\"0,5 1 0,5\"") << "decimal point";
        QTest::newRow("convolve:matrix=1 -1.9999999 1,normalize=yes") << "nearly cancel";
        QTest::newRow("gaussian:sigma=0.29") << "from 0.3 to 20";
        QTest::newRow("gaussian:sigma=20.1") << "from 0.3 to 20";
        QTest::newRow("convert:to=rgb32") << "Did you mean 'rgb32f'";
    }

    void explainsWrongValues() {
        QFETCH(QString, expected);
        CHECK_CONTAINS(errorOf(ErrorKind::Usage,
                               [] { planStep(parseStep(QTest::currentDataTag()), {9, 9}, paperGpu()); }),
                       expected);
    }

    void addNeedsAnImageLikeItsInput() {
        const Step step = withNoiseImages({{"add"}}, {4, 3}).front();
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { planStep({"add"}, {4, 3}, paperGpu()); }),
                       "second image");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { planStep(step, {3, 4}, paperGpu()); }),
                       "must be 3 × 4 rgb8");
        QCOMPARE(planStep(step, {4, 3}, paperGpu()).bytes(), 3U * 36);
    }

    void plansCountTheirBytes() {
        QCOMPARE(plan("convert").bytes(), 400U);
        QCOMPARE(plan("convert:to=rgb16").bytes(), 900U);
        QCOMPARE(plan("gaussian:variant=local").bytes(), 600U);
        QCOMPARE(plan("gaussian:variant=vector").bytes(), 600U + 2 * 1200);
    }

    void slidersChangeThePlanButNotTheProgram() {
        for (const auto& [first, second] :
             {std::pair{"gaussian:sigma=1.9", "gaussian:sigma=2"},
              {"gaussian:sigma=0.3,variant=local", "gaussian:sigma=20,variant=local"},
              {"convolve", "convolve:offset=1e6"}}) {
            QCOMPARE(plan(first).launches.at(0).kernel.key(), plan(second).launches.at(0).kernel.key());
            QVERIFY(plan(first).key() != plan(second).key());
        }
    }

    void gaussianTakesATileWhereItPays() {
        QCOMPARE(toQString(plan("gaussian").variant), "unrolled");
        QCOMPARE(toQString(plan("gaussian:sigma=10").variant), "unrolled");
        QCOMPARE(toQString(plan("unsharp:sigma=11").variant), "local");
        QCOMPARE(toQString(plan("gaussian:wg=driver").variant), "vector");
        QCOMPARE(toQString(plan("gaussian:sigma=20").variant), "vector");
    }

    void toleranceIsNoWiderThanItMustBe() {
        const auto passes = [](const char* text, const char* shape, const Samples& input, double off) {
            const Step step = parseStep(text);
            const HostImage image = imageFrom(shape, input);
            const HostImage expected = computeReference(step, image);
            const HostImage result = imageFrom("1x1:" + toQString(expected.shape().format.name()),
                                               {expected.sample(0, 0, 0, 0) + off});
            return compareResult(step, image, result, expected).agrees();
        };
        QVERIFY(passes("gaussian", "1x1:gray8", {9}, 1) && !passes("gaussian", "1x1:gray8", {9}, 2));
        QVERIFY(passes("convolve", "1x1:gray8", {9}, -1) && !passes("convolve", "1x1:gray8", {9}, -2));
        QVERIFY(passes("convert", "1x1:rgb8", {9, 9, 9}, 1) && !passes("convert", "1x1:gray16", {900}, 1));
        QVERIFY(passes("convert:to=gray32f", "1x1:gray16", {65535}, 9e-6));
        QVERIFY(!passes("convert:to=gray32f", "1x1:gray16", {65535}, 2e-5));
    }

private:
    static Plan plan(const char* step) { return planStep(parseStep(step), {10, 10}, paperGpu()); }

    DeviceRunner runner_{testDevice()};
};

GRIDLENS_SUITE(FiltersPaperTest, NoApplication)
#include "filters_paper_test.moc"
