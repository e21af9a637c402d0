// The main job, through the real widgets.
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/colours.hpp"
#include "gpu/base/text.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* small = "sample:noise:61x43";

HostImage expected(const char* step) {
    return referenceOf({noise("61x43"), stepsFrom(step)});
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsOnTheCardWithAResultAndATime() {
        const Home home;
        WindowDriver ui;
        QVERIFY(ui.settle());
        QCOMPARE(ui.window().windowTitle(), "sample:card – Gridlens");
        const Measurement& measured = ui.session().run().measurement.value();
        const double time = measured.report.kernel.median;
        QCOMPARE(ui.text("time"), toQString(formatDuration(time)));
        QCOMPARE(ui.text("speed"), toQString(formatBandwidth(2.0 * 3840 * 2160 * 3, time)));
        CHECK_CONTAINS(ui.text("speed-caption"),
                       QString::number(std::max(qRound(100 * measured.floorNs / time), 1)) + "%");
        QCOMPARE(ui.text("agreement"), "✓ Exact");
        CHECK_CONTAINS(ui.find("round-trip")->accessibleDescription(),
                       testDevice().sharesHostMemory ? "no upload, no download" : "of the round trip");
        ui.click("side-by-side-button");
        QVERIFY(ui.settle());
        // The red swatch has gone from the left to the right.
        const QImage screen = ui.view()->grab().toImage();
        QCOMPARE(screen.pixel(ui.view()->positionOf(ImageView::Input, {290, 1910}).toPoint()), 0xFFE5383BU);
        QCOMPARE(screen.pixel(ui.view()->positionOf(ImageView::Result, {3549, 1910}).toPoint()), 0xFFE5383BU);
    }

    void everyChangeRunsAgainAndAddsABar() {
        const Home home;
        WindowDriver ui(small);
        QVERIFY(ui.shows(ImageView::Result, expected("flip-h")));
        ui.choose("operation", "Transpose");
        QVERIFY(ui.shows(ImageView::Result, expected("transpose")));
        QVERIFY(ui.shows(ImageView::Input, expected("copy")));
        ui.choose("operation", "Linear");
        ui.choose("kernel", "Naive");
        ui.type("work-group", "32x1");
        ui.type("radius", "3");
        QVERIFY(ui.shows(ImageView::Result, expected("linear:radius=3")));
        QCOMPARE(ui.text("groups"), "86 groups × 32 work-items");
        QCOMPARE(ui.text("launch-details"), "2 groups per row, 43 rows\n3 idle work-items per row (4.7%)");
        ui.click("recent-runs");
        const Scene& bars = ui.find<ChartView>("compare-chart")->scene();
        QCOMPARE(bars.items.size(), 3U);
        for (const char* part : {"linear", "radius 3", "naive", "32 × 1"}) {
            CHECK_CONTAINS(bars.items.back().tooltip, part);
        }

        ui.type("work-group", "driver");
        ui.choose("transfer", "Mapped");
        QVERIFY(ui.shows(ImageView::Result, expected("linear:radius=3")));
        QCOMPARE(ui.text("groups"), "2,623 work-items");
        QCOMPARE(ui.session().run().measurement->report.transfer, TransferMode::Mapped);
        ui.press(QKeySequence("F5"));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("status"), "not uploaded again");
    }

    void aDragEndsOnItsLastValueWithOneBar() {
        const Home home;
        WindowDriver ui(small);
        ui.choose("operation", "Gain");
        QVERIFY(ui.settle());
        ui.press(QKeySequence("Ctrl+L"));
        for (int notch = 0; notch < 25; ++notch) {
            QTest::keyClick(ui.find("factor-slider"), Qt::Key_Left);
        }
        QVERIFY(ui.shows(ImageView::Result, expected("gain:factor=1.25")));
        QCOMPARE(ui.find<QLineEdit>("factor")->text(), "1.25");
        QCOMPARE(ui.session().history().runs().size(), 1U);
    }

    void explainsWhatCannotRun() {
        const Home home;
        WindowDriver ui(small);
        ui.choose("operation", "Gain");
        ui.type("factor", "2,5");
        CHECK_CONTAINS(ui.text("problem"), "comma");
        QVERIFY(ui.shows(ImageView::Result, expected("gain:factor=1.5")));
        ui.type("work-group", "99999");
        QVERIFY(ui.settle());
        const QString limit = QString("at most %1").arg(testDevice().maxWorkGroup);
        CHECK_CONTAINS(ui.text("run-notice"), limit);
        QCOMPARE(ui.text("time"), "–");
        QVERIFY(!ui.find<QAction>("save")->isEnabled());
        ui.type("work-group", "auto");
        ui.type("factor", "2.5");
        QVERIFY(ui.shows(ImageView::Result, expected("gain:factor=2.5")));
        QCOMPARE(ui.text("run-notice"), "");

        ui.choose("type", "Float");
        const auto* kernels = ui.find<QComboBox>("kernel");
        CHECK_CONTAINS(
            kernels->itemData(kernels->findText("In-place: unavailable"), Qt::ToolTipRole).toString(),
            "rgb32f");
    }

    void worksFromTheKeyboardAlone() {
        const Home home;
        WindowDriver ui(small);
        QVERIFY(ui.settle());
        for (const char* keys :
             {"Alt+O", "G", "Tab", "Right", "Alt+K", "Down", "Alt+W", "Ctrl+A", "8", "Return", "Alt+1"}) {
            ui.press(QKeySequence(keys));
        }
        QVERIFY(ui.shows(ImageView::Result, expected("gain:factor=1.51")));
        QCOMPARE(ui.session().step().workGroup.size[0], 8U);
        QCOMPARE(ui.view()->mode(), ImageView::Mode::Result);
        ui.press(QKeySequence("Ctrl+1"));
        ui.press(QKeySequence::ZoomIn);
        QCOMPARE(ui.view()->scale(), 2);

        QStringList reached;
        for (int stop = 0; stop < 60; ++stop) {
            ui.press(QKeySequence("Tab"));
            reached << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                           ->text(QAccessible::Name);
        }
        QVERIFY2(!reached.contains(""), qPrintable(reached.join('|')));
        for (const char* name :
             {"Open", "Wipe", "Offset", "Work-group width", "Image view", "Measure", "Recent runs"}) {
            QVERIFY2(reached.contains(name), name);
        }
    }

    void leavesNothingBehindForAScreenReader() {
        const Home home;
        QAccessible::Id view = 0;
        {
            const WindowDriver ui(small);
            view = QAccessible::uniqueId(QAccessible::queryAccessibleInterface(ui.view()));
        }
        QVERIFY(QAccessible::accessibleInterface(view) == nullptr);
    }

    void fitsTheSmallestWindow() {
        const Home home;
        WindowDriver ui("sample:card:320x180x3:rgba16");
        ui.choose("operation", "Gain");
        ui.click("difference-button");
        QVERIFY(ui.settle());
        QCOMPARE(ui.window().size(), QSize(1280, 720));
        QCOMPARE(ui.clippedLabels(), QStringList());
        QCOMPARE(ui.find<QAbstractScrollArea>("steps")->verticalScrollBar()->maximum(), 0);
    }

    void offersTheDisplayRangeAndTheSlice() {
        const Home home;
        WindowDriver ui(home.put("stack.tif", imageFrom("1x1x2:gray16", {100, 120})));
        QVERIFY(ui.settle());
        QTest::keyClick(ui.find("slice"), Qt::Key_End);
        ui.type("black", "0");
        ui.type("white", "510");
        QVERIFY(ui.shows(ImageView::Result, imageFrom("1x1:rgb8", {60, 60, 60})));
        ui.choose("range", "Fit");
        QVERIFY(ui.shows(ImageView::Result, imageFrom("1x1:rgb8", {255, 255, 255})));
    }

    void remembersItsSettings() {
        const Home home;
        {
            WindowDriver ui(small);
            ui.choose("operation", "Linear");
            ui.type("radius", "5");
            ui.type("work-group", "64x1");
            ui.click("side-by-side-button");
            ui.find<QAction>("dark")->trigger();
            QVERIFY(ui.settle());
            QVERIFY(ui.window().close());
        }
        WindowDriver ui(small);
        QVERIFY(ui.shows(ImageView::Result, expected("linear:radius=5")));
        QCOMPARE(ui.session().step().workGroup, WorkGroup::fixed(64));
        QCOMPARE(ui.view()->mode(), ImageView::Mode::SideBySide);
        QVERIFY(isDark(ui.window().palette()));
    }

    void survivesDamagedSettings() {
        const Home home;
        QVERIFY(QDir(home.path()).mkdir("gridlens"));
        QFile file(home.filePath("gridlens/gridlens.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("[General]\nstep=gain:factor=2,offset=3\ntransfer=warp\nview=7\ndevice=Gone\ngeometry="
                   "x\nsplitter=y\n");
        file.close();
        WindowDriver ui(small);
        QVERIFY(ui.shows(ImageView::Result, expected("gain:factor=2,offset=3")));
    }
};

GRIDLENS_SUITE(WindowTest, QApplication)
#include "window_test.moc"
