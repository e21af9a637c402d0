#include "app/charts/curve_chart.hpp"
#include "tests/charts/examples.hpp"
#include "tests/support/suite.hpp"

#include <QTest>

using namespace gridlens;
using namespace gridlens::examples;

namespace {

QStringList column(const RunVerdicts& comparison, QString RunVerdicts::Row::* field) {
    QStringList texts;
    for (const RunVerdicts::Group& group : comparison.groups()) {
        for (const RunVerdicts::Row& row : group.rows) {
            texts << row.*field;
        }
    }
    return texts;
}

QStringList labels(const std::vector<RunResult>& runs) {
    return column({bars(runs), {}}, &RunVerdicts::Row::label);
}

Scene sceneOf(const std::vector<RunResult>& runs, const CompareChart::Options& options = {}) {
    return CompareChart(bars(runs), options).layOut({980, 190}, Look::light(), {});
}

std::vector<QRectF> plainBars(const Scene& scene) {
    return areasOf(scene, Look::light().tint(0.42));
}

} // namespace

class CompareChartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ratiosAreToTheBaseline() {
        QCOMPARE(column({sixBars(), {"5", "3"}}, &RunVerdicts::Row::remark),
                 (QStringList{"4.52× as long", "2.28× as long", "1.16× as long", "baseline", "tied",
                              "2.00× as fast, this run"}));
        QCOMPARE(column({sixBars(), {"0", "gone"}}, &RunVerdicts::Row::remark).front(), "baseline, this run");
        QCOMPARE(column({sixBars(), {}}, &RunVerdicts::Row::remark).back(), "baseline");
    }

    void aWrongPictureIsNeverTheFastest() {
        const auto usersKernel = [](const char* hash, double kernelNs) {
            RunResult result = run("naive", 256, kernelNs);
            result.conditions.ran = {{"kernel", {{"file", "k.cl"}, {sourceHashKey, hash}}, "naive"}};
            return result;
        };
        std::vector<CompareChart::Bar> all = bars({usersKernel("aa", 1e3), usersKernel("aa", 2e3),
                                                   run("vector", 256, 5e3), usersKernel("bb", 3e3)});
        all[1].study = all[2].study = 1;
        all[1].run.wrong = Message::verbatim("It differs.");
        const RunVerdicts comparison(all, {});
        QCOMPARE(column(comparison, &RunVerdicts::Row::remark),
                 (QStringList{"wrong picture", "wrong picture", "", "picture not compared"}));
        QVERIFY(comparison.findings().join(' ').contains("takes 5.00 µs"));
        QVERIFY(column(comparison, &RunVerdicts::Row::label).back().contains("k.cl, version 2"));

        all.insert(all.end(), {{.run = usersKernel("aa", 2e3), .id = "4", .study = 2},
                               {.run = run("vector", 256, 6e3), .id = "5", .study = 2}});
        all[4].run.conditions.notes = {Message::verbatim("Both are alike.")};
        QCOMPARE(RunVerdicts(all, {}).findings().back(), "Both are alike.");
        QVERIFY(RunVerdicts(all, {}).findings().join(' ').contains(
            "is the fastest of 4, at 1.00 µs")); // the right rival this time
    }

    void overlappingIntervalsAreTied() {
        const RunVerdicts noisy(bars({cpuRun("rows", 20e6), cpuRun("vector", 22e6)}), {});
        QCOMPARE(column(noisy, &RunVerdicts::Row::remark).back(), "tied");
        QCOMPARE(noisy.findings().join(' '),
                 "Kernel time: no real difference: the 2 runs are tied, from 20.0 ms to 22.0 ms.");
    }

    void theSentenceNamesBothEnds() {
        QCOMPARE(RunVerdicts(sixBars(), {}).findings().join(' '),
                 "Kernel time: vector · 256 × 1 is the fastest of 6, at 89.5 µs. "
                 "The slowest, naive · 32 × 1, takes 9.04× as long.");
    }

    void labelsNameOnlyWhatDiffers() {
        const RunResult base = run("naive", 32, 1e5);
        QCOMPARE(labels({base}), QStringList{"naive · 32 × 1"});
        QCOMPARE(labels({base, run("naive", 64, 1e5)}), (QStringList{"32 × 1", "64 × 1"}));
        QCOMPARE(labels({base, run("flat", 32, 1e5)}), (QStringList{"naive", "flat"}));
        QCOMPARE(labels({run("rows", 1, 1e5), cpuRun("rows", 1e7)}),
                 (QStringList{"NVIDIA H100 80GB HBM3", "AMD EPYC 9R14 96-Core Processor"}));
        std::vector<RunResult> others(4, base);
        others[0].conditions.transfer = TransferMode::Mapped;
        others[1].conditions.coldCache = true;
        others[2].conditions.device.index = 1;
        others[3].onHost = true;
        QCOMPARE(labels({base, others[0]}), (QStringList{"pinned", "mapped"}));
        QCOMPARE(labels({base, others[1]}), (QStringList{"warm cache", "cold cache"}));
        QCOMPARE(labels({base, others[2]}).back(), "NVIDIA H100 80GB HBM3 #1");
        QCOMPARE(labels({base, others[3]}), (QStringList{"NVIDIA H100 80GB HBM3", "plain C++ on the host"}));
    }

    void aRenamedRunStillSaysThatItIsRecorded() {
        std::vector<CompareChart::Bar> all = sixBars();
        all[5].name = QString("mine %1 ").repeated(40);
        all[5].run.conditions.origin.kind = Origin::Kind::Recorded;
        const CompareChart chart(all, {});
        QCOMPARE(chart.label("5"), all[5].name);
        QVERIFY(chart.sentence().contains(all[5].name + " (recorded)"));
        const Scene scene = chart.layOut({980, 190}, Look::light(), {});
        QCOMPARE(textsOf(scene).count("recorded"), 1);
        QVERIFY(scene.find("5")->tooltip.contains("recorded on 2026-03-14"));
    }

    void otherOperationsAndImagesShareNoRatioFloorOrAxis() {
        std::vector<RunResult> runs(4, run("naive", 32, 200e3));
        runs[1].conditions.image.fingerprint = "another";
        runs[1].floorNs = 50e3;
        runs[2].conditions.ran[0].operation = "linear";
        runs[2].conditions.ran[0].values = {{"alpha", "weighted"}, {"radius", 2.0}};
        runs[2].kernel = timing(9e9);
        runs[3].kernel = timing(400e3);
        const RunVerdicts comparison(bars(runs), {"", "0"});
        QCOMPARE(comparison.groups().size(), 3U);
        QCOMPARE(column(comparison, &RunVerdicts::Row::remark),
                 (QStringList{"baseline", "2.00× as long", "", ""}));
        QCOMPARE(comparison.groups()[0].commonFloorNs(), 91e3);
        QCOMPARE(comparison.groups()[1].commonFloorNs(), 50e3);
        QVERIFY(comparison.groups()[2].heading.startsWith("linear (radius 2) · coffee.jpg"));
        QVERIFY(plainBars(sceneOf(runs)).front().width() > 200);
    }

    void runsOnOneAxisAreNamedByWhatDiffers() {
        std::vector<RunResult> runs(5, run("naive", 32, 1e5));
        runs[1].conditions.ran = {{"linear", {{"alpha", "weighted"}, {"radius", 2.0}}, "vector"}};
        runs[2].conditions.ran = {{"linear", {{"alpha", "weighted"}, {"radius", 7.0}}, "vector"}};
        runs[2].kernel = timing(3e5);
        runs[3].conditions.ran.push_back({"copy", {}, "vector"});
        runs[4].conditions.image.fingerprint = "another";
        const RunVerdicts byImage(bars(runs), {.baseline = "0", .axes = RunVerdicts::Axes::EachImage});
        QCOMPARE(column(byImage, &RunVerdicts::Row::label).first(4),
                 (QStringList{"flip-h", "linear · radius 2", "linear · radius 7", "flip-h, then copy"}));
        QCOMPARE(column(byImage, &RunVerdicts::Row::remark),
                 (QStringList{"baseline", "tied", "3.00× as long", "tied", ""}));
        const RunVerdicts one(bars(runs), {.axes = RunVerdicts::Axes::One});
        QCOMPARE(one.groups().size(), 1U);
        QCOMPARE(one.labelOf("4"), "flip-h · coffee.jpg, 7918 × 5376 rgb8 #2");
    }

    void runsThatDifferInOneNumberMakeACurve() {
        const auto blur = [](double radius, double time, const char* variant = "auto") {
            RunResult result = run("vector", 256, time);
            result.conditions.ran = {{"linear", {{"radius", radius}}, radius > 4 ? "local" : "vector"}};
            result.conditions.asked = {{"linear", {{"radius", radius}}, variant}};
            return result;
        };
        QVERIFY(ValueCurve::among(bars({blur(1, 1e5), blur(1, 2e5), blur(2, 1e5, "naive")})).empty());
        const std::vector<ValueCurve> curves = ValueCurve::among(
            bars({blur(1, 9e5), blur(9, 4e5), blur(3, 2e5), blur(1, 1e5), run("naive", 32, 1e5)}));
        QCOMPARE(curves.size(), 1U);
        std::vector<RunResult> files{blur(1, 1e5), blur(9, 4e5)};
        files[0].conditions.origin = {Origin::Kind::Imported, "1.json"};
        files[1].conditions.origin = {Origin::Kind::Imported, "9.json"};
        QCOMPARE(ValueCurve::among(bars(files)).at(0).lines.at(0).points.size(), 2U);
        files.insert(files.end(), {files[0], files[1]});
        files[1].conditions.origin.file = "1.json";
        files[2].conditions.origin.file = "9.json";
        QCOMPARE(ValueCurve::among(bars(files)).at(0).lines.size(), 2U); // two computers of one kind
        files.resize(2);
        files[1].conditions.transfer = TransferMode::Mapped;
        QVERIFY(ValueCurve::among(bars(files)).empty());
        const CurveChart chart(curves.front());
        QCOMPARE(chart.sentence(), "From radius 1 to 9, the time goes from 100 µs to 400 µs: 4.00× as long.");
        const Scene scene = chart.layOut({980, 400}, Look::light(), {});
        const QPointF start = scene.find("3")->area.center();
        const QPointF toSecond = scene.find("2")->area.center() - start;
        QCOMPARE(scene.find("1")->area.center() - start, QPointF(4 * toSecond.x(), 3 * toSecond.y()));
    }

    void eachDeviceHasItsOwnFloor() {
        std::vector<RunResult> runs{run("naive", 32, 2e5), cpuRun("rows", 2e7), run("vector", 32, 1e5)};
        runs[2].floorNs = 92e3;
        const RunVerdicts comparison(bars(runs), {"0"});
        const RunVerdicts::Group& group = comparison.groups().front();
        QCOMPARE(group.rows[1].floorNs, 9.5e6);
        QCOMPARE(group.rows[2].floorNs, 91e3);
        QCOMPARE(group.commonFloorNs(), 0.0);
    }

    void barsFloorAndSpreadAreToScale() {
        RunResult wide = run("naive", 32, 364e3);
        wide.kernel.low = 273e3;
        wide.kernel.high = 728e3;
        const Scene scene = sceneOf({wide, run("naive", 64, 182e3)});
        const std::vector<QRectF> drawn = plainBars(scene);
        const double floor = drawn[0].width() / 4;
        QCOMPARE(drawn[1].width(), 2 * floor);
        QVERIFY(std::abs(areasOf(scene, Look::light().reference)[0].center().x() - drawn[0].left() - floor) <=
                0.5);
        const QRectF spread = areasOf(scene, Look::light().text).front();
        QCOMPARE(spread.left(), drawn[0].left() + 3 * floor);
        QCOMPARE(spread.right(), drawn[0].left() + 8 * floor);
    }

    void equalRatiosAreEqualStepsOnALogarithmicAxis() {
        const std::vector<QRectF> drawn = plainBars(sceneOf(
            {run("a", 1, 1e5), run("b", 1, 3e6), run("c", 1, 9e7)}, {.spacing = Spacing::Logarithmic}));
        QVERIFY(drawn[0].width() > 10);
        QCOMPARE(drawn[2].width() - drawn[1].width(), drawn[1].width() - drawn[0].width());
    }

    void aRoundTripStacksItsThreeParts() {
        RunResult one = run("naive", 32, 1e6);
        one.uploadNs = 3e6;
        one.downloadNs = 4e6;
        const Scene scene = sceneOf({one}, {.roundTrip = true});
        const QRectF whole = areasOf(scene, Look::light().shade(0.3)).front();
        const QRectF kernel = areasOf(scene, Look::light().accent).front();
        QCOMPARE(kernel.left(), whole.left() + whole.width() * 3 / 8);
        QCOMPARE(kernel.width(), whole.width() / 8);
        QVERIFY(textsOf(scene).contains("8.00 ms"));
        QVERIFY(areasOf(scene, Look::light().reference).empty());
    }

    void runsWithoutATimeSayWhy() {
        std::vector<RunResult> runs(2, run("image", 32, 0));
        runs[0].state = ResultState::Waiting;
        runs[1].state = ResultState::Unavailable;
        runs[1].reason = Message("No images.");
        const RunVerdicts comparison(bars(runs), {});
        QCOMPARE(column(comparison, &RunVerdicts::Row::remark),
                 (QStringList{"waiting…", "unavailable: No images."}));
        QCOMPARE(comparison.findings().join(' '), "No run has a time yet.");
        QVERIFY(plainBars(sceneOf(runs)).empty());
    }
};

GRIDLENS_SUITE(CompareChartTest, QApplication)
#include "compare_chart_test.moc"
