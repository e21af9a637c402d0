#include "gpu/in_process/device_runner.hpp"
#include "gpu/measure/estimate.hpp"
#include "gpu/measure/turns.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// The copies and launches of a run, in order, as C and K.
QString copiesAndKernels(const Report& report) {
    QString order;
    for (const HostCall& call : report.hostCalls) {
        order += std::string_view(call.name) == "clEnqueueCopyBuffer" ? "C" : "";
        order += std::string_view(call.name) == "clEnqueueNDRangeKernel" ? "K" : "";
    }
    return order;
}

} // namespace

class TurnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void driftFallsOnAllAlike() {
        double slowness = 1;
        const auto entrant = [&](double time) {
            return [&slowness, time] { return time * (slowness += 0.01); };
        };
        const std::vector<Timing> times =
            timeInTurns({entrant(3e6), entrant(3e6), entrant(6e6)}, {.count = 60});
        QCOMPARE(times[0].repeats, 60);
        QVERIFY(slowness > 2.5);
        QVERIFY(std::abs(times[1].median / times[0].median - 1) < 0.05);
        QVERIFY(std::abs(times[2].median / times[0].median - 2) < 0.1);
    }

    void theWarmUpOnlyCountsWhenItTakesTheBudget() {
        int laps = 0;
        const TimedRun slowAtFirst = [&] { return ++laps == 1 ? 9e8 : 3e6; };
        QCOMPARE(timeInTurns({slowAtFirst}, {.count = 1})[0].median, 3e6);
        laps = 0;
        QCOMPARE(timeInTurns({slowAtFirst}, {.budgetNs = 1e8})[0].median, 9e8);
        QCOMPARE(laps, 1);
    }

    void oneThatRetiresLeavesTheOthers() {
        int laps = 0;
        const std::vector<Timing> times =
            timeInTurns({[&] { return ++laps < 5 ? std::optional(1.0) : std::nullopt; }, [] { return 2.0; }},
                        {.count = 9});
        QCOMPARE(laps, 5);
        QCOMPARE(times[0].repeats, 0);
        QCOMPARE(times[1].repeats, 9);
    }

    void hopelessWorkIsNotRunWhole() {
        Engine engine(testDevice());
        const Request request{noise("500x400:gray8"), stepsFrom("linear:radius=64,variant=naive")};
        QVERIFY(estimateTime(engine, request, 0) > 0);
        // A launch of one group shows what the output buffer holds: its last row was never written.
        Job look{request.input, planSteps(request.steps, request.input.shape(), engine.device())};
        Launch& launch = look.plans[0].launches[0];
        launch.grid = *launch.local;
        const HostImage output = engine.run(look).output;
        const HostImage expected = referenceOf(request);
        QVERIFY(identical(crop(output, {0, 0, 0, 8, 1}), crop(expected, {0, 0, 0, 8, 1})));
        QVERIFY(!identical(crop(output, {0, 399, 0, 8, 1}), crop(expected, {0, 399, 0, 8, 1})));
    }

    void aColdRunCopiesJustBeforeItsFirstKernel_data() {
        QTest::addColumn<QString>("warm");
        QTest::addColumn<QString>("cold");
        QTest::newRow("flip-h") << "K" << "CK";
        QTest::newRow("flip-h flip-v") << "K" << "CK";
        QTest::newRow("transpose flip-v") << "KK" << "CKK";
        QTest::newRow("gain:variant=in-place") << "CK" << "CCK";
    }

    void aColdRunCopiesJustBeforeItsFirstKernel() {
        DeviceRunner runner(testDevice());
        Request request{noise("61x47:rgb8"), stepsFrom(QTest::currentDataTag())};
        runner.preview(request, {});
        const Report warm = runner.preview(request, {});
        QTEST(copiesAndKernels(warm), "warm");
        request.options.coldCache = true;
        const Report cold = runner.measure(request, 1, {});
        QTEST(copiesAndKernels(runner.preview(request, {})), "cold");
        QVERIFY(identical(cold.output, referenceOf(request)));
        QCOMPARE(runner.preview(request, {}).commands.size(), warm.commands.size()); // the copy is not timed
    }

    void theColdFloorIsMeasuredApart() {
        DeviceRunner runner(testDevice());
        Request request{noise("61x47:rgb8")};
        runner.floor(request, {});
        faulty::reset();
        runner.floor(request, {});
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 0);
        request.options.coldCache = true;
        QVERIFY(runner.floor(request, {}) > 0);
        QVERIFY(faulty::callCount("clEnqueueNDRangeKernel") > 0);
        QCOMPARE(faulty::callCount("clCreateBuffer"), 2); // the two of the untimed copy
    }
};

GRIDLENS_SUITE(TurnsTest, NoApplication)
#include "turns_test.moc"
