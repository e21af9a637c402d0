// The source page and the editor. Kernels that misbehave run on a CPU device only.
#include "app/charts/run_verdicts.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/results/restore.hpp"
#include "app/session/run/call_studies.hpp"
#include "app/session/user_kernels/kernel_backups.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>
#include <QStandardPaths>
#include <QTextBlock>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// What a crash would leave behind, once the draft holds `part`.
QByteArray draftWith(const QByteArray& part) {
    QByteArray bytes;
    WindowDriver::waitFor([&] {
        const QFileInfoList files = QDir(Preferences::folder() + "/drafts").entryInfoList({"*.json"});
        QFile file(files.value(0).filePath());
        bytes = files.size() == 1 && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        return bytes.contains(part);
    });
    return bytes;
}

} // namespace

class WindowKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRunningKernelIsShownWithAllThatItIsBuiltFrom() {
        const Home home;
        AtTheSource ui;
        ui.session().setStep(stepsFrom("flip-hv:variant=two-pass").front());
        QVERIFY(ui.ran());
        QVERIFY(ui.code()->isReadOnly());
        const std::vector<Launch> launches = ui.session().run().preview.value().steps.front().plan.launches;
        CHECK_CONTAINS(ui.code()->toPlainText(), toQString(launches.at(0).kernel.name));
        QVERIFY(!ui.code()->document()->firstBlock().layout()->formats().isEmpty());
        ui.choose("source-launches", "Launch 2");
        CHECK_CONTAINS(ui.code()->toPlainText(), toQString(launches.at(1).kernel.name));
        ui.choose("source-picker", "Included: common/image.cl");
        CHECK_CONTAINS(ui.code()->toPlainText(), "} Shape;");
        ui.choose("source-picker", "What the host defines");
        CHECK_CONTAINS(ui.code()->toPlainText(), "#define CHANNELS 3");
        QCOMPARE(ui.clippedLabels().join(" | "), "");
    }

    void aCopyMakesTheSamePicture() {
        const Home home;
        AtTheSource ui;
        // kernel_copy_test has every variant.
        for (const auto& [shape, steps] :
             {std::pair{"23x9", "transpose linear:radius=2 gain:factor=-1.7,offset=300 convert"},
              {"9x7x2:gray32f", "gaussian add:image=sample:noise:9x7x2:gray32f"}}) {
            ui.session().files().open(QString("sample:noise:") + shape);
            for (const Step& step : stepsFrom(steps)) {
                ui.session().setStep(step);
                QVERIFY(ui.settle());
                const std::string kernel =
                    ui.session().run().preview.value().steps.front().plan.launches.back().kernel.name;
                const HostImage picture = ui.session().result()->pixels;
                ui.click("edit-copy-button");
                QVERIFY(ui.settle() && !ui.code()->isReadOnly());
                CHECK_CONTAINS(ui.sentence(), "with the lines that launch and check it");
                CHECK_CONTAINS(ui.code()->toPlainText(), toQString("//@ launch " + kernel));
                QVERIFY2(identical(ui.session().result()->pixels, picture), kernel.c_str());
                QVERIFY(ui.session().run().agreement.value().agrees() &&
                        !ui.session().run().agreement->unchecked);
            }
        }
        ui.trigger("undo");
        QVERIFY(ui.code()->isReadOnly());
    }

    void aBuildErrorIsMarkedAndThePictureStays() {
        const Home home;
        AtTheSource ui;
        ui.run(filling(7));
        QVERIFY(ui.fillsWith(7));
        ui.run(kernelWith("dst[i] = nothing;"));
        QVERIFY(ui.ran());
        QCOMPARE(ui.markedLines(), QList{5});
        CHECK_CONTAINS(ui.sentence(), "nothing");
        QVERIFY(ui.isFilledWith(7) && !ui.find<QAction>("save")->isEnabled());
        QCOMPARE(ui.text("run-notice"), "");
        QCOMPARE(ui.clippedLabels().join(" | "), "");

        ui.code()->moveCursor(QTextCursor::Start);
        QTest::keyClick(ui.code(), Qt::Key_Return);
        QCOMPARE(ui.markedLines(), QList{6});
        ui.trigger("compare-tab");
        CHECK_CONTAINS(ui.text("run-notice"), "my-flip-h.cl");
        ui.trigger("source-tab");
        ui.run(filling(8));
        QVERIFY(ui.fillsWith(8));
        QCOMPARE(ui.markedLines(), QList<int>());
    }

    void paramLinesBecomeSliders() {
        const Home home;
        AtTheSource ui;
        ui.run(kernelWith("dst[i] = level;", "0 200 9"));
        QVERIFY(ui.fillsWith(9));
        const auto kernelKey = [&] {
            return ui.session().run().preview.value().steps[0].plan.launches[0].kernel.key();
        };
        const std::string built = kernelKey();
        ui.code()->appendPlainText("not yet C");
        auto* slider = ui.find<QSlider>("level-slider");
        slider->setValue(150);
        QVERIFY(ui.fillsWith(150));
        QCOMPARE(ui.find<QSlider>("level-slider"), slider);
        QCOMPARE(kernelKey(), built);
        QVERIFY(ui.code()->toPlainText().endsWith("not yet C"));

        ui.run(kernelWith("dst[i] = level;", "0 40 9"));
        QVERIFY(ui.fillsWith(40));
        ui.run(filling(7));
        QVERIFY(ui.fillsWith(7));
        QVERIFY(ui.window().findChild<QSlider*>("level-slider") == nullptr);
        for (const QString range : {"0 0.001 0", "-1e30 1e30 0", "1e12 1.000001e12 1e12", "0.005 2.004 1"}) {
            ui.run(kernelWith("dst[i] = 1;", range));
            slider = ui.find<QSlider>("level-slider");
            QVERIFY2(slider->maximum() - slider->minimum() >= 100, qPrintable(range));
            slider->setValue(slider->maximum());
            const double top = range.section(' ', 1, 1).toDouble();
            const double value = ui.find<QLineEdit>("level")->text().toDouble();
            QVERIFY2(value <= top && value > 0.99 * top, qPrintable(range));
        }
    }

    void aFileIsFollowedButNeverOverEdits() {
        const Home home;
        const QString path = home.filePath("mine.cl");
        saveBytes(path, filling(7).toUtf8());
        AtTheSource ui;
        ui.dropFile(path);
        QVERIFY(ui.fillsWith(7));
        saveBytes(path, filling(8).toUtf8()); // by renaming
        QVERIFY(WindowDriver::waitFor([&] { return ui.isFilledWith(8); }));
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(filling(9).toUtf8()) > 0);
        file.close();
        QVERIFY(WindowDriver::waitFor([&] { return ui.isFilledWith(9); }));
        QCOMPARE(ui.code()->toPlainText(), filling(9));

        ui.write(filling(7));
        QTest::keySequence(ui.code(), QKeySequence::Save);
        QVERIFY(ui.fillsWith(7));
        QCOMPARE(contentOf(path), filling(7));
        QCOMPARE(ui.text("kernel-title"), "mine.cl");

        ui.write(filling(1));
        saveBytes(path, filling(8).toUtf8());
        QVERIFY(WindowDriver::waitFor([&] { return ui.sentence().contains("Another program"); }));
        QCOMPARE(ui.code()->toPlainText(), filling(1));
        QVERIFY(ui.fillsWith(7));
        ui.trigger("save-kernel");
        QVERIFY(QApplication::activeModalWidget() != nullptr && QApplication::activeModalWidget()->close());
        ui.trigger("revert-kernel");
        QVERIFY(ui.fillsWith(8));
        QCOMPARE(contentOf(kernelBackups().value(0).filePath()), filling(1));

        ui.dropFile(home.filePath("missing.cl"));
        CHECK_CONTAINS(ui.text("file-notice"), "missing.cl");
        QCOMPARE(ui.code()->toPlainText(), filling(8));
    }

    void closingAsksToSaveAKernel() {
        const Home home;
        const QString path = home.filePath("kept.cl");
        {
            AtTheSource ui;
            ui.write(filling(7));
            QVERIFY(!ui.window().close());
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Save)->click();
            ui.answerDialog(path);
            QVERIFY(WindowDriver::waitFor([&] { return !ui.window().isVisible(); }));
        }
        QCOMPARE(contentOf(path), filling(7));
        QCOMPARE(Preferences::load().step.operation, "flip-h");
        MainWindow window(QStringList{"sample:noise:2x1:gray8", path});
        QVERIFY(WindowDriver::waitFor([&] { return window.session().result() != nullptr; }));
        QCOMPARE(samplesOf(window.session().result()->pixels), Samples({7, 7}));
    }

    void textThatNeverRanOutlivesPresentAndCrashes() {
        const Home home;
        QByteArray draft;
        {
            AtTheSource ui;
            ui.write(filling(7));
            ui.rebuild();
            QCOMPARE(ui.code()->toPlainText(), filling(7));
            draft = draftWith("dst[i] = 7;");
        }
        for (int crashes = 0; crashes < 2; ++crashes) {
            saveBytes(Preferences::folder() + "/drafts/crashed.json", draft);
            AtTheSource ui;
            ui.verifyWaiting(filling(7));
            draft = draftWith("dst[i] = 7;");
        }
    }

    void someoneElsesKernelWaitsWhicheverWayItComes() {
        const Home home;
        const QString pipeline = home.filePath("gift.json");
        const QString file = home.filePath("gift.cl");
        saveBytes(file, filling(8).toUtf8());
        writePipelineFile(pipeline, pipelineOf({KernelLibrary::stepOf("first.cl", filling(7).toStdString()),
                                                KernelLibrary::stepOf(file.toStdString()),
                                                {"copy"}}));
        {
            AtTheSource ui;
            ui.trigger("compare-tab");
            ui.dropFile(pipeline);
            ui.verifyWaiting(filling(7));
            for (const char* action : {"batch", "sweep", "find-fastest", "all-devices", "run-again"}) {
                ui.trigger(action);
                QVERIFY(ui.settle() && QApplication::activeModalWidget() == nullptr);
                CHECK_CONTAINS(ui.text("file-notice") + ui.text("run-notice"), "until you agree");
            }
            ui.trigger("source-tab");
            ui.click("run-kernel-button");
            ui.verifyWaiting(filling(8));
            saveBytes(file, filling(9).toUtf8());
            ui.verifyWaiting(filling(9));
            ui.click("run-kernel-button");
            QVERIFY(ui.fillsWith(9));
            QCOMPARE(ui.text("file-notice"), "");

            ui.session().editor().start(pipelineOf({KernelLibrary::stepOf(file.toStdString())}), {});
            QVERIFY(ui.settle());
            writeResultFile(home.filePath("results.json"), ui.session().history().everything());
        }
        AtTheSource ui;
        ui.dropFile(home.filePath("results.json"));
        QVERIFY(ui.settle());
        const QString folder = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(folder); });
        QVERIFY(QDir::setCurrent(home.path())); // a result names no folder
        restoreRun(ui.session(), ui.session().history().runs().back().id);
        ui.verifyWaiting(filling(9));
    }

    void twoStepsOfOneKernelKeepTheirOwnTexts() {
        const Home home;
        AtTheSource ui;
        ui.trigger("example-invert.cl");
        ui.write(filling(7));
        ui.trigger("duplicate-step");
        ui.run(filling(8));
        QVERIFY(ui.fillsWith(8));
        ui.session().editor().select(0);
        QCOMPARE(ui.code()->toPlainText(), filling(7));
    }

    void aKernelInALessonIsSafeAndLeavesTheUsersAlone() {
        const Home home;
        AtTheSource ui;
        ui.session().setTimeLimit(30);
        ui.trigger("example-invert.cl");
        ui.write(filling(7));
        QVERIFY(ui.window().lessons().startShipped(1, 2) && ui.settle());
        QCOMPARE(ui.session().settings().options.timeLimit, 30);
        ui.trigger("example-invert.cl");
        ui.write(filling(8));
        const QDir drafts(Preferences::folder() + "/drafts");
        QVERIFY(WindowDriver::waitFor([&] { return drafts.entryList({"*.json"}).size() == 2; }));
        ui.press(Qt::Key_PageUp);
        QCOMPARE(ui.code()->toPlainText(), filling(8));

        ui.window().lessons().leave();
        QCOMPARE(ui.code()->toPlainText(), filling(7));
        QVERIFY(std::ranges::any_of(
            kernelBackups(), [](const QFileInfo& file) { return contentOf(file.filePath()) == filling(8); }));
        QVERIFY(!draftWith("dst[i] = 7;").isEmpty());
    }

    void presentKeepsTheCursorInTheEditor() {
        const Home home;
        AtTheSource ui;
        ui.write(filling(7));
        ui.rebuild();
        QVERIFY(WindowDriver::waitFor([&] { return ui.window().focusWidget() == ui.code(); }));
        QCOMPARE(ui.code()->textCursor().position(), filling(7).size());
    }

    void theCompiledProgramGoesWithItsFilesText() {
        const Home home;
        const QString path = home.filePath("mine.cl");
        saveBytes(path, filling(7).toUtf8());
        AtTheSource ui;
        ui.dropFile(path);
        QVERIFY(ui.fillsWith(7));
        CallStudies& studies = ui.session().callStudies();
        studies.fetchBinaries();
        QVERIFY(WindowDriver::waitFor([&] { return !studies.binaries().empty(); }));
        saveBytes(path, filling(8).toUtf8());
        QVERIFY(WindowDriver::waitFor([&] { return ui.isFilledWith(8); }));
        QVERIFY(studies.binaries().empty());
    }

    void aReplacedKernelIsBackedUp() {
        const Home home;
        AtTheSource ui;
        ui.write(filling(7));
        for (const KernelLibrary::Example& example : KernelLibrary::examples()) {
            ui.trigger(toQString("example-" + example.name));
            if (ui.find<QAction>("mend-kernel")->isEnabled()) {
                ui.trigger("mend-kernel");
            }
            QVERIFY2(ui.ran() && ui.session().run().preview, example.name.c_str());
            QCOMPARE(ui.code()->toPlainText(), toQString(example.text));
        }
        Q_EMIT ui.find<QMenu>("kernel-file-menu")->aboutToShow();
        QCOMPARE(ui.find<QMenu>("kernel-backups")->actions().size(), 1);
        ui.find<QMenu>("kernel-backups")->actions().front()->trigger();
        ui.verifyWaiting(filling(7));
    }

    void itSharesAScaleWithABuiltInOperation() {
        const Home home;
        AtTheSource ui;
        ui.session().setOperation("gain");
        ui.click("edit-copy-button");
        ui.type("factor", "0.5");
        for (const auto& [rival, words] :
             {std::pair{"original", "the same picture"}, {"flip-v", "pictures differ in"}}) {
            ui.session().history().clearRuns();
            ui.trigger(QString("compare-with-") + rival);
            QVERIFY(ui.settle());
            CHECK_CONTAINS(ui.text("compare-sentence"), words);
            const RunVerdicts comparison(barsOf(ui.session().history()), {});
            QCOMPARE(comparison.groups().size(), 1U);
            CHECK_CONTAINS(comparison.groups()[0].rows.at(0).label, "my-gain.cl");
            QVERIFY(comparison.groups()[0].rows.at(1).time);
        }
        ui.trigger("sweep");
        QVERIFY(WindowDriver::waitFor([&] {
            const std::vector<Sweep>& sweeps = ui.session().history().sweeps();
            return !sweeps.empty() && sweeps.front().best() != nullptr;
        }));
    }

    void aLoopIsStoppedAndTheNextRunWorks() {
        const Home home;
        AtTheSource ui;
        if (ui.session().device()->type != DeviceType::Cpu) {
            QSKIP("An endless loop is not for a GPU");
        }
        ui.session().setTimeLimit(600);
        ui.run(kernelWith("for (;;) *(volatile global SAMPLE*)dst = 1;"));
        QTest::qWait(500);
        ui.click("stop-kernel-button");
        CHECK_CONTAINS(ui.sentence(), "Stopped");
        Q_EMIT ui.find<QMenu>("time-limit-menu")->aboutToShow();
        ui.trigger("time-limit-1");
        QVERIFY(ui.ran());
        QCOMPARE(ui.session().run().failure.value().kind(), ErrorKind::Kernel);
        QCOMPARE(ui.sentence(), toQString(ui.session().run().failure.value().message()));
        ui.session().setTimeLimit(120);
        ui.run(filling(7));
        QVERIFY(ui.fillsWith(7));
        ui.trigger("example-invert.cl");
        QVERIFY(ui.window().close());
        QCOMPARE(Preferences::load().timeLimit, 120);
    }

    void checkingPointsAtTheRace() {
        if (QStandardPaths::findExecutable("oclgrind").isEmpty()) {
            QSKIP("Oclgrind is not installed");
        }
        const Home home;
        AtTheSource ui;
        ui.trigger("example-race.cl");
        ui.click("check-kernel-button");
        QVERIFY(WindowDriver::waitFor([&] { return !ui.session().isStudying(); }));
        QString lines;
        for (const int line : ui.markedLines()) {
            lines += ui.code()->document()->findBlockByNumber(line - 1).text();
        }
        CHECK_CONTAINS(lines, "dst[");
        ui.write(ui.code()->toPlainText().replace("dst[pixel - pitch", "src[pixel - pitch"));
        ui.click("check-kernel-button");
        QVERIFY(WindowDriver::waitFor([&] { return !ui.session().isStudying(); }));
        CHECK_CONTAINS(ui.sentence(), "no stray access and no race");
        QCOMPARE(ui.markedLines(), QList<int>());
        ui.session().files().open("sample:noise:31x20:gray16");
        QVERIFY(ui.settle() && !ui.sentence().contains("no stray access"));
    }
};

GRIDLENS_SUITE(WindowKernelsTest, QApplication)
#include "window_kernels_test.moc"
