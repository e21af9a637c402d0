// Exercises in the window, as a student and as a lecturer.
#include "app/io/save_bytes.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/learn/exercises/grades.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/run/tracing.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/support/suite.hpp"

#include <QDialog>
#include <QTableWidget>

using namespace gridlens;
using namespace gridlens::check;

namespace {

QString solutionOf(const QString& name) {
    return contentOf(RESOURCES_FOLDER "/../tests/files/solutions/" + name + ".cl");
}

struct Student : AtTheSource {
    ExercisePlayer& player() { return window().exercises(); }

    bool begin(const QString& name) {
        trigger("exercise-" + name);
        return isMarked();
    }
    bool isMarked() {
        QTest::qWait(50); // for the mark of the text before to go
        return waitFor([this] { return player().mark().has_value(); }) && settle();
    }
    bool handIn(const QString& source) {
        run(source);
        return isMarked();
    }
};

} // namespace

class WindowExercisesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStudentGoesFromTheStarterToAllGoals() {
        const Home home;
        Student ui;
        const Pipeline own = ui.session().editor().pipeline();
        QVERIFY(ui.begin("flip"));
        QCOMPARE(ui.text("exercise-verdict"), "Wrong result");
        QCOMPARE(ui.view()->inputName(), "Wanted");
        QVERIFY(identical(ui.player().wanted()->pixels,
                          referenceOf({ui.session().document().picture->pixels, stepsFrom("flip-h")})));
        QCOMPARE(ui.clippedLabels(), QStringList());

        QVERIFY(ui.handIn(solutionOf("flip").replace("const SAMPLE value", "const uchar value")));
        CHECK_CONTAINS(ui.text("exercise-reason"), "rgba16");
        ui.click("exercise-wrong-pixel");
        QVERIFY(ui.waitFor([&] { return ui.session().tracing().result() != nullptr; }));
        QCOMPARE(ui.session().document().picture->pixels.shape().format.name(), "rgba16");
        QCOMPARE(ui.session().tracing().result()->place.pixel->x, ui.player().mark()->wrongPlace->x);

        QVERIFY(ui.handIn(solutionOf("flip")));
        QCOMPARE(ui.text("exercise-verdict"), "Correct. Goals met: 2 of 2");
        QVERIFY(identical(ui.session().result()->pixels, ui.player().wanted()->pixels));
        QCOMPARE(ExerciseWork::load(findExercise("flip")).reached, ExerciseWork::Reached::AllGoals);

        ui.click("exercise-leave");
        QVERIFY(ui.settle());
        QCOMPARE(ui.session().editor().pipeline(), own);
        QCOMPARE(ui.session().document().picture->pixels.shape().width, 31);
        QCOMPARE(ui.view()->mode(), ImageView::Mode::Result);
    }

    void typingIsStoredAtOnceForEachLanguage() {
        const Home home;
        const Exercise exercise = findExercise("add");
        const QString typed = solutionOf("add") + "// not run";
        {
            Student ui;
            QVERIFY(ui.begin("add"));
            ui.write(typed);
            ui.click("exercise-hint");
            ui.choose("exercise-language", "CUDA");
            CHECK_CONTAINS(ui.code()->toPlainText(), "__global__");
            ui.write("// CUDA");
            QVERIFY(ui.waitFor([&] { return ExerciseWork::load(exercise).cudaText == "// CUDA"; }));
            // A draft would bring the kernel back after a crash, outside its exercise.
            QVERIFY(QDir(Preferences::folder() + "/drafts").entryList({"*.json"}).isEmpty());
            ui.click("exercise-start-over");
            QCOMPARE(ui.code()->toPlainText(), toQString(exercise.cudaStarter));
            ui.session().editor().undo();
            QCOMPARE(ui.code()->toPlainText(), "// CUDA");
        }
        Student ui;
        QVERIFY(ui.begin("add"));
        QCOMPARE(ui.text("exercise-verdict"), "Build error");
        CHECK_CONTAINS(ui.text("exercise-hints"), "seldom full");
        ui.choose("exercise-language", "OpenCL");
        QCOMPARE(ui.code()->toPlainText(), typed);
        QVERIFY(ui.isMarked());
        QCOMPARE(ui.player().mark()->verdict, Verdict::Correct);
        QVERIFY(identical(ui.session().result()->pixels, ui.player().wanted()->pixels));
        ui.rebuild();
        CHECK_CONTAINS(ui.text("exercise-verdict"), "Correct");
    }

    void damagedWorkIsReportedAndKept() {
        const Home home;
        Student ui;
        const QString path = Preferences::folder() + "/exercises/gray.json";
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        const QByteArray cutOff = R"({"opencl": "my work", )";
        saveBytes(path, cutOff);
        ui.trigger("exercise-gray");
        CHECK_CONTAINS(ui.text("file-notice"), "gray.json");
        QVERIFY(!ui.player().isActive());
        QCOMPARE(contentOf(path), cutOff);
    }

    void aLecturersExerciseWaitsForAgreement() {
        const Home home;
        saveBytes(home.filePath("start.cl"), filling(1).toUtf8());
        saveBytes(home.filePath("right.cl"), filling(7).toUtf8());
        saveBytes(home.filePath("own.json"),
                  R"({"format": 1, "type": "exercise", "name": "seven", "title": "<b>7</b>",
            "statement": "Write <img src=x> `7`.", "starter": "start.cl", "reference": "right.cl",
            "cases": [{"image": "9x7:rgb8"}]})");
        Student ui;
        ui.dropFile(home.filePath("own.json"));
        ui.verifyWaiting(filling(1));
        QVERIFY(!ui.player().wanted() && !ui.player().isMarking());
        CHECK_CONTAINS(ui.text("exercise-statement"), "&lt;img");
        QVERIFY(ui.handIn(filling(7)));
        QCOMPARE(ui.text("exercise-verdict"), "Correct");
    }

    void lessonsAndExercisesLeadToEachOther() {
        const Home home;
        Student ui;
        const Pipeline own = ui.session().editor().pipeline();
        LessonPlayer& lessons = ui.window().lessons();
        for (const QString& path : shippedLessons()) {
            const QString name = readLessonWithoutRecording(path).steps.back().exercise;
            QVERIFY(name.isEmpty() || findExercise(name).isShipped());
        }
        QVERIFY(
            lessons.startShipped(1, static_cast<int>(readLessonFile(shippedLessons().front()).steps.size())));
        QVERIFY(ui.settle());
        lessons.startExercise();
        QVERIFY(ui.isMarked());
        QCOMPARE(ui.text("exercise-title"), "Invert");
        ui.trigger("lesson-2");
        QVERIFY(ui.waitFor([&] { return lessons.isActive() && !ui.player().isActive(); }) && ui.settle());
        lessons.leave();
        QCOMPARE(ui.session().editor().pipeline(), own);
    }

    void aLecturerMarksAFolder() {
        const Home home;
        QVERIFY(QDir(home.path()).mkpath("class/ann"));
        saveBytes(home.filePath("class/ann/invert.cl"), solutionOf("invert").toUtf8());
        saveBytes(home.filePath("class/bo.cl"), filling(0).toUtf8());
        saveBytes(home.filePath("class/cy.zip"), "PK");
        Student ui;
        ui.trigger("grade");
        ui.type("grade-folder", home.filePath("class"));
        QVERIFY(ui.waitFor([&] { return ui.text("grade-status") == "Correct: 1 of 2."; }));
        QStringList rows;
        const auto* table = ui.find<QTableWidget>("grade-table");
        for (int row = 0; row < table->rowCount(); ++row) {
            rows << table->item(row, 0)->text() + ": " + table->item(row, 1)->text();
        }
        QCOMPARE(rows, (QStringList{"ann/invert.cl: Correct", "bo.cl: Wrong result", "cy.zip: Skipped"}));
        ui.trigger("grade-csv");
        ui.answerDialog(home.filePath("marks.csv"));
        QVERIFY(ui.waitFor([&] { return QFileInfo::exists(home.filePath("marks.csv")); }));
        CHECK_CONTAINS(contentOf(home.filePath("marks.csv")), "bo.cl,wrong,");
    }

    void timesThatTieWithAPlacesFastestShareIt() {
        Grades grades;
        for (const double time : {101.0, 200.0, 100.0, 102.9, 0.0}) {
            grades.submissions.push_back(
                {.mark = {.time = time > 0 ? std::optional(Timing::of({time})) : std::nullopt}});
        }
        grades.rank();
        QStringList places;
        for (const Grade& grade : grades.submissions) {
            places << QString::number(grade.place) + (grade.isTied ? "=" : "");
        }
        QCOMPARE(places, (QStringList{"1=", "4", "1=", "3", "0"}));
    }

    void everyShippedExerciseHasItsChinese() {
        QCOMPARE(shippedExercises().size(), 12U);
        for (const Exercise& exercise : shippedExercises()) {
            const ExerciseWords chinese = exercise.translations.value("zh");
            QCOMPARE(chinese.hints.size(), exercise.words.hints.size());
            QCOMPARE(chinese.statement.count('\n'), exercise.words.statement.count('\n'));
        }
    }
};

GRIDLENS_SUITE(WindowExercisesTest, QApplication)
#include "window_exercises_test.moc"
