// The work-group grid and the memory page, in the real window.
#include "app/gui/code/memory_page.hpp"
#include "app/widgets/launch/grid_overlay.hpp"
#include "app/widgets/launch/warp_view.hpp"
#include "gpu/base/text.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QComboBox>

using namespace gridlens;
using namespace gridlens::check;

namespace {

struct GridWindow : WindowDriver {
    GridWindow(const QString& size, const QString& step) : WindowDriver("sample:noise:" + size) {
        run(step);
        press(Qt::Key_F3);
        press(Qt::Key_F6);
    }

    GridOverlay& overlay() const { return *view()->findChild<GridOverlay*>(); }
    bool isStepping() const { return find<QAction>("step-through")->isChecked(); }

    void run(const QString& step) {
        session().setStep(stepsFrom(step).front());
        QVERIFY(settle());
    }

    QString hover(QPoint pixel) const {
        const QPointF place = view()->positionOf(ImageView::Result, pixel);
        QMouseEvent move(QEvent::MouseMove, place, view()->mapToGlobal(place), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(view(), &move);
        return overlay().card().join("; ");
    }

    void clickPixel(QPoint pixel) const {
        QTest::mouseClick(view(), Qt::LeftButton, {}, view()->positionOf(ImageView::Result, pixel).toPoint());
    }

    QString footer() const {
        view()->grab();
        return overlay().footer();
    }

    QString model() const {
        waitFor([this] { return !find<MemoryPage>("memory-page")->isBusy(); });
        return find("memory-chart")->accessibleDescription().replace('\n', "; ");
    }

    QString firstLane() const {
        model();
        return find<WarpView>("memory-chart")->warp().lanes.value(0);
    }
};

} // namespace

class WindowGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hoveringNamesTheWorkItemOfTheRunThatIsShown() {
        const Home home;
        GridWindow ui("36x20", "flip-h:variant=naive,wg=8x8");
        const QString naive =
            "Work-item (11, 9); group (1, 1), local (3, 1); reads pixel (24, 9); writes pixel (11, 9)";
        QCOMPARE(ui.hover({11, 9}), naive);
        CHECK_CONTAINS(ui.footer(), "Groups of 8 × 8.");
        CHECK_CONTAINS(ui.footer(), "Idle (orange): 240.");

        // Until the next picture is there, the grid is that of the last.
        ui.session().setStep(stepsFrom("flip-h:variant=flat,wg=16").front());
        QCOMPARE(ui.hover({11, 9}), naive);
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.hover({11, 9}), "Work-item 443; group 27, local 11;");

        ui.run("flip-h:variant=naive,wg=driver");
        QCOMPARE(ui.hover({11, 9}), "");
        CHECK_CONTAINS(ui.footer(), "The driver chose the work-groups");
        CHECK_CONTAINS(ui.model(), "The driver chose the work-groups");
        ui.press(Qt::Key_F4);
        QVERIFY(!ui.isStepping());

        ui.run("flip-h:variant=naive,wg=8x8");
        ui.press(Qt::Key_F3);
        QVERIFY(ui.shows(ImageView::Result, ui.session().result()->pixels));
    }

    void aClickOrAKeyChoosesTheGroupAndTheWarp() {
        const Home home;
        GridWindow ui("36x20", "flip-h:variant=naive,wg=8x8");
        QCOMPARE(ui.firstLane(), "(16, 8)");
        ui.clickPixel({26, 5});
        CHECK_CONTAINS(ui.text("memory-group"), "Group (3, 0).");
        QCOMPARE(ui.find<QComboBox>("memory-warp")->currentText(), "Warp 2 of 2");
        QCOMPARE(ui.firstLane(), "(24, 4)");
        ui.choose("memory-warp", "Warp 1");
        QCOMPARE(ui.firstLane(), "(24, 0)");

        ui.view()->setFocus();
        ui.press(Qt::CTRL | Qt::Key_Down);
        ui.press(Qt::CTRL | Qt::Key_Left);
        QCOMPARE(ui.firstLane(), "(16, 8)");
        // The place stays when the groups change.
        ui.clickPixel({26, 5});
        ui.run("flip-h:variant=naive,wg=4x4");
        QCOMPARE(ui.firstLane(), "(24, 4)");
    }

    void theModelTellsShapesAndKernelsApart() {
        const Home home;
        GridWindow ui("512x512", "flip-h:variant=naive,wg=256x1");
        CHECK_CONTAINS(ui.model(),
                       "Model of 32 work-items; Reads: 100% used; 96 B in 3 sectors; Writes: 100%");
        const StepReport& ran = ui.session().run().latest()->steps.front();
        CHECK_CONTAINS(ui.model(),
                       toQString(formatBandwidth(2.0 * 512 * 512 * 3, ran.kernelNs)) + "; measured");
        QCOMPARE(ui.clippedLabels(), QStringList());
        ui.run("flip-h:variant=naive,wg=16x16");
        CHECK_CONTAINS(ui.model(), "Reads: 75% used; 96 B in 4 sectors; Writes: 75% used");
        ui.run("flip-h:variant=naive,wg=1x256");
        CHECK_CONTAINS(ui.model(), "Reads: 9% used; 96 B in 32 sectors; Writes: 9% used");
        ui.run("transpose:variant=naive,wg=16x16");
        CHECK_CONTAINS(ui.model(), "Reads: 19% used; 96 B in 16 sectors; Writes: 75% used");
        ui.run("transpose:variant=local,wg=16x16");
        CHECK_CONTAINS(ui.model(), "Reads: 100% used; 1,536 B in 48 sectors; Writes: 100% used");
    }

    void eachLaunchSliceAndStepHasItsOwnGrid() {
        const Home home;
        GridWindow ui("20x12x3", "flip-hv:variant=two-pass,wg=4x4");
        CHECK_CONTAINS(ui.hover({2, 1}), "reads pixel (17, 1, 0); writes 3 B of a scratch buffer");
        ui.choose("grid-launch", "Launch 2 of 2");
        QCOMPARE(ui.find<QComboBox>("memory-launch")->currentText(), "Launch 2 of 2: flip_v_naive");
        QTest::keyClick(ui.find("slice"), Qt::Key_End);
        QCOMPARE(ui.hover({2, 1}), "Work-item (2, 1, 2); group (0, 0, 2), local (2, 1, 0); "
                                   "reads 3 B of a scratch buffer; writes pixel (2, 1, 2)");
        QCOMPARE(ui.firstLane(), "(8, 4, 2)");

        ui.find<QAction>("add-transpose")->trigger();
        ui.run("transpose:variant=naive,wg=2x2");
        QVERIFY(!ui.find("grid-launch")->isVisible());
        CHECK_CONTAINS(ui.hover({2, 15}), "reads pixel (15, 2, 2) (of an input that is not shown)");
        ui.session().editor().select(0);
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.footer(), "Groups of 4 × 4.");
    }

    void aUsersKernelHasIdsAndATracedModel() {
        const Home home;
        GridWindow ui("20x12", "flip-h");
        ui.session().setStep(
            {.operation = "kernel",
             .values = {{sourceKey,
                         "kernel void filter(global const SAMPLE* src, global SAMPLE* "
                         "dst, int width, int height, int pitch) { dst[4 * get_local_id(0)] = 1; }"}},
             .workGroup = WorkGroup::fixed(4, 4)});
        ui.session().kernels().run();
        ui.find<QAction>("memory-tab")->trigger();
        QVERIFY(ui.settle());
        QCOMPARE(
            ui.hover({5, 2}),
            "Work-item (5, 2); group (1, 0), local (1, 2); in Code, a click traces its reads and writes");
        QVERIFY(WindowDriver::waitFor(
            [&] { return ui.find<WarpView>("memory-chart")->warp().lanes.size() == 16; }));
        QCOMPARE(ui.find<WarpView>("memory-chart")->warp().writes.bytesUsed, 4U);
    }

    void theStepThroughEndsByItselfOrWhenStopped() {
        const Home home;
        GridWindow ui("36x20", "flip-h:variant=naive,wg=32x16");
        ui.press(Qt::Key_F3);
        ui.find<QAction>("step-through")->trigger();
        QVERIFY(ui.isStepping() && ui.find<QAction>("grid")->isChecked());
        CHECK_CONTAINS(ui.footer(), "An illustration: the real order is not defined.  Group 1 of 4.");
        QVERIFY(WindowDriver::waitFor([&] { return !ui.isStepping(); }));
        CHECK_CONTAINS(ui.footer(), "Groups of 32 × 16.");

        const std::vector<std::function<void()>> stops{
            [&] { ui.clickPixel({1, 1}); }, [&] { QTest::keyClick(ui.view(), Qt::Key_Escape); },
            [&] { ui.press(Qt::Key_F4); }, [&] { ui.press(Qt::Key_F3); }};
        for (const auto& stop : stops) {
            ui.find<QAction>("step-through")->trigger();
            ui.overlay().holdAt(0.5);
            QVERIFY(ui.isStepping());
            stop();
            QVERIFY(!ui.isStepping());
        }
    }
};

GRIDLENS_SUITE(WindowGridTest, QApplication)
#include "window_grid_test.moc"
