#include "app/charts/run_verdicts.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/pipeline/draft.hpp"
#include "app/session/results/restore.hpp"
#include "app/widgets/forms/step_list.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/batch/batch_folders.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* inputName = "sample:noise:31x20";

HostImage after(const QString& steps) {
    return referenceOf({noise("31x20"), stepsFrom(steps)});
}

/// The window, with "flip-h linear gain" made through its menus.
struct ThreeSteps : WindowDriver {
    ThreeSteps() : WindowDriver(inputName) {
        find<QAction>("add-linear")->trigger();
        find<QAction>("add-gain")->trigger();
        settle();
    }

    StepList* list() const { return find<StepList>("steps"); }
    QString timeOf(int row) const {
        return list()->item(row)->data(Qt::AccessibleDescriptionRole).toString();
    }
    const Report& measured() { return session().run().measurement.value().report; }

    void clickRow(int row, int x = 120) const {
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, {},
                          {x, list()->visualItemRect(list()->item(row)).top() + 14});
    }

    /// A step that is switched off is in brackets.
    QString steps() {
        QStringList texts;
        for (const PipelineStep& entry : session().editor().pipeline()) {
            texts << QString(entry.enabled ? "%1" : "(%1)").arg(toQString(stepText(entry.step)));
        }
        return texts.join(' ');
    }

    static void answer(QMessageBox::StandardButton button) {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box != nullptr);
        box->button(button)->click();
    }
};

} // namespace

class WindowStepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectingAStepShowsItsPictureAndMeasuresNothingAgain() {
        const Home home;
        ThreeSteps ui;
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain")));
        QCOMPARE(ui.text("agreement"), "✓ Exact");
        const QStringList times{ui.timeOf(0), ui.timeOf(1), ui.timeOf(2)};
        QCOMPARE(times.filter("s").size(), 3);
        const std::size_t bars = ui.session().history().runs().size();
        ui.clickRow(0);
        QVERIFY(ui.shows(ImageView::Result, after("flip-h")));
        QCOMPARE(ui.view()->resultName(), "After step 1");
        ui.clickRow(1);
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear")));
        QCOMPARE(ui.timeOf(2), times[2]);
        QCOMPARE(ui.session().history().runs().size(), bars);
        ui.find<QAction>("show-last-step")->trigger();
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain")));
        QCOMPARE(ui.view()->resultName(), "Result");
    }

    void aChangeRunsFromItsStepOnAndRunAgainRunsAll() {
        const Home home;
        ThreeSteps ui;
        ui.find<QAction>("fuse-steps")->trigger();
        QVERIFY(ui.settle());
        ui.clickRow(1);
        ui.choose("kernel", "Naive");
        ui.type("work-group", "32x1");
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear")));
        QCOMPARE(ui.steps(), "flip-h linear:variant=naive,wg=32x1 gain");
        QCOMPARE(ui.session().run().preview.value().stepsReused, 1U);
        QCOMPARE(ui.measured().stepsReused, 1U);
        QCOMPARE(ui.measured().steps.size(), 3U);
        const RunVerdicts chart(barsOf(ui.session().history()), {});
        QCOMPARE(chart.groups().back().rows.back().label, "step 2: naive · 32 × 1 · not fused");
        QCOMPARE(ui.text("agreement"), "✓ Exact");
        ui.press(QKeySequence("F5"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.measured().stepsReused, 0U);
    }

    void aChangeBeforeTheFirstMeasurementRunsFromItsStepOnToo() {
        const Home home;
        ThreeSteps ui;
        ui.find<QAction>("fuse-steps")->trigger();
        QVERIFY(ui.settle());
        bool changed = false;
        const QObject listener;
        connect(&ui.session(), &Session::runChanged, &listener, [&] {
            if (ui.session().run().preview && !std::exchange(changed, true)) {
                ui.session().editor().setStep(parseStep("gain:factor=2"));
            }
        });
        ui.press(QKeySequence("F5")); // handles events, so the preview can arrive before it returns
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain:factor=2")));
        QCOMPARE(ui.session().run().preview.value().stepsReused, 2U);
        QCOMPARE(ui.measured().stepsReused, 0U);
    }

    void everyEditIsUndoneAndRedone() {
        const Home home;
        ThreeSteps ui;
        QStringList states{"flip-h", "flip-h linear", ui.steps()};
        const auto expect = [&](const QString& steps) {
            QCOMPARE(ui.steps(), steps);
            states << steps;
        };
        for (int notch = 0; notch < 5; ++notch) {
            QTest::keyClick(ui.find("factor-slider"), Qt::Key_Right);
        }
        expect("flip-h linear gain:factor=1.55");
        ui.click("move-step-up-button");
        expect("flip-h gain:factor=1.55 linear");
        QVERIFY(ui.shows(ImageView::Result, after("flip-h gain:factor=1.55")));
        ui.clickRow(0, 12);
        expect("(flip-h) gain:factor=1.55 linear");
        QVERIFY(ui.shows(ImageView::Result, after("gain:factor=1.55")));
        ui.clickRow(0);
        QVERIFY(ui.shows(ImageView::Result, noise("31x20")));
        QCOMPARE(ui.timeOf(0), "");
        ui.clickRow(2);
        QVERIFY(ui.shows(ImageView::Result, after("gain:factor=1.55 linear")));
        ui.click("remove-step-button");
        expect("(flip-h) gain:factor=1.55");
        ui.press(QKeySequence("Ctrl+U"));
        expect("(flip-h) (gain:factor=1.55)");
        QVERIFY(ui.shows(ImageView::Result, noise("31x20")));
        QCOMPARE(ui.text("run-notice"), "");

        ui.view()->setFocus();
        for (qsizetype i = states.size() - 2; i >= 0; --i) {
            ui.press(QKeySequence("Ctrl+Z"));
            QCOMPARE(ui.steps(), states[i]);
        }
        QVERIFY(!ui.find<QAction>("undo")->isEnabled() && !ui.find<QAction>("remove-step")->isEnabled());
        QVERIFY(ui.shows(ImageView::Result, after("flip-h")));
        for (const QString& state : states.mid(1)) {
            ui.press(QKeySequence("Ctrl+Shift+Z"));
            QCOMPARE(ui.steps(), state);
        }
    }

    void theSwitchGivesEachStepARoundTrip() {
        const Home home;
        ThreeSteps ui;
        ui.click("measure-workspace-button");
        ui.click("step-round-trips-box");
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain")));
        const RunResult run = ui.session().history().runs().back().run;
        QVERIFY(run.conditions.roundTrips);
        QCOMPARE(std::ranges::count(run.commands, Command::Kind::Upload, &Command::kind), 3);
        // The headline leaves out a note that the chart's sentence has.
        CHECK_CONTAINS(ui.text("notes") + ui.text("compare-sentence"), "its own round trip");
        QVERIFY(ui.find<QAction>("round-trips")->isChecked());
    }

    void kernelsAreComparedOnTheSelectedStepAndRestoredIntoIt() {
        const Home home;
        ThreeSteps ui;
        ui.clickRow(0);
        ui.choose("operation", "Transpose");
        ui.clickRow(2);
        ui.find<QAction>("all-kernels")->trigger();
        QVERIFY(ui.settle());
        const std::vector<KeptRun>& runs = ui.session().history().runs();
        const auto naive =
            std::ranges::find(runs, "naive", [](const KeptRun& kept) { return kept.run.label; });
        QVERIFY(naive != runs.end());
        QCOMPARE(naive->run.conditions.image.shape.sizeText(), "20 × 31");
        QCOMPARE(restoreRun(ui.session(), QString(naive->id)), "");
        QCOMPARE(ui.steps(), "transpose linear gain:variant=naive");
        QVERIFY(ui.shows(ImageView::Result, after("transpose linear gain")));
    }

    void savingThePictureSavesTheLastStep() {
        const Home home;
        ThreeSteps ui;
        ui.clickRow(0);
        QVERIFY(ui.settle());
        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("out.png"));
        QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain")));
        QVERIFY(identical(readImageFile(home.filePath("out.png")).pixels, after("flip-h linear gain")));
    }

    void aSecondImageAndAMatrixComeFromTheForm() {
        const Home home;
        WindowDriver ui(inputName);
        ui.find<QAction>("add-add")->trigger();
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("run-notice"), "Step 2 (add): This step needs a second image");
        ui.type("image", home.put("small.png", noise("5x5")));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("run-notice"), "must be 31 × 20 rgb8");
        ui.click("image-button");
        ui.answerDialog(home.put("second.png", after("flip-v")));
        std::vector<Step> steps{{"flip-h"}, {"add", {{"image", NamedImage{"second", after("flip-v")}}}}};
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("31x20"), steps})));

        ui.find<QAction>("add-convolve")->trigger();
        ui.type("matrix", "0 0 0; 0 0 1; 0 0 0");
        ui.type("matrix", "0 0");
        CHECK_CONTAINS(ui.text("problem"), "The last good value is in use");
        steps.push_back(parseStep("convolve:matrix=0 0 0; 0 0 1; 0 0 0"));
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("31x20"), steps})));
    }

    void closingAsksAboutUnsavedSteps() {
        const Home home;
        const QString path = home.filePath("steps.json");
        ThreeSteps ui;
        CHECK_CONTAINS(ui.window().windowTitle(), "unsaved steps");
        QVERIFY(!ui.window().close());
        ThreeSteps::answer(QMessageBox::Cancel);
        QVERIFY(ui.settle() && ui.window().isVisible());

        ui.press(QKeySequence("Ctrl+Alt+S"));
        ui.answerDialog(path);
        QVERIFY(ui.settle());
        QCOMPARE(ui.window().windowTitle().section(" – ", 1), "steps.json – Gridlens");
        ui.click("remove-step-button");
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        QVERIFY(!ui.window().close());
        ThreeSteps::answer(QMessageBox::Save);
        QVERIFY(ui.settle() && ui.window().isVisible());
        CHECK_CONTAINS(ui.text("file-notice"), "Cannot save “steps.json”");

        QVERIFY(QDir().rmdir(path) && !ui.window().close());
        ThreeSteps::answer(QMessageBox::Save);
        QVERIFY(WindowDriver::waitFor([&] { return !ui.window().isVisible(); }));
        QVERIFY(readPipelineFile(path) == pipelineOf(stepsFrom("flip-h linear")));

        WindowDriver next(path);
        QVERIFY(next.settle());
        QVERIFY(next.session().steps() == stepsFrom("flip-h linear"));
        QVERIFY(next.window().close());
    }

    void openingAsksTooAndAWrongFileChangesNothing() {
        const Home home;
        ThreeSteps ui;
        const auto drop = [&](const QByteArray& bytes) {
            saveBytes(home.filePath("p.json"), bytes);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(home.filePath("p.json"))});
            ui.drop(data);
            QVERIFY(ui.settle());
        };
        drop(R"({"format": 1, "steps": [{"op": "flop"}]})");
        CHECK_CONTAINS(ui.text("file-notice"), "at steps[0].op");
        drop(R"({"format": 1, "steps": [{"op": "flip-v"}]})");
        QCOMPARE(ui.steps(), "flip-h linear gain");
        ThreeSteps::answer(QMessageBox::Discard);
        QVERIFY(ui.shows(ImageView::Result, after("flip-v")));
    }

    void savingOverTheFileThatIsBeingOpenedKeepsTheChanges() {
        const Home home;
        const QString path = home.filePath("p.json");
        ThreeSteps ui;
        ui.find<QAction>("save-pipeline-as")->trigger();
        ui.answerDialog(path);
        QVERIFY(ui.settle());
        ui.click("remove-step-button");
        ui.find<QAction>("open-pipeline")->trigger();
        ui.answerDialog(path);
        QVERIFY(ui.settle());
        ThreeSteps::answer(QMessageBox::Save);
        QVERIFY(ui.settle());
        QCOMPARE(ui.steps(), "flip-h linear");
        QVERIFY(readPipelineFile(path) == pipelineOf(stepsFrom("flip-h linear")));
    }

    void aLoneStepComesBackAfterANewPipeline() {
        const Home home;
        WindowDriver ui(inputName);
        ui.session().setOperation("convolve");
        ui.find<QAction>("new-pipeline")->trigger();
        QCOMPARE(ui.session().step().operation, "flip-h");
        ui.find<QAction>("undo")->trigger();
        QCOMPARE(ui.session().step().operation, "convolve");
    }

    void aDroppedStepTakesItsNewPlace() {
        const Home home;
        ThreeSteps ui;
        QWidget* rows = ui.list()->viewport();
        const QPoint place = ui.list()->visualItemRect(ui.list()->item(0)).bottomRight() - QPoint(40, 2);
        const std::unique_ptr<QMimeData> data(ui.list()->model()->mimeData({ui.list()->currentIndex()}));
        ui.list()->setDragDropMode(QAbstractItemView::DragDrop); // a made-up drag has no source
        QDragEnterEvent enter(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(rows, &enter);
        QCoreApplication::sendEvent(rows, &drop);
        QCOMPARE(ui.steps(), "flip-h gain linear");
        QCOMPARE(ui.session().step().operation, "gain");
    }

    void theGridKeepsItsKeysFromTheSteps() {
        const Home home;
        ThreeSteps ui;
        ui.view()->setFocus();
        ui.press(Qt::Key_F3);
        ui.press(QKeySequence("Ctrl+Up"));
        QCOMPARE(ui.steps(), "flip-h linear gain");
        ui.press(Qt::Key_F3);
        ui.press(QKeySequence("Ctrl+Up"));
        QCOMPARE(ui.steps(), "flip-h gain linear");
    }

    void aBatchRunsTheStepsThatAreSwitchedOn() {
        const Home home;
        const BatchFolders folders;
        folders.addMany(2);
        ThreeSteps ui;
        ui.clickRow(1, 12);
        ui.find<QAction>("batch")->trigger();
        ui.find<QLineEdit>("batch-input")->setText(fromNativePath(folders.in));
        ui.find<QLineEdit>("batch-output")->setText(fromNativePath(folders.out));
        ui.click("batch-start");
        QVERIFY(WindowDriver::waitFor([&] { return ui.text("batch-status").contains("2 written"); }));
        QVERIFY(folders.holdsOnlyResults("flip-h gain"));
    }

    void unsavedStepsOutliveACrash() {
        const Home home;
        const QDir drafts(Preferences::folder() + "/drafts");
        {
            ThreeSteps ui;
            QVERIFY(WindowDriver::waitFor([&] { return drafts.entryList({"*.json"}).size() == 1; }));
            QVERIFY(!WindowDriver().session().editor().hasUnsavedWork()); // its window is alive
            QVERIFY(QFile::copy(drafts.filePath(drafts.entryList({"*.json"}).front()),
                                drafts.filePath("crashed.json")));
        }
        {
            WindowDriver ui(inputName);
            QVERIFY(ui.shows(ImageView::Result, after("flip-h linear gain")));
            CHECK_CONTAINS(ui.text("file-notice"), "brought them back");
            QVERIFY(WindowDriver::waitFor(
                [&] { return drafts.entryList({"*.json"}).size() == 1; })); // for a second crash
        }
        QVERIFY(drafts.entryList({"*.json"}).isEmpty());
    }

    void noTwoCommandsShareAKey() {
        const Home home;
        WindowDriver ui(inputName);
        QSet<QKeySequence> seen;
        for (const QAction* action : ui.window().findChildren<QAction*>()) {
            // A lesson takes the keys of these two, which are switched off meanwhile.
            const bool yields =
                action->objectName() == "next-image" || action->objectName() == "previous-image";
            for (const QKeySequence& keys : yields ? QList<QKeySequence>() : action->shortcuts()) {
                QVERIFY2(!seen.contains(keys), qPrintable(keys.toString()));
                seen << keys;
            }
        }
        QVERIFY(seen.size() > 30);
    }
};

GRIDLENS_SUITE(WindowStepsTest, QApplication)
#include "window_steps_test.moc"
