// Lessons in the window, as a lecturer gives them.
#include "app/gui/learn/lesson_words.hpp"
#include "app/io/save_bytes.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/user_kernels/kernel_backups.hpp"
#include "tests/gui/lecturer.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QSignalSpy>

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Stage = LessonPlayer::Stage;

const char* const smallLesson =
    R"({"format": 1, "type": "lesson", "title": "Small", "summary": "The end.", "steps": [
  {"text": "First.", "image": "sample:noise:100x50", "pipeline": [{"op": "flip-v", "variant": "naive", "wg": "16x4"}],
   "question": "How many groups?", "ask": "groups", "counts": [79, 91, 100], "rows": [{"label": "The kernel"}],
   "reveal": ["result", "grid"], "explanation": "Rounded up."},
  {"image": "sample:noise:40x30", "pipeline": [{"op": "flip-v", "variant": "naive"}], "transfer": "mapped",
   "question": "Which?", "ask": "fastest", "reveal": ["timeline-tab", "enlarge"],
   "rows": [{"label": "Any size"}, {"label": "Huge", "pipeline": [{"op": "flip-v", "wg": "4096x4096"}]}]}]})";

const char* const lecturersLesson = R"({"format": 1, "type": "lesson", "title": "<b>Mine</b>",
  "kernels": {"seven.cl": [
    "kernel void filter(global const uchar* src, global uchar* dst, int width, int height, int pitch) {",
    "    const int x = get_global_id(0), y = get_global_id(1);",
    "    for (int c = 0; c < 3 && x < width && y < height; ++c) dst[y * pitch + 3 * x + c] = 7;",
    "}"]},
  "steps": [
  {"text": ["<img src='a.png'> & `a<b`", "```", "x < w;", "```"], "image": "sample:noise:20x10",
   "pipeline": [{"op": "kernel", "values": {"file": "seven.cl"}}], "show": ["source-tab", "enlarge"]},
  {"question": "Which is <i>even</i>?", "choices": [{"label": "`1`"}, {"label": "`2`", "right": true}],
   "explanation": "Two."},
  {"image": "sample:noise:20x10", "question": "How many groups?", "ask": "groups", "counts": [20, 30],
   "pipeline": [{"op": "kernel", "values": {"file": "seven.cl"}, "wg": "16x1"}],
   "rows": [{"label": "Another", "pipeline": [{"op": "kernel", "values": {"file": "other.cl"}}]},
            {"label": "Seven"}]},
  {"text": "Your turn.", "exercise": "invert"}]})";

const char* const otherKernel =
    "//@ launch other(output) over 1\nkernel void other(global uchar* out) { *out = 1; }";

/// A run for each time, within ±`spread`, on a GPU.
std::vector<RunResult> gpuRuns(const std::vector<double>& times, double spread = 0.1) {
    std::vector<RunResult> runs(times.size());
    std::ranges::transform(times, runs.begin(), [&](double time) {
        return RunResult{.conditions = {paperGpu()},
                         .state = ResultState::Measured,
                         .kernel = {time, time - spread, time + spread, 9}};
    });
    return runs;
}

QString putLesson(const Home& home, const QByteArray& text = smallLesson) {
    const QString path = home.filePath("lesson.json");
    saveBytes(path, text);
    return path;
}

} // namespace

class WindowLessonsTest : public QObject {
    Q_OBJECT

    /// Predicts and reveals a shipped step, which must fit a projector before and after.
    static void answerStep(Lecturer& ui, const LessonStep& step) {
        QVERIFY(ui.waitFor([&] { return ui.session().steps() == step.shown.steps; }));
        QCOMPARE(ui.plainText("lesson-text"), plainWords(step.text).simplified());
        QVERIFY(!ui.isInSight("headline") && !ui.isInSight("lesson-times"));
        QCOMPARE(ui.isInSight("charts"), step.show.contains("source-tab"));
        if (step.hasQuestion()) {
            ui.press(Qt::Key_A);
            ui.press(Qt::Key_Right);
        }
        QVERIFY(ui.waitFor([&] { return ui.player().stage() != Stage::Measuring; }));
        QCOMPARE(ui.text("run-notice") + ui.text("file-notice"), "");
        QCOMPARE(ui.plainText("lesson-explanation"), plainWords(step.explanation));
        QCOMPARE(ui.whatProjectorsHide(), "");
        for (const QString& name : step.reveal) {
            QVERIFY2(ui.isOn(name) || LessonActions::commands().contains(name), qPrintable(name));
        }
        if (step.isMeasured()) {
            const Answer answer = answerOf(step, ui.player().runs());
            QVERIFY(answer.noisy || !answer.right.empty());
            CHECK_CONTAINS(ui.text("lesson-recorded-title"), "H100");
            CHECK_CONTAINS(ui.text("lesson-recorded-1"), "s");
        }
    }

private Q_SLOTS:
    void everyShippedLessonPlaysThrough() {
        if (!qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS")) {
            QSKIP("It takes over a minute, so only ./dev test --full runs it.");
        }
        const Home home;
        Lecturer ui("sample:noise:31x20");
        QVERIFY(ui.settle() && ui.rebuildBy("present"));
        for (int number = 1; number <= shippedLessons().size(); ++number) {
            QVERIFY(ui.player().startShipped(number));
            const Lesson lesson = ui.player().lesson();
            for (const LessonStep& step : lesson.steps) {
                answerStep(ui, step);
                if (QTest::currentTestFailed()) {
                    QFAIL(qPrintable(lesson.title + ": " + step.text));
                }
                ui.press(Qt::Key_PageDown);
            }
            QCOMPARE(ui.plainText("lesson-text"), lesson.summary);
            CHECK_CONTAINS(ui.text("lesson-outcome"), QString(" of %1.").arg(std::ranges::count_if(
                                                          lesson.steps, &LessonStep::hasQuestion)));

            // The way back shows each answer again, without measuring.
            QVERIFY(ui.rebuildBy("language-zh_CN"));
            while (ui.player().index() > 0 || ui.player().stage() != Stage::Revealed) {
                ui.player().back();
                if (ui.player().stage() == Stage::Revealed) {
                    QVERIFY(
                        ui.waitFor([&] { return ui.session().steps() == ui.player().step().shown.steps; }));
                    QCOMPARE(ui.whatProjectorsHide(), "");
                }
            }
            QVERIFY(ui.rebuildBy("language-en"));
        }
    }

    void theSummaryLeadsToTheNextLesson() {
        const Home home;
        Lecturer ui("sample:noise:31x20");
        QVERIFY(ui.settle() && ui.player().startShipped(11, 5));
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.player().stage(), Stage::Summary);
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.text("lesson-title"), "12. Reduction");
        QVERIFY(ui.window().findChild<QDialog*>("lesson-consent") == nullptr);
        QVERIFY(ui.settle() && ui.session().run().preview);
    }

    void aLecturersKernelsRunAfterOneAgreement() {
        const Home home;
        saveBytes(home.filePath("other.cl"), otherKernel);
        Lecturer ui("sample:noise:31x20");
        const auto asks = [&] {
            const auto* dialog = ui.window().findChild<QDialog*>("lesson-consent");
            return dialog != nullptr && dialog->isVisible();
        };
        const auto offer = [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            ui.dropFiles({putLesson(home, lecturersLesson)});
            return ui.settle();
        };
        QVERIFY(offer() && asks() && !ui.player().isActive());
        const auto* shown = ui.find<CodeEditor>("lesson-consent-code");
        CHECK_CONTAINS(shown->toPlainText(), "kernel void filter");
        ui.find<QComboBox>("lesson-consent-picker")->setCurrentIndex(1);
        QCOMPARE(shown->toPlainText(), otherKernel);
        ui.click("lesson-decline-button");
        QVERIFY(!ui.player().isActive() && offer() && asks());
        ui.click("lesson-agree-button");
        QVERIFY(ui.reach(Stage::Revealed) && ui.settle());
        QCOMPARE(samplesOf(ui.session().result()->pixels), Samples(600, 7));

        // The lesson's keys type nothing into its kernel, until F9.
        QVERIFY(ui.code()->isVisible() && ui.code()->isReadOnly());
        ui.player().setExploring(true);
        QVERIFY(!ui.code()->isReadOnly());
        ui.player().setExploring(false);

        // What runs is the text that was agreed to, whatever the file says by then.
        saveBytes(home.filePath("other.cl"), "not a kernel");
        for (int i = 0; i < 4; ++i) {
            ui.player().next();
        }
        QVERIFY(ui.reach(Stage::Revealed) && !asks());
        QCOMPARE(ui.player().runs().at(0).state, ResultState::Measured);
        QCOMPARE(ui.text("lesson-here-verdict"), "20 work-groups");
        ui.player().leave();
        QVERIFY(kernelBackups().isEmpty());

        QVERIFY(offer() && asks());
        ui.click("lesson-decline-button");
        saveBytes(home.filePath("other.cl"), otherKernel);
        QVERIFY(offer() && !asks() && ui.player().isActive());
    }

    void showsTextsChoicesAndAnExercise() {
        const Home home;
        saveBytes(home.filePath("other.cl"), otherKernel);
        Lecturer ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        ui.player().agreeAndStart(std::make_shared<Lesson>(readLessonFile(putLesson(home, lecturersLesson))));
        QVERIFY(ui.settle());
        QCOMPARE(ui.plainText("lesson-title"), "<b>Mine</b>");
        QCOMPARE(ui.plainText("lesson-text"), "<img src='a.png'> & a<b x < w;");
        QVERIFY(!ui.isInSight("lesson-choice-1") && !ui.isInSight("lesson-times") &&
                !ui.isInSight("lesson-exercise-button"));
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.plainText("lesson-question"), "Which is <i>even</i>?");
        for (const auto& [key, outcome] : {std::pair(Qt::Key_A, "Wrong."), std::pair(Qt::Key_B, "Right.")}) {
            QCOMPARE(ui.markOn(2) + ui.text("lesson-explanation"), "");
            ui.press(key);
            ui.press(Qt::Key_Right);
            QCOMPARE(ui.text("lesson-outcome"), outcome);
            QCOMPARE(ui.markOn(1) + "|" + ui.markOn(2) + ui.text("lesson-explanation"), "|✓Two.");
            QVERIFY(!ui.isInSight("lesson-times") && ui.player().runs().empty());
            ui.press(Qt::Key_Left);
        }
        for (int i = 0; i < 3; ++i) {
            ui.press(Qt::Key_Right);
        }
        QVERIFY(ui.reach(Stage::Revealed));
        ui.press(Qt::Key_Right);
        QVERIFY(ui.text("lesson-text") == "Your turn." && ui.isInSight("lesson-exercise-button"));
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.text("lesson-outcome"), "Right predictions: 1 of 1.");

        const QSignalSpy requests(&ui.player(), &LessonPlayer::exerciseRequested);
        ui.click("lesson-exercise-button");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests.front().front().toString(), "invert");
        QVERIFY(!ui.player().isActive());
    }

    void saysOnWhichDeviceAPredictionHolds() {
        LessonStep step{.rows = {{"", 0}, {"", 1}}, .ask = LessonStep::Ask::Fastest};
        const auto outcome = [&](const std::vector<RunResult>& here, std::optional<std::size_t> choice) {
            return LessonWords::outcome(step, judgementOf(step, here), choice);
        };
        const std::vector<RunResult> noisy = gpuRuns({100, 120}, 20);
        QCOMPARE(outcome(noisy, 2), "Noise ties the times here, so they decide nothing.");
        QCOMPARE(outcome(gpuRuns({100, 200}), 1), "This device says otherwise.");
        step.recorded = gpuRuns({200, 100});
        QCOMPARE(outcome(gpuRuns({100, 200}), 0), "Right here, but not for the recorded GPU.");
        QCOMPARE(outcome(gpuRuns({100, 200}), 1), "Right for the recorded GPU. This device differs.");
        QCOMPARE(outcome(gpuRuns({100, 200}), 2), "Wrong, here and for the recorded GPU.");
        QCOMPARE(outcome(step.recorded, 1), "Right, here and for the recorded GPU.");
        QCOMPARE(outcome({}, 0), "Wrong for the recorded GPU.");
        QCOMPARE(outcome(noisy, {}), "Noise ties the times here, so the recording decides.");
        QCOMPARE(outcome(noisy, 1), outcome(noisy, {}) + " Right for the recorded GPU.");
        QCOMPARE(LessonWords::verdict(step, answerOf(step, noisy)), "Too noisy to tell");
    }

    void asksThenMeasuresThenReveals() {
        const Home home;
        Lecturer ui(putLesson(home));
        QVERIFY(ui.reach(Stage::Question) && ui.shows(ImageView::Input, noise("100x50")));
        QCOMPARE(ui.text("lesson-text"), "First.");
        QVERIFY(!ui.isInSight("settings") && !ui.isInSight("charts") && !ui.isOn("grid"));
        QCOMPARE(ui.text("lesson-explanation") + ui.markOn(2), "");
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.reach(Stage::Revealed));
        QCOMPARE(ui.text("lesson-here-verdict"), "91 work-groups");
        QCOMPARE(ui.markOn(1) + "|" + ui.markOn(2), "|✓ here");
        QCOMPARE(ui.text("lesson-outcome"), "Right.");
        QVERIFY(ui.isOn("grid") && ui.isOn("result"));

        ui.press(Qt::Key_PageUp);
        QVERIFY(!ui.isOn("grid") && !ui.isInSight("lesson-times") && ui.markOn(2).isEmpty());
        ui.click("lesson-choice-3");
        ui.click("lesson-next-button");
        QVERIFY(ui.reach(Stage::Revealed));
        QCOMPARE(ui.text("lesson-outcome"), "Wrong.");

        // A run that the device refuses decides nothing.
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_A);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.reach(Stage::Revealed) && ui.isInSight("charts"));
        QCOMPARE(ui.text("lesson-here-2") + ui.text("lesson-here-verdict"), "–No answer");
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.text("lesson-outcome"), "Right predictions: 0 of 1.");

        for (int i = 0; i < 3; ++i) {
            ui.press(Qt::Key_Left);
        }
        QCOMPARE(ui.text("lesson-here-verdict"), "91 work-groups");
        ui.press(Qt::Key_F3); // the step's grid lies over the pixels
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("100x50"), stepsFrom("flip-v")})));
    }

    void aLetterPredictsThoughTheChartUsesItToo() {
        const Home home;
        Lecturer ui(putLesson(
            home, QByteArray(smallLesson)
                      .replace(R"("reveal": ["result", )", R"("show": ["compare-tab"], "reveal": [)")));
        QVERIFY(ui.reach(Stage::Question) && ui.settle() && ui.isInSight("charts"));
        ui.chart("compare")->setFocus();
        ui.press(Qt::Key_B);
        QVERIFY(ui.chart("compare")->hasFocus());
        QVERIFY(ui.find<QAbstractButton>("lesson-choice-2")->isChecked());
    }

    void escapeStopsAMeasurement() {
        const Home home;
        Lecturer ui(putLesson(home));
        QVERIFY(ui.reach(Stage::Question) && ui.settle());
        ui.player().next();
        ui.find<QAction>("cancel")->trigger();
        QVERIFY(ui.settle());
        QCOMPARE(ui.player().stage(), Stage::Question);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.reach(Stage::Revealed));
    }

    void keepsItsPlaceInPresentAndInAnotherLanguage() {
        const Home home;
        Lecturer ui(putLesson(home));
        QVERIFY(ui.reach(Stage::Question));
        ui.press(Qt::Key_B);
        QVERIFY(ui.rebuildBy("present"));
        QVERIFY(ui.find<QAbstractButton>("lesson-choice-2")->isChecked());
        QVERIFY(!ui.isInSight("headline") && !ui.isInSight("charts"));
        ui.press(Qt::Key_Right);
        QVERIFY(ui.rebuildBy("language-en") && ui.reach(Stage::Revealed) && ui.rebuildBy("present"));
        QCOMPARE(ui.text("lesson-here-verdict"), "91 work-groups");
        QVERIFY(ui.isOn("grid") && !ui.isInSight("charts"));
        ui.click("lesson-leave-button");
        QVERIFY(!ui.isOn("grid") && ui.isOn("result") && ui.isInSight("headline"));
    }

    void losesNothingOfTheUsersWork() {
        const Home home;
        Lecturer ui(home.put("mine.png", noise("31x20")));
        ui.find<QAction>("add-gain")->trigger();
        ui.find<QAction>("wipe")->trigger();
        ui.find<QAction>("samples-tab")->trigger();
        QVERIFY(ui.settle());
        History& history = ui.session().history();
        const QString run = history.current();
        history.rename(run, "mine");
        const Pipeline pipeline = ui.session().editor().pipeline();
        const QDir drafts(Preferences::folder() + "/drafts");
        QVERIFY(ui.waitFor([&] { return drafts.entryList({"*.json"}).size() == 1; }));

        ui.dropFiles({putLesson(home)});
        QVERIFY(ui.reach(Stage::Question) && ui.settle());
        QVERIFY(history.find(run) == nullptr);
        ui.press(Qt::Key_F9);
        QCOMPARE(ui.session().step().operation, "flip-v");
        ui.choose("operation", "Transpose");
        ui.press(Qt::Key_F9);
        QCOMPARE(ui.session().step().operation, "flip-v");
        QVERIFY(QFile::remove(home.filePath("mine.png")));
        QCOMPARE(QDir(drafts.path()).entryList({"*.json"}).size(), 1);

        ui.press(QKeySequence("Shift+Esc"));
        QVERIFY(ui.settle() && ui.isOn("wipe") && ui.isOn("samples-tab") && ui.isInSight("headline"));
        QCOMPARE(samplesOf(ui.session().document().picture->pixels), samplesOf(noise("31x20")));
        QVERIFY(ui.session().editor().pipeline() == pipeline);
        QCOMPARE(ui.session().editor().undoName(), "adding a step");
        QCOMPARE(history.find(run)->name, "mine");

        // Closing the window in a lesson still asks about the steps.
        ui.dropFiles({putLesson(home)});
        QVERIFY(ui.reach(Stage::Question) && ui.settle());
        QVERIFY(!ui.window().close());
        CHECK_CONTAINS(ui.window().findChild<QMessageBox*>()->text(), "Save these 2 steps");
    }

    void anImageEndsALessonAndAWrongFileDoesNot() {
        const Home home;
        Lecturer ui("sample:noise:31x20");
        ui.find<QAction>("open-lesson")->trigger();
        ui.answerDialog(putLesson(home));
        QVERIFY(ui.reach(Stage::Question) && ui.settle());
        ui.dropFiles({putLesson(home, QByteArray(smallLesson).replace("counts", "count"))});
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "at steps[0].count: There is no such key");
        QCOMPARE(ui.text("lesson-text"), "First.");
        QVERIFY(!ui.player().startShipped(13) && !ui.player().startShipped(1, 5));

        ui.dropFiles({home.put("new.png", noise("20x9"))});
        QVERIFY(ui.settle() && ui.shows(ImageView::Input, noise("20x9")) && ui.isInSight("settings"));
        QVERIFY(ui.window().close());
        QCOMPARE(Preferences::load().step.operation, "flip-h");
    }
};

GRIDLENS_SUITE(WindowLessonsTest, QApplication)
#include "window_lessons_test.moc"
