#include "gpu/explain/device_words.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "gpu/measure/compare.hpp"
#include "gpu/measure/device_profile.hpp"
#include "gpu/measure/size_series.hpp"
#include "gpu/measure/sweep.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/samples/noise.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <algorithm>

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Script = std::function<double(const WorkGroup&)>;

Sweep scriptedSweep(const Script& script, double budgetNs = 1e12, const Progress& progress = {},
                    const Partial<Sweep>& partial = {}) {
    Sweep sweep{.cells = sweepCells({.maxWorkGroup = 8, .maxWorkItems = {8, 4, 4}}, false, {})};
    measureCells(sweep,
                 {.estimateNs = [&](const WorkGroup& group, double) { return script(group); },
                  .runNs = script,
                  .usualNs = 5e6,
                  .budgetNs = budgetNs},
                 progress, partial);
    return sweep;
}

const SweepCell& cellOf(const Sweep& sweep, const char* size) {
    return sweep.cells.at(std::ranges::find(sweep.cells, WorkGroup::parse(size), &SweepCell::workGroup) -
                          sweep.cells.begin());
}

QString textOf(const std::vector<WorkGroup>& groups) {
    QStringList texts;
    for (const WorkGroup& group : groups) {
        texts << toQString(group.text());
    }
    return texts.join(' ');
}

QString textOf(const std::vector<Message>& messages) {
    QString text;
    for (const Message& message : messages) {
        text += toQString(message);
    }
    return text;
}

SizeSeries seriesOf(const std::vector<double>& hostOverDevice) {
    SizeSeries series;
    for (const double ratio : hostOverDevice) {
        const int side = 10 << series.points.size();
        series.points.push_back({{side, side}, {}, Timing::of({1000}), Timing::of({1000 * ratio})});
    }
    return series;
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private:
    DeviceRunner runner_{testDevice()};
    Request request_{
        .input = noise("67x31:rgb8"), .steps = stepsFrom("flip-h:variant=naive"), .inputName = "a.png"};

private Q_SLOTS:
    void cleanup() { faulty::reset(); }

    void aTimingKeepsItsSamplesInOrder() {
        const std::vector<double> samples{9, 1, 8, 2, 7, 3, 6, 4, 5};
        const Timing time = Timing::of(samples);
        QCOMPARE(time.samples, samples);
        QCOMPARE((QList{time.low, time.median, time.high}), (QList{2.0, 5.0, 8.0}));
    }

    void timingNotesNeedACause() {
        const Timing calm = Timing::of({100e3, 101e3, 99e3, 100e3, 900e3, 100e3, 102e3, 98e3});
        QCOMPARE(textOf(notesOnTiming(calm, 1000)), "");
        CHECK_CONTAINS(textOf(notesOnTiming(calm, 10'000)), "resolution of 10.0 µs");
        const Timing wild = Timing::of({80e3, 90e3, 100e3, 110e3, 120e3, 130e3, 140e3, 150e3});
        CHECK_CONTAINS(textOf(notesOnTiming(wild, 1)), "from 100 µs to 130 µs");

        DeviceInfo coarse = testDevice();
        coarse.timerResolutionNs = 1'000'000'000;
        CHECK_CONTAINS(textOf(DeviceRunner(coarse).measure(request_, 1, {}).notes()), "resolution of 1.00 s");
    }

    void likeForLikeGoesByContentAndValues() {
        const auto conditions = [&](const HostImage& image, const char* name, const char* steps) {
            return conditionsOf({.input = image, .steps = stepsFrom(steps), .inputName = name}, testDevice());
        };
        const HostImage one = makeNoise({3000, 2000}, 1);
        const HostImage other = makeNoise({3000, 2000}, 2);
        const Conditions first = conditions(one, "a.png", "linear");
        QVERIFY(likeForLike(first, conditions(one, "b.png", "linear:radius=1,variant=naive,wg=8")));
        QVERIFY(!likeForLike(first, conditions(other, "a.png", "linear")));
        QVERIFY(!likeForLike(first, conditions(one, "a.png", "linear:radius=2")));
        QVERIFY(!likeForLike(first, conditions(one, "a.png", "linear copy")));
        const Conditions card = conditions(one, "sample:card", "copy");
        QVERIFY(likeForLike(card, conditions(other, "sample:card:3000x2000", "copy")));
        QVERIFY(!likeForLike(card, conditions(noise("67x31:rgb8"), "sample:card:67x31", "copy")));
        QVERIFY(!likeForLike(card, conditions(one, "sample:noise", "copy")));
        QVERIFY(!likeForLike({}, {}));
    }

    void theBreakEvenIsTheLastCrossing() {
        QCOMPARE(seriesOf({0.1, 0.5, 2, 8}).breakEvenPixels(), 800);
        QCOMPARE(seriesOf({3, 0.5, 2, 0}).breakEvenPixels(), 800);
        QCOMPARE(seriesOf({2, 3}).breakEvenPixels(), 100);
        QVERIFY(!seriesOf({2, 3, 0.9}).breakEvenPixels());
    }

    void cellsCoverThePowersOfTwoAndWhatIsAdded() {
        const std::vector added{WorkGroup::fixed(3, 2), WorkGroup::fixed(16, 2), WorkGroup::fixed(3, 2),
                                WorkGroup{}};
        const std::vector<SweepCell> map = sweepCells(paperGpu(), false, added);
        QCOMPARE(map.size(), 11 * 11 + 1);
        QVERIFY(map.back().added && map.back().workGroup == added[0]);
        const std::vector<SweepCell> line = sweepCells(paperGpu(), true, added);
        QCOMPARE(line.size(), 11 + 1);
        QVERIFY(line.back().workGroup == WorkGroup::fixed(6));
    }

    void aSweepDropsTiesAndExplains() {
        const std::map<std::string, double> times{
            {"1x1", 90e6}, {"8x1", 1e6}, {"4x2", 1.015e6}, {"2x4", 1.03e6}, {"driver", 1.001e6}};
        std::map<std::string, int> laps;
        const Sweep sweep = scriptedSweep([&](const WorkGroup& group) {
            if (const int lap = ++laps[group.text()]; group.text() == "2x2" && lap > 5) {
                throw Error(ErrorKind::Unavailable, Message("refused late"));
            }
            checkGroupSize(group.size, {.maxWorkGroup = 8, .maxWorkItems = {8, 4, 4}});
            const double other = group.text() == "2x1" ? 4e6 : 2e6;
            return times.contains(group.text()) ? times.at(group.text()) : other;
        });
        QCOMPARE(textOf(sweep.tied()), "8x1 4x2");
        QVERIFY(sweep.isTied(sweep.driver));
        QCOMPARE(sweep.best()->kernel.samples.size(), 21);
        QCOMPARE(cellOf(sweep, "1x1").state, ResultState::Dropped);
        QCOMPARE(cellOf(sweep, "1x1").kernel.median, 90e6);
        QCOMPARE(laps["1x1"], 1);
        QCOMPARE(cellOf(sweep, "2x1").state, ResultState::Dropped); // hopeless only by a later cell
        CHECK_CONTAINS(toQString(cellOf(sweep, "8x2").reason), "at most 8");
        QCOMPARE(cellOf(sweep, "2x2").state, ResultState::Unavailable);
    }

    void neitherDriftNorAPauseChoosesTheWinner() {
        double slowness = 1;
        bool paused = false;
        const Sweep sweep = scriptedSweep([&](const WorkGroup& group) {
            const bool fastest = group.text() == "8x4";
            const double pause = fastest && !std::exchange(paused, true) ? 5 : 1;
            return (fastest ? 4.5e6 : 5e6) * pause * (slowness += 0.0005);
        });
        QVERIFY(slowness > 1.3);
        QVERIFY(sweep.best() == &cellOf(sweep, "8x4"));
    }

    void aSmallBudgetGoesToTheFastest() {
        const Sweep sweep = scriptedSweep(
            [](const WorkGroup& group) { return 5e6 + 1e5 * static_cast<double>(product(group.size)); }, 1);
        QCOMPARE(std::ranges::count(sweep.cells, ResultState::Measured, &SweepCell::state), 5);
        QVERIFY(sweep.best() == &cellOf(sweep, "1x1") && sweep.best()->kernel.hasInterval());
    }

    void aSweepShowsItsMapAtOnceAndStops() {
        std::stop_source stop;
        Sweep shown;
        int laps = 0;
        const Script script = [&](const WorkGroup&) { return ++laps; };
        const Partial<Sweep> partial = [&](const Sweep& sweep) {
            shown = sweep;
            stop.request_stop();
        };
        QCOMPARE(
            errorOf(ErrorKind::Cancelled, [&] { scriptedSweep(script, 1e9, {stop.get_token()}, partial); }),
            "Cancelled.");
        QCOMPARE(std::ranges::count(shown.cells, ResultState::Waiting, &SweepCell::state), 12);
        QCOMPARE(laps, 0);
    }

    void hopelessWorkIsRefusedOrDropped() {
        const Request slow{noise("2000x1500:rgba32f"), stepsFrom("linear:radius=64,variant=naive")};
        const std::vector<RunResult> runs = compareRuns(
            runner_.engine(), {{"naive", slow}, hostContender(slow)},
            [](const Request& request) { return CheckedSteps{request.steps}; }, {}, {}, 1e6);
        for (const RunResult& run : runs) {
            QCOMPARE(run.state, ResultState::Dropped);
            QVERIFY(run.kernel.median > 1e6 && run.kernel.samples.empty());
        }
        QCOMPARE(runs[0].conditions.ran[0].variant, "naive");
        if (testDevice().type == DeviceType::Cpu) {
            CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner_.sweep(slow, {}, {}, {}); }),
                           "too slow");
        }
    }

    void comparesModesKernelsAndTheHost() {
        std::vector<Contender> contenders = allTransfers(request_);
        contenders.push_back(hostContender(request_));
        contenders.push_back({"impossible", request_});
        contenders.back().request.steps[0].workGroup = WorkGroup::fixed(2000, 2000);
        std::vector<std::vector<RunResult>> shown;
        const std::vector<RunResult> runs =
            runner_.compare(contenders, {}, [&](const auto& partial) { shown.push_back(partial); });
        QCOMPARE(shown.at(0).at(5).state, ResultState::Waiting);
        for (std::size_t i = 0; i < 4; ++i) {
            const RunResult& run = runs.at(i);
            QCOMPARE(transferModeName(run.conditions.transfer), run.label);
            QCOMPARE(run.conditions.ran[0].workGroup.mode, WorkGroup::Mode::Fixed);
            QCOMPARE(run.bytes, 2 * 67 * 31 * 3);
            QVERIFY(run.kernel.samples.size() >= 3 && run.floorNs > 0);
            QCOMPARE(run.commands.size(), 3);
            QCOMPARE(run.commands[0].queued, 0);
            QVERIFY(likeForLike(run.conditions, runs[4].conditions));
        }
        QVERIFY(runs[4].onHost && runs[4].kernel.median > 0 && runs[4].uploadNs == 0);
        CHECK_CONTAINS(toQString(runs[5].reason), "at most");
        QCOMPARE(allKernels(request_).at(1).request.steps[0].variant, "flat");
    }

    void aChangeOfClockStartsAgain() {
        DeviceRunner runner(testDevice());
        const Progress spoil{
            .observer = [](double share) { faulty::distortEventTimes(share > 0.6 ? "zero" : ""); }};
        const RunResult run = runner.compare({{"one", request_}}, spoil, {}).at(0);
        QCOMPARE(run.conditions.clock, ClockSource::Host);
        CHECK_CONTAINS(textOf(run.conditions.notes), "host clock");
    }

    void measuresSizesAndTheDevice() {
        const SizeSeries series = measureSizes(runner_.engine(), request_, request_.steps, {}, {}, 32);
        QCOMPARE(series.points.size(), 2);
        QVERIFY((series.points[1].shape == ImageShape{32, 32}));
        for (const SizePoint& point : series.points) {
            QVERIFY(std::min({point.kernel.median, point.roundTrip.median, point.host.median}) > 0);
        }
        const DeviceProfile profile = measureProfile(runner_.engine(), TransferMode::Auto, {}, {}, 1 << 20);
        QCOMPARE(profile.bytes, 1 << 20);
        QCOMPARE(describeSpeeds(profile).facts.size(), 4);
    }

    void describesADevice() {
        DeviceInfo device = paperGpu();
        device.extensions = {"cl_new_thing", "cl_khr_fp64"};
        const std::vector<DeviceFact> extensions = describeDevice(device).back().facts;
        QCOMPARE(extensions.at(0).value.english(), "64-bit floating point");
        QCOMPARE(extensions.at(1).value.english(), "cl_new_thing");
        const DeviceProfile profile{.bytes = 1000, .copy = Timing::of({100})};
        QCOMPARE(describeSpeeds(profile).facts.at(0).value.english(), "20.0 GB/s");
        DeviceProfile shared{.bytes = 1000, .upload = Timing::of({100})};
        shared.conditions.device.sharesHostMemory = true;
        shared.conditions.transfer = TransferMode::Pageable;
        QCOMPARE(describeSpeeds(shared).facts.at(0).value.english(), "10.0 GB/s");
        shared.conditions.transfer = TransferMode::HostPointer;
        QCOMPARE(describeSpeeds(shared).facts.at(0).value.english(), "Nothing is copied");
        QVERIFY(testDevice().openClVersion.starts_with("OpenCL ") && !testDevice().extensions.empty());
    }
};

GRIDLENS_SUITE(MeasuringTest, QCoreApplication)
#include "measuring_test.moc"
