#include "app/io/images/step_images.hpp"
#include "gpu/helper/kernel_check.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/devices.hpp"
#include "tests/helper/helper_processes.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <thread>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Faulty kernels are never given to a GPU, which may drive a screen.
DeviceInfo cpuDevice() {
    return chooseDevice(findDevices(), "cpu");
}

Step example(const QString& name) {
    return withOpenedImages({{"kernel", {{"file", EXAMPLES_PATH "/" + name.toStdString() + ".cl"}}}}).front();
}

} // namespace

class UserKernelTest : public QObject {
    Q_OBJECT

private:
    bool works() {
        return samplesOf(runner_.preview({gray_, {faultyKernel(None)}}, {}).output) ==
               expectedOf("invert", gray_);
    }

    QTemporaryDir folder_;
    HostImage gray_ = noise("37x21:gray8");
    std::shared_ptr<Winners> winners_ =
        std::make_shared<Winners>(folder_.filePath("fastest.txt").toStdString());
    std::unique_ptr<Runner> router_ = makeRunner(cpuDevice(), winners_);
    Runner& runner_ = *router_;

private Q_SLOTS:
    void aBuildErrorNamesItsLine() {
        const Step step = fromText(head + std::string(")\n{   dst[0] = one;\n    dst[1] = two;\n}"));
        for (const char* shape : {"9x9:gray8", "9x9x2:gray8"}) {
            try {
                runner_.preview({noise(shape), {step}}, {});
                QFAIL("It was built.");
            } catch (const Error& error) {
                QCOMPARE(error.kind(), ErrorKind::Build);
                CHECK_CONTAINS(QString(error.what()),
                               "Line 2 of kernel.cl: use of undeclared identifier 'one'");
                QCOMPARE(linesOf(problemsIn(error.buildLog())), (QList{2, 3}));
                QCOMPARE(problemsIn(error.buildLog()).at(0).column, 14);
            }
        }
    }

    void examplesMakeWhatTheySay_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shape");
        const QStringList names{"invert", "threshold", "sobel", "median"};
        for (int i = 0; i < std::ssize(allPixelFormats); ++i) {
            const QString format = toQString(allPixelFormats.at(i).name());
            for (const QString& name :
                 qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS") ? names : QStringList{names[i % 4]}) {
                QTest::newRow(qPrintable(name + " " + format)) << name << "37x21:" + format;
            }
        }
        QTest::newRow("a stack") << "median" << "19x11x3:rgb16";
    }

    void examplesMakeWhatTheySay() {
        QFETCH(QString, name);
        QFETCH(QString, shape);
        const HostImage input = noise(shape);
        Step step = example(name);
        step.workGroup = WorkGroup::fixed(7, 3, input.shape().depth > 1 ? 2 : 1);
        double tolerance = input.shape().format.isFloat() ? 1e-6 : 0;
        if (name == "sobel") {
            step.values["strength"] = 0.25;
            tolerance = input.shape().format.isFloat() ? 1e-6 : 0.51;
        }
        const Samples made = samplesOf(runner_.preview({input, {step}, {.poison = true}}, {}).output);
        QVERIFY(std::ranges::equal(made, expectedOf(name, input),
                                   [&](double a, double b) { return std::abs(a - b) <= tolerance; }));
    }

    void thisProcessRefusesAUsersKernel() {
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable,
                               [&] { DeviceRunner(cpuDevice()).preview({gray_, {faultyKernel(None)}}, {}); }),
                       "only in the helper process");
    }

    void aFaultIsAMessageAndTheNextRunWorks_data() {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("says");
        QTest::newRow("no guard") << int{Unguarded}
                                  << "With work-groups of 8 × 8, some work-items lie beyond";
        QTest::newRow("one sample before") << int{Before} << "before its first pixel";
        QTest::newRow("one sample beyond") << int{Beyond} << "beyond its last pixel";
        QTest::newRow("far away") << int{Crash} << "Your kernel crashed";
        QTest::newRow("endless") << int{Endless} << "time limit of 0.5 s";
    }

    void aFaultIsAMessageAndTheNextRunWorks() {
        QFETCH(int, fault);
        QFETCH(QString, says);
        Request request{gray_, {{"flip-h"}, faultyKernel(static_cast<Fault>(fault))}};
        request.options.timeLimit = fault == Endless ? 0.5 : 100;
        CHECK_CONTAINS(errorOf(ErrorKind::Kernel, [&] { runner_.measure(request, 1, {}); }), says);
        QVERIFY(helpersOf(QCoreApplication::applicationPid()).isEmpty());
        QVERIFY(works());
    }

    void cancelEndsAnEndlessLoop() {
        QVERIFY(works());
        std::stop_source source;
        const std::jthread later([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            source.request_stop();
        });
        Request request{noise("37x21:gray8"), {faultyKernel(Endless)}};
        request.options.timeLimit = 1000;
        QCOMPARE(errorOf(ErrorKind::Cancelled, [&] { runner_.preview(request, {source.get_token()}); }),
                 "Cancelled.");
        QVERIFY(works());
    }

    void oneHelperServesUntilItIsKilled() {
        QVERIFY(works());
        const QStringList helpers = helpersOf(QCoreApplication::applicationPid());
        QCOMPARE(helpers.size(), 1);
        QVERIFY(works());
        QCOMPARE(helpersOf(QCoreApplication::applicationPid()), helpers);
        kill(helpers[0].toInt(), SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(hasEnded(helpers[0]) && QDir("/proc/" + helpers[0] + "/task").count() <= 3,
                                 patience);
        QVERIFY(works());
    }

    void aPipelineRunsWholeInTheHelper() {
        HostImage input = noise("37x21:gray8");
        const Step add{"add", {{"image", NamedImage{"second", noise("21x37:gray8")}}}};
        Request request{input, {{"transpose", {}, "naive"}, faultyKernel(None), add}};
        const auto expected = [&] {
            const HostImage turned = computeReference(request.steps[0], input);
            return computeReference(add, imageFrom("21x37:gray8", expectedOf("invert", turned)));
        };
        for (const TransferMode mode : allTransferModes) {
            request.options.transfer = mode;
            request.options.roundTrips = mode == TransferMode::Mapped;
            input.writableRow<std::uint8_t>(3)[5] += 40; // the helper's copy is then out of date
            const Report report = runner_.measure(request, 3, {});
            QVERIFY(identical(report.output, expected()));
            QCOMPARE(report.kernel.repeats, 3);
            QVERIFY(report.steps.at(0).plan.launches.at(0).accesses != nullptr);
            QCOMPARE(report.steps.at(1).plan.launches.at(0).grid, (Size3{24, 40, 1}));
        }
        QVERIFY(runner_.floor(request, {}) > 0);
    }

    void isStudiedLikeAnyStep() {
        const Request request{gray_, {faultyKernel(None)}};
        int partials = 0;
        const Sweep sweep =
            runner_.sweep(request, {WorkGroup::fixed(7, 3)}, {}, [&](const Sweep&) { ++partials; });
        QVERIFY(sweep.best() != nullptr && sweep.cells.back().added && partials > 0);

        const std::vector<RunResult> runs =
            runner_.compare({{"mine", request},
                             {"built in", {gray_, {{"flip-h"}}}},
                             {"broken", {gray_, {fromText(head + std::string(") { ? }"))}}},
                             hostContender(request)},
                            {}, {});
        QCOMPARE(runs.size(), 4U);
        QVERIFY(runs[0].kernel.median > 0 && runs[1].kernel.median > 0);
        QVERIFY(runs[2].state == ResultState::Unavailable && runs[3].state == ResultState::Unavailable);

        const SizeSeries series = runner_.sizeSeries(request, {}, {});
        QVERIFY(series.points.at(0).kernel.repeats > 0 && series.points.at(0).host.repeats == 0);
        QCOMPARE(std::ranges::count(runner_.runFromCold(request, {}), "clCreateContext", &HostCall::name), 1);
        QVERIFY(!runner_.programBinaries(request, {}).at(0).bytes.empty());
    }

    void aSweepFindsAMissingGuardThatOneSizeHides() {
        const Request request{noise("64x64:gray8"), {faultyKernel(Unguarded)}};
        runner_.preview(request, {});
        CHECK_CONTAINS(errorOf(ErrorKind::Kernel, [&] { runner_.sweep(request, {}, {}, {}); }),
                       "beyond the edge");
    }

    void aWinnerHoldsForItsText() {
        Request request{gray_, {fromText(faultyText())}};
        const Tuning tuning = runner_.tune(request, {});
        QVERIFY(tuning.notSaved.empty());
        QCOMPARE(*runner_.preview(request, {}).steps.at(0).plan.launches.at(0).local,
                 tuning.winner().workGroup.size);
        Step winner = request.steps[0];
        winner.variant = "naive";
        winner.workGroup = WorkGroup::fixed(5, 2);
        winners_->remember(winner, gray_.shape(), runner_.device());
        QCOMPARE(*runner_.preview(request, {}).steps.at(0).plan.launches.at(0).local, winner.workGroup.size);
        request.steps = {fromText(faultyText() + "\n")};
        QVERIFY(runner_.resolve(request, {}) == request.steps);
    }

    void oclgrindPointsAtTheLine() {
        if (!hasOclgrind()) {
            QSKIP("Oclgrind is not installed.");
        }
        const HostImage input = noise("200x100:gray8");
        const auto checkKernel = [&](const Request& request) {
            return checkKernels(runner_, request).back();
        };
        const std::vector<SourceProblem> race = checkKernel({input, {example("race")}});
        const QStringList lines = toQString(valueText(example("race").values.at(sourceKey))).split('\n');
        QCOMPARE(race.size(), 2U);
        CHECK_CONTAINS(lines.at(race[0].line - 1), "dst[pixel - pitch + c]");
        CHECK_CONTAINS(lines.at(race[1].line - 1), "dst[pixel + c] =");
        CHECK_CONTAINS(toQString(race[0].message), "A race with line " + QString::number(race[1].line));

        QVERIFY(linesOf(checkKernel({input, {faultyKernel(Unguarded)}})).contains(11));
        const std::vector<SourceProblem> stray =
            checkKernel({input, {{"convert", {{"to", "gray16"}}}, faultyKernel(Beyond)}});
        QCOMPARE(linesOf(stray), QList{6});
        CHECK_CONTAINS(toQString(stray[0].message), "stray write");
        const Step barrier = fromText(
            head +
            std::string(") {\n if (get_global_id(0) >= width) return;\n barrier(CLK_LOCAL_MEM_FENCE);\n}"));
        CHECK_CONTAINS(toQString(checkKernel({input, {barrier}}).at(0).message), "barrier");
        for (const auto& ofStep : checkKernels(
                 runner_,
                 {input, {example("invert"), example("threshold"), example("sobel"), example("median")}})) {
            QVERIFY(ofStep.empty());
        }
    }
};

GRIDLENS_SUITE(UserKernelTest, QCoreApplication)
#include "user_kernel_test.moc"
