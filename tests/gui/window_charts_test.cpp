// The charts' commands, through the real widgets, on two devices with small work-groups.
#include "app/widgets/forms/fact_sheet.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/gui/chart_driver.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QComboBox>
#include <QInputDialog>
#include <QTabBar>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* smallNoise = "sample:noise:61x43";

/// Leaves three runs: automatic, then naive in two sizes.
void makeThreeRuns(ChartDriver& ui) {
    QVERIFY(ui.settle());
    ui.choose("kernel", "Naive");
    for (const char* size : {"64", "32"}) {
        ui.type("work-group", size);
        QVERIFY(ui.settle());
    }
    QCOMPARE(ui.runs().size(), 3U);
}

} // namespace

class WindowChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("POCL_DEVICES", "pthread basic");
        qputenv("POCL_MAX_WORK_GROUP_SIZE", "64");
    }

    void init() { faulty::reset(); }

    void aClickRestoresARunAndMeasuresItAgain() {
        const Home home;
        ChartDriver ui(smallNoise);
        ui.choose("transfer", "Mapped");
        ui.click("cold-cache-box");
        makeThreeRuns(ui);
        const KeptRun second = ui.runs().at(1);
        ui.choose("operation", "Gain");
        ui.choose("transfer", "Pageable");
        ui.choose("device", "basic");
        ui.click("cold-cache-box");
        QVERIFY(ui.settle());

        ui.clickItem("compare", second.id);
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("61x43"), stepsFrom("flip-h")})));
        QCOMPARE(ui.session().step(), stepsFrom("flip-h:variant=naive,wg=64").at(0));
        CHECK_CONTAINS(ui.find<QComboBox>("transfer")->currentText(), "Mapped");
        CHECK_CONTAINS(ui.find<QComboBox>("device")->currentText(), "pthread");
        CHECK_CONTAINS(ui.text("time-caption"), "cold");
        QCOMPARE(ui.runs().size(), 4U);
        QVERIFY(ui.runs().at(1).run.kernel.samples != second.run.kernel.samples);

        // A pinned run keeps its times.
        ui.useMenu("compare", second.id, "Pin");
        const std::vector<double> pinned = ui.runs().at(1).run.kernel.samples;
        ui.clickItem("compare", second.id);
        QVERIFY(ui.settle());
        QCOMPARE(ui.runs().size(), 5U);
        QCOMPARE(ui.runs().at(1).run.kernel.samples, pinned);
    }

    void pinsRenamesDeletesAndClears() {
        const Home home;
        ChartDriver ui(smallNoise);
        makeThreeRuns(ui);
        const QStringList ids = ui.itemsOf("compare");
        ui.pressOn("compare", ids[0], Qt::Key_P);
        ui.pressOn("compare", ids[1], Qt::Key_F2);
        auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        CHECK_CONTAINS(dialog->textValue(), "64 × 1");
        dialog->setTextValue("<b>mine</b>");
        dialog->accept();
        CHECK_CONTAINS(ui.tooltip("compare", ids[1]), "<b>mine</b>");

        ui.pressOn("compare", ids[2], Qt::Key_B);
        QCOMPARE(ui.session().history().baseline(), ids[2]);
        ui.useMenu("compare", ids[1], "Make it the baseline");
        CHECK_CONTAINS(ui.tooltip("compare", ids[0]), "Against <b>mine</b>");
        ui.pressOn("compare", ids[1], Qt::Key_Delete);
        QCOMPARE(ui.itemsOf("compare"), (QStringList{ids[0], ids[2]}));
        ui.click("clear-chart-button");
        QCOMPARE(ui.itemsOf("compare"), QStringList(ids[0]));
    }

    void sortsAndChangesTheScale() {
        const Home home;
        ChartDriver ui(smallNoise);
        makeThreeRuns(ui);
        const QStringList added = ui.itemsOf("compare");
        ui.choose("order", "By name");
        QCOMPARE(ui.itemsOf("compare"),
                 (QStringList{added[2], added[1], added[0]})); // naive 32, naive 64, rows
        ui.choose("order", "Fastest first");
        QVERIFY(std::ranges::is_sorted(ui.itemsOf("compare"), {}, [&](const QString& id) {
            return ui.session().history().find(id)->run.kernel.median;
        }));
        for (const char* toggle : {"log-scale-button", "round-trips-button"}) {
            const QImage before = ui.chart("compare")->grab().toImage();
            ui.click(toggle);
            QVERIFY2(ui.chart("compare")->grab().toImage() != before, toggle);
        }
    }

    void keepsRunsOfOtherImagesApart() {
        const Home home;
        ChartDriver ui(home.put("a.png", noise("31x20")));
        QVERIFY(ui.settle());
        // Another picture under the same name.
        ui.dropFiles({home.put("a.png", referenceOf({noise("31x20"), stepsFrom("flip-v")}))});
        QVERIFY(ui.settle());
        QCOMPARE(ui.runs().size(), 2U);
        QVERIFY(!likeForLike(ui.runs()[0].run.conditions, ui.runs()[1].run.conditions));
        for (const QString& id : ui.itemsOf("compare")) {
            QVERIFY(!ui.tooltip("compare", id).contains("Against"));
        }
    }

    void measuresAllKernelsModesAndDevices() {
        const Home home;
        ChartDriver ui(smallNoise);
        const auto measure = [&](const char* button, const auto& describe) {
            ui.settle();
            ui.click("clear-chart-button");
            ui.click(button);
            ui.settle();
            QStringList found;
            for (const KeptRun& kept : ui.runs()) {
                found << (kept.run.kernel.median > 0 ? toQString(describe(kept.run)) : "no time");
            }
            return found;
        };
        QCOMPARE(measure("all-kernels-button",
                         [](const RunResult& run) { return run.conditions.ran.at(0).variant; }),
                 (QStringList{"naive", "flat", "vector", "rows"}));
        QCOMPARE(measure("all-transfers-button",
                         [](const RunResult& run) { return transferModeName(run.conditions.transfer); }),
                 (QStringList{"pageable", "pinned", "mapped", "host-ptr"}));
        QVERIFY(ui.find<QAction>("round-trips")->isChecked());
        QCOMPARE(measure("all-devices-button",
                         [](const RunResult& run) {
                             return run.onHost ? "host" : std::to_string(run.conditions.device.index);
                         }),
                 (QStringList{"0", "1", "host"}));
        QCOMPARE(ui.itemsOf("compare").size(), 3);
        QCOMPARE(ui.text("agreement"), "✓ Exact");
        ui.clickItem("compare", ui.runs().back().id);
        CHECK_CONTAINS(ui.text("status"), "Plain C++ has no settings");
    }

    void sweepsAndAppliesACell() {
        const Home home;
        ChartDriver ui(smallNoise);
        ui.choose("kernel", "Naive");
        ui.press(QKeySequence("Alt+6"));
        ui.type("added-sizes", "7x3, lots");
        CHECK_CONTAINS(ui.text("file-notice"), "'lots' is not a work-group size");
        ui.type("added-sizes", "7 × 3, 48");
        QVERIFY(ui.settle());
        QCOMPARE(ui.text("file-notice"), "");
        const Sweep sweep = ui.session().history().sweeps().at(0);
        CHECK_CONTAINS(ui.text("sweep-sentence"), toQString(groupSizeText(sweep.best()->workGroup.size)));

        for (const char* size : {"7x3", "48x1", "4x8", "driver"}) {
            ui.clickItem("sweep", size);
            QCOMPARE(ui.session().step().workGroup, WorkGroup::parse(size));
        }
        QVERIFY(ui.settle());
        ui.clickItem("sweep", "64x2");
        CHECK_CONTAINS(ui.text("status"), "at most 64");
        QCOMPARE(ui.session().step().workGroup, WorkGroup::driver());

        ui.useMenu("sweep", toQString(sweep.best()->workGroup.text()), "Show its samples");
        QCOMPARE(ui.itemsOf("samples").size(), std::ssize(sweep.best()->kernel.samples));
        ui.press(QKeySequence("Ctrl+G"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.session().history().sweeps().size(), 1U);
    }

    void aSweepFillsInAndStopsForEscapeOrAnEdit() {
        const Home home;
        ChartDriver ui("sample:noise:1500x1000");
        ui.choose("operation", "Linear");
        ui.choose("kernel", "Naive");
        const std::vector<Sweep>& sweeps = ui.session().history().sweeps();
        const auto count = [&](ResultState state) {
            return sweeps.empty() ? 0 : std::ranges::count(sweeps[0].cells, state, &SweepCell::state);
        };
        const auto startAndStop = [&](const std::function<void()>& stop) {
            QVERIFY(ui.settle());
            ui.press(QKeySequence("Ctrl+G"));
            QVERIFY(WindowDriver::waitFor([&] {
                return count(ResultState::Measured) > 0 && count(ResultState::Waiting) > 0 &&
                       !ui.text("sweep-sentence").contains("stopped");
            }));
            stop();
            QVERIFY(ui.settle());
            QVERIFY(count(ResultState::Waiting) > 0);
            CHECK_CONTAINS(ui.text("sweep-sentence"), "stopped before its end");
            QCOMPARE(ui.text("agreement"), "✓ Exact");
        };
        startAndStop([&] { ui.press(QKeySequence::Cancel); });
        startAndStop([&] { ui.choose("operation", "Copy"); });
    }

    void aFailedMeasurementIsReportedAndLeavesThePicture() {
        const Home home;
        ChartDriver ui(smallNoise);
        QVERIFY(ui.settle());
        faulty::loseDevice();
        ui.press(QKeySequence("Ctrl+G"));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "stopped answering");
        QCOMPARE(ui.text("agreement"), "✓ Exact");
        QVERIFY(identical(ui.session().result()->pixels, referenceOf({noise("61x43"), stepsFrom("flip-h")})));
        ui.click("sweep-button");
        QVERIFY(ui.settle());
        QVERIFY(ui.session().history().sweeps().back().best() != nullptr);
    }

    void putsAnyRunsOnOneAxis() {
        const Home home;
        ChartDriver ui(smallNoise);
        for (const char* step : {"linear:radius=1", "linear:radius=7", "copy"}) {
            QVERIFY(ui.settle());
            ui.session().setStep(stepsFrom(step).at(0));
        }
        QVERIFY(ui.settle());
        const QStringList ids = ui.itemsOf("compare");
        const auto isCompared = [&](int run) { return ui.tooltip("compare", ids[run]).contains("Against"); };
        QVERIFY(!isCompared(0) && isCompared(1) != isCompared(2));
        CHECK_CONTAINS(ui.tooltip("compare", ids[2]).section('\n', 0, 0), "radius 7");
        ui.choose("axes", "One axis");
        QVERIFY(isCompared(0) && isCompared(1) && isCompared(2));
        ui.choose("baseline", "flip-h");
        CHECK_CONTAINS(ui.tooltip("compare", ids[3]), "Against flip-h");
        ui.useMenu("compare", ids[0], "Pin");
        ui.useMenu("compare", ids[2], "Pin");
        ui.choose("axes", "Pinned");
        QCOMPARE(ui.itemsOf("compare"), (QStringList{ids[0], ids[2]}));
        QVERIFY(isCompared(2));
    }

    void oneActionMeasuresACurve() {
        const Home home;
        ChartDriver ui(smallNoise);
        QVERIFY(ui.settle());
        ui.find<QAction>("curve")->trigger();
        CHECK_CONTAINS(ui.text("file-notice"), "no number to vary");
        ui.choose("operation", "Linear");
        QVERIFY(ui.settle());
        ui.click("curve-button");
        QVERIFY(ui.settle());
        const QStringList points = ui.itemsOf("curve");
        QVERIFY(points.size() >= 8);
        CHECK_CONTAINS(ui.text("curve-sentence"), "From radius 1 to ");
        ui.clickItem("curve", points[2]);
        QCOMPARE(ui.session().step().values.at("radius"), Value(3.0));
    }

    void measuresImageSizes() {
        const Home home;
        ChartDriver ui(smallNoise);
        ui.press(QKeySequence("Ctrl+I"));
        QVERIFY(ui.settle());
        const SizeSeries& series = ui.session().history().series().at(0);
        QVERIFY(series.points.size() > 4);
        CHECK_CONTAINS(ui.tooltip("size", "host 1"), toQString(formatDuration(series.points[1].host.median)));
        ui.clickItem("size", "host 1");
        QVERIFY(!ui.itemsOf("samples").isEmpty());
    }

    void showsARunsTimelineAndSamples() {
        const Home home;
        ChartDriver ui(smallNoise);
        ui.choose("transfer", "Pageable");
        makeThreeRuns(ui);
        const KeptRun first = ui.runs().front();
        ui.useMenu("compare", first.id, "Show its samples");
        QCOMPARE(ui.itemsOf("samples").size(), first.run.kernel.repeats);
        CHECK_CONTAINS(ui.text("samples-sentence"), toQString(formatDuration(first.run.kernel.median)));

        ui.press(QKeySequence("Alt+8"));
        ui.click("record-round-trip-button");
        QVERIFY(ui.settle());
        QCOMPARE(ui.itemsOf("timeline").size(), 3);
        CHECK_CONTAINS(ui.tooltip("timeline", "1"), "flip_h_naive");
        const Range whole = ui.chart("timeline")->chart()->timeExtent();
        ui.click("timeline-in-button");
        const Range zoomed = ui.chart("timeline")->zoom();
        QVERIFY(qFuzzyCompare(2 * zoomed.length(), whole.length()));
        ui.click("timeline-all-button");
        QVERIFY(ui.chart("timeline")->zoom().empty());
    }

    void describesAndMeasuresTheDevice() {
        const Home home;
        ChartDriver ui(smallNoise);
        QVERIFY(ui.settle());
        ui.press(QKeySequence("Alt+0"));
        QVERIFY(ui.settle());
        const DeviceProfile& profile = ui.session().history().profiles().at(0);
        const QString facts = ui.find<FactSheet>("device-chart")->toPlainText();
        CHECK_CONTAINS(facts, toQString(formatDuration(profile.launch.median)));
        CHECK_CONTAINS(facts, toQString(ui.session().device()->platform));
        CHECK_CONTAINS(ui.text("device-sentence"), "B/s");
        ui.choose("device", "basic");
        CHECK_CONTAINS(ui.text("device-sentence"), "not measured yet");
    }

    void everyPageFitsTheSmallestWindow() {
        const Home home;
        ChartDriver ui(smallNoise);
        ui.find<QAction>("show-recorded")->trigger();
        QVERIFY(ui.settle());
        auto* tabs = ui.find<QTabBar>("tabs");
        const QRect picture = ui.view()->geometry();
        for (int page = tabs->count() - 1; page >= 0; --page) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
            QVERIFY(ui.settle());
            QCOMPARE(ui.window().size(), QSize(1280, 720));
            QCOMPARE(ui.clippedLabels().join('|'), "");
        }
        QCOMPARE(ui.view()->geometry(), picture);
        const int usual = ui.chart("compare")->width();
        ui.click("enlarge-button");
        QTRY_COMPARE(ui.chart("compare")->width(), usual + ui.find("side")->width());
        ui.click("enlarge-button");
        QTRY_COMPARE(ui.chart("compare")->width(), usual);
    }
};

GRIDLENS_SUITE(WindowChartsTest, QApplication)
#include "window_charts_test.moc"
