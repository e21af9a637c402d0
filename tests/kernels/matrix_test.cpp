// Every operation × variant × format against the CPU reference.
#include "gpu/analysis/device_runner.hpp"
#include "gpu/analysis/verify.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/support/engine_checks.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

bool isSimulated() {
    return testDevice().platform == "Oclgrind";
}

std::vector<Trial> trialsFor(const VerifyCase& test) {
    if (qEnvironmentVariableIsSet("GRIDLENS_FULL_MATRIX")) {
        return awkwardTrials(test, testDevice(), 400);
    }
    if (!isSimulated()) {
        return awkwardTrials(test, testDevice(), 120);
    }
    // The simulator makes about 100,000 reads a second, and naive linear reads its whole window.
    std::vector<Trial> trials = awkwardTrials(test, testDevice(), 32);
    const auto radius = test.step.values.find("radius");
    const double side = test.step.variant == "naive" && radius != test.step.values.end()
                            ? 2 * std::get<double>(radius->second) + 1
                            : 1;
    std::erase_if(trials, [&](const Trial& trial) {
        return side * side * trial.shape.width * trial.shape.height * trial.shape.depth > 4000;
    });
    return trials;
}

} // namespace

class MatrixTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qInfo("%s", testDevice().name.c_str());
        CHECK_CONTAINS(toQString(testDevice().name), qEnvironmentVariable("GRIDLENS_EXPECT_DEVICE"));
    }

    void agreesWithTheReference_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            // "auto" only picks one of the other kernels.
            if (!isSimulated() || cases_[i].step.variant != autoVariant) {
                QTest::addRow("%s %s", stepText(cases_[i].step).c_str(), cases_[i].format.name().c_str())
                    << i;
            }
        }
    }

    void agreesWithTheReference() {
        QFETCH(std::size_t, index);
        const VerifyCase& test = cases_[index];
        const CaseOutcome outcome = runCase(runner_, testDevice(), test, trialsFor(test));
        QVERIFY2(outcome.agreement.agrees(), outcome.agreement.firstWrong.english().c_str());
        const bool changesTypeInPlace = test.step.variant == "in-place" && test.step.values.contains("type");
        QCOMPARE(outcome.runs == 0, changesTypeInPlace);
    }

    /// Wide and tall enough for several tiles, strips and runs of every kernel, with windows that cross them.
    void agreesAcrossTiles() {
        const int width = isSimulated() ? 1027 : 2101;
        const int height = isSimulated() ? 66 : 135;
        for (const char* step : {"flip-h:variant=rows", "flip-hv:variant=rows", "linear:variant=rows",
                                 "linear:variant=rows,radius=64", "linear:variant=vector,radius=64"}) {
            const PixelFormat format{isSimulated() ? 1 : 3, SampleType::U8};
            const CaseOutcome outcome = runCase(runner_, testDevice(), {parseStep(step), format},
                                                {{{width, 3, 2, format}},
                                                 {{5, height, 2, format}},
                                                 {{width, isSimulated() ? 1 : height, 2, format}}});
            QVERIFY2(outcome.agreement.exact() && outcome.runs == 3, step);
        }
    }

private:
    std::vector<VerifyCase> cases_ = verifyCases();
    DeviceRunner runner_{testDevice(), {.cacheFolder = {}}};
};

QTEST_APPLESS_MAIN(MatrixTest)
#include "matrix_test.moc"
