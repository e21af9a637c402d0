// Lessons in the window, as a lecturer gives them.
#include "app/io/save_bytes.hpp"
#include "app/learn/lesson_file.hpp"
#include "tests/gui/chart_driver.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>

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

class Lecturer : public ChartDriver {
public:
    explicit Lecturer(const QString& name) : ChartDriver(name, false) {}

    LessonPlayer& player() { return window().lessons(); }
    bool reach(Stage stage) {
        return waitFor([&] { return player().isActive() && player().stage() == stage; });
    }
    bool isOn(const QString& action) const { return find<QAction>(action)->isChecked(); }
    bool isInSight(const QString& widget) const { return find(widget)->isVisible(); }
    QString plainText(const QString& label) const { return text(label).replace(QChar::Nbsp, QChar::Space); }
    QString markOn(int choice) const {
        return find(QString("lesson-choice-%1").arg(choice))->accessibleDescription();
    }
};

QString putLesson(const Home& home, const QByteArray& text = smallLesson) {
    const QString path = home.filePath("lesson.json");
    saveBytes(path, text);
    return path;
}

} // namespace

class WindowLessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyShippedLessonPlaysThrough() {
        if (!qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS")) {
            QSKIP("It takes over a minute, so only ./dev test --full runs it.");
        }
        const Home home;
        Lecturer ui("sample:noise:31x20");
        ui.find<QAction>("lesson-1")->trigger();
        for (int number = 1; number <= 8; ++number) {
            QVERIFY(ui.reach(Stage::Question));
            QCOMPARE(ui.player().number(), number);
            const Lesson lesson = ui.player().lesson();
            for (const LessonStep& step : lesson.steps) {
                QCOMPARE(ui.plainText("lesson-question"), step.question);
                QVERIFY(!ui.isInSight("headline") && !ui.isInSight("lesson-times"));
                QCOMPARE(ui.isInSight("charts"), step.show.contains("source-tab"));
                ui.press(Qt::Key_A);
                ui.press(Qt::Key_Right);
                QVERIFY(ui.waitFor([&] { return ui.player().stage() != Stage::Measuring; }));
                QCOMPARE(ui.text("run-notice") + ui.text("file-notice"), "");
                QCOMPARE(ui.plainText("lesson-explanation"), step.explanation);
                QVERIFY(ui.session().steps() == step.shown.steps);
                QVERIFY2(!answerOf(step, ui.player().runs()).right.empty(), qPrintable(step.question));
                CHECK_CONTAINS(ui.text("lesson-recorded-title"), "H100");
                CHECK_CONTAINS(ui.text("lesson-recorded-1"), "s");
                for (const QString& name : step.reveal) {
                    QVERIFY2(ui.isOn(name) || LessonActions::commands().contains(name), qPrintable(name));
                }
                ui.press(Qt::Key_PageDown);
            }
            QCOMPARE(ui.plainText("lesson-text"), lesson.summary);
            CHECK_CONTAINS(ui.text("lesson-outcome"), QString(" of %1.").arg(lesson.steps.size()));
            ui.press(Qt::Key_Right);
        }
        QVERIFY(ui.shows(ImageView::Input, noise("31x20")));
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
        QCOMPARE(ui.text("lesson-outcome"), "The prediction holds here.");
        QVERIFY(ui.isOn("grid") && ui.isOn("result"));

        ui.press(Qt::Key_PageUp);
        QVERIFY(!ui.isOn("grid") && !ui.isInSight("lesson-times") && ui.markOn(2).isEmpty());
        ui.click("lesson-choice-3");
        ui.click("lesson-next-button");
        QVERIFY(ui.reach(Stage::Revealed));
        QCOMPARE(ui.text("lesson-outcome"), "This device says otherwise.");

        // A run that the device refuses decides nothing.
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_A);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.reach(Stage::Revealed) && ui.isInSight("charts"));
        QCOMPARE(ui.text("lesson-here-2") + ui.text("lesson-here-verdict"), "–No answer");
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.text("lesson-outcome"), "Predictions that held here: 0 of 1.");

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
        const auto rebuild = [&](const char* action) {
            const QPointer<QWidget> panel = ui.find("lesson");
            ui.find<QAction>(action)->trigger();
            return WindowDriver::waitFor([&] { return panel.isNull(); }) && ui.settle();
        };
        QVERIFY(rebuild("present"));
        QVERIFY(ui.find<QAbstractButton>("lesson-choice-2")->isChecked());
        QVERIFY(!ui.isInSight("headline") && !ui.isInSight("charts"));
        ui.press(Qt::Key_Right);
        QVERIFY(rebuild("language-en") && ui.reach(Stage::Revealed) && rebuild("present"));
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
        QVERIFY(!ui.player().startShipped(9) && !ui.player().startShipped(1, 4));

        ui.dropFiles({home.put("new.png", noise("20x9"))});
        QVERIFY(ui.settle() && ui.shows(ImageView::Input, noise("20x9")) && ui.isInSight("settings"));
        QVERIFY(ui.window().close());
        QCOMPARE(Preferences::load().step.operation, "flip-h");
    }
};

GRIDLENS_SUITE(WindowLessonsTest, QApplication)
#include "window_lessons_test.moc"
