// Every operation × variant × format against the CPU reference.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/verify/noise_images.hpp"
#include <map>
#include <numeric>
#include <set>

using namespace gridlens;
using namespace gridlens::check;

namespace {

bool isSimulated() {
    return testDevice().platform == "Oclgrind";
}

bool hasRowsAndColumns(const Trial& trial) {
    return trial.shape.width > 1 && trial.shape.height > 1;
}

/// Whether a case walks through histograms of 65,536 bins, whatever the image's size.
bool hasManyBins(const VerifyCase& test) {
    const bool counts =
        test.step.operation == "equalize" || (test.step.operation == "threshold" && test.step.values.empty());
    return counts && test.format.type != SampleType::U8;
}

std::vector<Trial> trialsFor(const VerifyCase& test) {
    if (qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS")) {
        return awkwardTrials(test, testDevice(), 400);
    }
    if (!isSimulated()) {
        return awkwardTrials(test, testDevice(), 120);
    }
    // These have many programs, so each gets few pixels: edges on both sides, a last chunk that is cut,
    // slices.
    const std::map<std::string, int> widths{
        {"add", 19},      {"convert", 19},   {"convolve", 5},  {"gaussian", 5}, {"unsharp", 5},
        {"bilateral", 3}, {"median", 3},     {"erode", 5},     {"dilate", 5},   {"sobel", 5},
        {"levels", 19},   {"combine", 19},   {"resize", 7},    {"rotate", 7},   {"slice", 19},
        {"project", 19},  {"threshold", 19}, {"equalize", 19}, {"crop", 19}};
    if (const auto width = widths.find(test.step.operation); width != widths.end()) {
        const bool isStack = test.step.values.empty() || test.step.values.contains("sigma_z") ||
                             test.step.operation == "project";
        const int depth = isStack ? 2 : 1;
        const Trial whole{{width->second, 2, depth, test.format}, WorkGroup::fixed(3, 3, depth + 1)};
        return hasManyBins(test) || test.step.operation == "median"
                   ? std::vector{whole}
                   : std::vector{Trial{{1, 1, 1, test.format}, WorkGroup::fixed(2, 2)}, whole};
    }
    // The simulator makes about 100,000 reads a second, and these variants read whole windows.
    std::vector<Trial> trials = awkwardTrials(test, testDevice(), 24);
    const auto radius = test.step.values.find("radius");
    const double side = radius != test.step.values.end() ? 2 * std::get<double>(radius->second) + 1 : 1;
    const std::set<std::string> wholeWindows{"naive", "image", "block"};
    const double cost = wholeWindows.contains(test.step.variant) ? side * side : side;
    std::erase_if(trials, [&](const Trial& trial) {
        const bool manyIdle = product(trial.workGroup.size) > 256 && test.step.operation == "linear";
        return manyIdle || cost * trial.shape.width * trial.shape.height * trial.shape.depth > 3000;
    });
    if (std::ranges::none_of(trials, hasRowsAndColumns)) {
        trials.push_back({{3, 2, 1, test.format}, WorkGroup::fixed(2, 3)});
    }
    return trials;
}

/// GRIDLENS_MATRIX_PART=K/3 runs a third of the cases: each step in three formats, with each sample type and
/// each number of channels once. K/9 runs each step in one format.
bool isChosen(const VerifyCase& test) {
    const QString part = qEnvironmentVariable("GRIDLENS_MATRIX_PART", "1/1");
    const auto format = std::ranges::find(allPixelFormats, test.format) - allPixelFormats.begin();
    const std::string step = stepText(test.step);
    const int shift = std::accumulate(step.begin(), step.end(), 0);
    const auto ninth = (format + format / 3 + shift) % 3 + 3 * ((format / 3 + shift / 3) % 3);
    return ninth % part.section('/', 1).toInt() + 1 == part.section('/', 0, 0).toInt();
}

/// Every trial must run, but for these reasons.
int runsExpected(const VerifyCase& test, const std::vector<Trial>& trials) {

    return static_cast<int>(std::ranges::count_if(trials, [&](const Trial& trial) {
        if (test.step.operation == "crop" && !test.step.values.empty() &&
            (trial.shape.width < 8 || trial.shape.height < 2)) {
            return false;
        }
        if (trial.workGroup != WorkGroup::driver() || test.step.variant == autoVariant ||
            test.step.operation == "resize") {
            return true;
        }
        Step step = withNoiseImages({test.step}, trial.shape).front();
        const auto needsGroups = [](const Launch& launch) {
            return launch.groupMakesItem && !launch.hasOwnGroup;
        };
        const bool hasOtherKernel =
            step.variant == "vector" ||
            (step.variant == "rows" && std::set<std::string>{"erode", "dilate"}.contains(step.operation));
        return hasOtherKernel ||
               std::ranges::none_of(planStep(step, trial.shape, testDevice()).launches, needsGroups);
    }));
}

} // namespace

class MatrixTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        runner_.driverCheck().allowNamedVariants();
        qInfo("%s", testDevice().name.c_str());
        CHECK_CONTAINS(toQString(testDevice().name), qEnvironmentVariable("GRIDLENS_EXPECT_DEVICE"));
    }

    void onlyOneVariantRefusesAFormat() {
        std::map<std::string, std::size_t> formats;
        for (const VerifyCase& test : verifyCases()) {
            formats[test.step.operation + ":" + test.step.variant] += test.step.values.empty() ? 1 : 0;
        }
        std::erase_if(formats, [](const auto& each) { return each.second == allPixelFormats.size(); });
        QVERIFY(formats == (decltype(formats){{"levels:table", 3}}));
    }

    void wholeRatiosAgreeWithTheReference() {
        int ratio = 2;
        for (const PixelFormat& format : allPixelFormats) {
            const VerifyCase test{{"resize", {{"filter", "area"}, {"width", 13.0}}}, format};
            const ImageShape shape{13 * ratio, 5 * ratio, 2, format};
            ratio = ratio % 7 + 2;
            QCOMPARE(planStep(test.step, shape, testDevice()).launches.front().kernel.name, "resize_whole");
            const CaseOutcome outcome = runCase(runner_, test, {{shape, {}}}, TransferMode::Auto);
            QVERIFY2(outcome.runs == 1 && outcome.agreement.agrees(), format.name().c_str());
        }
    }

    void agreesWithTheReference_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            // "auto" only picks one of the other kernels.
            const VerifyCase& test = cases_[i];
            const bool isTooSlow =
                hasManyBins(test) && (test.format.channels > 1 || test.step.variant != "vector");
            // The full run compiles for each work-group size, so it takes each variant with its defaults
            // only.
            const bool isFurther = qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS") &&
                                   (!test.step.values.empty() || test.step.variant == autoVariant);
            if (isChosen(test) && !isFurther &&
                (!isSimulated() || (test.step.variant != autoVariant && !isTooSlow))) {
                QTest::addRow("%s %s", stepText(cases_[i].step).c_str(), cases_[i].format.name().c_str())
                    << i;
            }
        }
    }

    void agreesWithTheReference() {
        QFETCH(std::size_t, index);
        const VerifyCase& test = cases_[index];
        const std::vector<Trial> trials = trialsFor(test);
        QVERIFY2(std::ranges::any_of(trials, hasRowsAndColumns), "One row or column hides wrong indices.");
        const CaseOutcome outcome = runCase(runner_, test, trials);
        QVERIFY2(outcome.failure.empty(), outcome.failure.english().c_str());
        QVERIFY2(outcome.agreement.agrees(), outcome.agreement.firstWrong.english().c_str());
        QCOMPARE(outcome.runs, runsExpected(test, trials));
    }

    void agreesAcrossTiles_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("format");
        const auto add = [](const char* step, const QStringList& formats) {
            for (const QString& format : isSimulated() ? formats.first(1) : formats) {
                QTest::addRow("%s %s", step, qPrintable(format)) << step << format;
            }
        };
        const QStringList integers{"gray8", "rgb8", "rgba8", "gray16", "rgb16", "rgba16"};
        for (const char* step :
             {"flip-h:variant=rows", "flip-hv:variant=rows", "transpose:variant=rows",
              "transpose:variant=local", "linear:variant=rows", "linear:variant=rows,radius=64",
              "linear:variant=vector,radius=64,wg=driver"}) {
            add(step, {"gray8", "rgb8"});
        }
        add("linear:variant=vector,radius=7", integers);
        add("linear:variant=vector,radius=64", integers);
        add("linear:variant=vector,radius=61,alpha=separate,wg=40x3", {"rgba8", "rgba16"});
        add("linear:variant=local,radius=27", {"gray32f", "rgb32f"});
        add("linear:variant=local,radius=64,wg=7x3", {"gray32f", "rgb8", "rgba16", "rgba32f"});
        add("convert:variant=rows,to=rgb16", {"gray8", "rgb8", "rgba32f"});
        add("convolve:variant=rows", {"gray8", "rgb16", "rgba32f"});
        add("convolve:variant=local", {"gray8", "rgb8", "rgba32f"});
        add("convolve:variant=local,wg=7x3,matrix=1 2 3 4 5 6 7;7 1 6 2 5 3 4;0 0 9 0 0 0 1",
            {"rgb8", "rgba16"});
        add("gaussian:variant=local,sigma=0.6", {"gray8", "rgb8", "rgba32f"});
        if (!isSimulated()) {
            add("gaussian:variant=local,sigma=20", {"gray32f", "rgb16", "rgba8"});
            add("gaussian:variant=rows,sigma=20", {"rgb8", "rgba32f"});
            add("gaussian:variant=vector,sigma=20", {"gray16"});
            add("gaussian:variant=unrolled,sigma=4", {"rgb8"});
            add("gaussian:variant=unrolled,sigma=9", {"gray8"});
            add("levels:variant=table,gamma=2", {"rgba8"});
            add("unsharp:variant=unrolled", {"rgba16"});
            for (const char* step : {"erode:variant=local,radius=64", "dilate:variant=local,radius=21,wg=7x3",
                                     "erode:variant=rows,radius=64"}) {
                add(step, {"rgb8", "rgba32f"});
            }
            for (const char* step :
                 {"sobel:variant=local", "median:variant=rows", "median:variant=local,radius=4",
                  "bilateral:variant=rows,sigma=0.5", "equalize:variant=vector",
                  "resize:variant=local,width=1999,height=50", "resize:variant=rows,width=3,height=3"}) {
                add(step, {"rgb8"});
            }
        }
        add("gaussian:variant=rows,sigma=0.3", {"gray8"});
    }

    /// Wide and tall enough for several tiles, strips and runs of every kernel, with windows that cross them.
    void agreesAcrossTiles() {
        QFETCH(QString, step);
        QFETCH(QString, format);
        const VerifyCase test{parseStep(step.toStdString()), parsePixelFormat(format.toStdString())};
        const auto trial = [&](int width, int height, int depth) {
            return Trial{{width, height, depth, test.format}, test.step.workGroup};
        };
        const std::vector<Trial> trials =
            isSimulated() ? std::vector{trial(1027, 2, 1), trial(5, 66, 1)}
                          : std::vector{trial(8301, 3, 2), trial(5, 1100, 2), trial(4201, 135, 1)};
        const CaseOutcome outcome = runCase(runner_, test, trials);
        QVERIFY2(outcome.agreement.agrees(), outcome.agreement.firstWrong.english().c_str());
        QCOMPARE(outcome.runs, std::ssize(trials));
    }

    /// Noise keeps sums near half their range, where no narrow sum overflows and few means are near a tie.
    void agreesOnTheLargestSumsAndEveryRemainder() {
        if (isSimulated()) {
            QSKIP("Too slow for the simulator.");
        }
        for (const char* format : {"gray8", "rgba8", "gray16", "rgba16"}) {
            // White but for a growing share of samples that are 1 less.
            HostImage input = noise(QString("700x140:") + format);
            const ImageShape shape = input.shape();
            withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
                for (int y = 0; y < shape.height; ++y) {
                    auto* row = input.writableRow<Sample>(y);
                    for (int i = 0; i < shape.width * shape.format.channels; ++i) {
                        const int x = i / shape.format.channels;
                        const bool less = row[i] / shape.format.white() * 400 < x - 150;
                        row[i] = static_cast<Sample>(shape.format.white() - (less ? 1 : 0));
                    }
                }
            });
            for (const QString values :
                 {"radius=1", "radius=64", "radius=1,alpha=separate", "radius=64,alpha=separate"}) {
                for (const char* variant : {"vector", "rows", "local"}) {
                    const Request request{input, stepsFrom("linear:" + values + ",variant=" + variant)};
                    QVERIFY2(identical(runner_.preview(request, {}).output, referenceOf(request)),
                             qPrintable(values + " " + variant + " " + format));
                }
            }
        }
    }

private:
    std::vector<VerifyCase> cases_ = verifyCases();
    DeviceRunner runner_{testDevice(), {.cacheFolder = {}}};
};

GRIDLENS_SUITE(MatrixTest, NoApplication)
#include "matrix_test.moc"
