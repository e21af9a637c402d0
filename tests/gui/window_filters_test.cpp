// Fused steps, the histogram, dragging a crop and "@N", in the window.
#include "app/widgets/editor/code_editor.hpp"
#include "app/widgets/image/histogram_view.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QListWidget>

using namespace gridlens;
using namespace gridlens::check;

namespace {

struct WithSteps : WindowDriver {
    explicit WithSteps(const QString& steps) : WindowDriver("sample:noise:64x40") {
        session().editor().start(pipelineOf(stepsFrom(steps)), {});
        settle();
    }

    QString stepNow() { return toQString(stepText(session().step())); }
    QString markOf(int row) const {
        return find<QListWidget>("steps")->item(row)->data(Qt::AccessibleDescriptionRole).toString();
    }

    void drag(ImageView::Side side, QPoint from, QPoint to) {
        const QPoint start = view()->positionOf(side, from).toPoint();
        const QPoint end = view()->positionOf(side, to).toPoint();
        QTest::mousePress(view(), Qt::LeftButton, {}, start);
        QTest::mouseMove(view(), end);
        QTest::mouseRelease(view(), Qt::LeftButton, {}, end);
        settle();
    }
};

} // namespace

class WindowFiltersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fusedStepsAreMarkedShownAndCompared() {
        const Home home;
        WithSteps ui("flip-h linear gain");
        QCOMPARE(ui.markOf(2), "fused");
        QCOMPARE(ui.text("groups"), "Steps 1 to 3 run as one kernel");
        QVERIFY(ui.session().run().agreement->exact());
        ui.press(QKeySequence("F7"));
        QTRY_VERIFY(ui.window().findChild<CodeEditor*>()->toPlainText().contains("steps_after"));

        ui.click("compare-fusion-button");
        QVERIFY(ui.settle());
        const std::vector<RunResult> runs = ui.session().history().everything().runs;
        QVERIFY(runs.at(runs.size() - 2).conditions.isFused && !runs.back().conditions.isFused);

        ui.find<QAction>("fuse-steps")->trigger();
        QVERIFY(ui.settle());
        QVERIFY(!ui.session().fusedRun() && ui.markOf(2).endsWith('s'));
    }

    void aDragChoosesTheCrop() {
        const Home home;
        WithSteps ui("gain crop");
        ui.find<QAction>("side-by-side")->trigger();
        QVERIFY(ui.settle());
        ui.drag(ImageView::Input, {10, 5}, {49, 34});
        QCOMPARE(ui.stepNow(), "crop:height=30,width=40,x=10,y=5");
        ui.drag(ImageView::Result, {21, 12}, {2, 3});
        QCOMPARE(ui.stepNow(), "crop:height=10,width=20,x=12,y=8");
        ui.click("whole-image-button");
        QCOMPARE(ui.stepNow(), "crop");
    }

    void theHistogramAndTheLevelFollowTheSteps() {
        const Home home;
        WithSteps ui("convert threshold");
        ui.session().setDocument({.picture = makePicture(imageFrom("4x1:gray8", {10, 20, 200, 30}), {})});
        ui.find<QAction>("filter-workspace")->trigger();
        QVERIFY(ui.settle());
        QCOMPARE(ui.text("finding"), "Otsu's level is 30.");
        auto* histogram = ui.find<HistogramView>("histogram-view");
        histogram->show();
        QTRY_COMPARE(histogram->channels().size(), 1U);
        QTRY_COMPARE(histogram->channels().at(0).histogram.front(), 3U);
        ui.type("level", "15");
        QTRY_COMPARE(histogram->channels().at(0).histogram.back(), 3U);
    }

    void aReferenceFollowsItsStepAndCanBeMeasured() {
        const Home home;
        WithSteps ui("flip-h median combine:image=@1");
        QVERIFY(ui.session().run().agreement->exact());
        ui.session().editor().move(0, 1);
        ui.session().editor().select(2);
        QCOMPARE(ui.stepNow(), "combine:image=@2");
        ui.session().editor().setEnabled(0, false);
        QVERIFY(ui.settle());
        QVERIFY(ui.session().run().agreement->exact());
        ui.find<QAction>("all-kernels")->trigger();
        QVERIFY(ui.settle());
        const RunResult last = ui.session().history().everything().runs.back();
        QVERIFY(last.conditions.ran.size() == 1 && last.state == ResultState::Measured);
    }
};

GRIDLENS_SUITE(WindowFiltersTest, QApplication)
#include "window_filters_test.moc"
