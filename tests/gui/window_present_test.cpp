#include "app/learn/lesson_file.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/forms/notice_bar.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/gui/lecturer.hpp"
#include "tests/support/suite.hpp"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

double contrastOf(const QPalette& palette) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    const double text = luminance(palette.color(QPalette::PlaceholderText)) + 0.05;
    const double ground = luminance(palette.color(QPalette::Window)) + 0.05;
    return std::max(text / ground, ground / text);
}

/// The window's content is built anew, a moment later.
bool switchPresent(WindowDriver& driver, bool presenting) {
    driver.press(Qt::Key_F11);
    return WindowDriver::waitFor([&] { return driver.window().isFullScreen() == presenting; }) &&
           driver.settle();
}

} // namespace

class WindowPresentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void enlargesTheTypeAndKeepsTheWork() {
        const Home home;
        WindowDriver driver("sample:card:320x180x5");
        driver.session().editor().add({"gain"});
        driver.press(Qt::Key_F3);
        driver.press(Qt::Key_F6);
        QVERIFY(driver.settle());
        const Pipeline pipeline = driver.session().editor().pipeline();
        const SharedPicture result = driver.session().result();
        driver.view()->zoomTo(8);
        driver.find<QSlider>("slice")->setValue(3);
        const int usualHeight = driver.view()->fontMetrics().height();
        const double usualContrast = contrastOf(QApplication::palette());

        QVERIFY(switchPresent(driver, true));
        QVERIFY(driver.view()->fontMetrics().height() > usualHeight * 1.25);
        QVERIFY(contrastOf(QApplication::palette()) > std::max(7.0, usualContrast));
        QVERIFY(driver.find<QAction>("grid")->isChecked());
        QVERIFY(driver.find<QAction>("memory-tab")->isChecked());
        QVERIFY(driver.session().editor().pipeline() == pipeline);
        QVERIFY(driver.session().result() == result);
        QCOMPARE(driver.view()->scale(), 8);
        QCOMPARE(driver.view()->slice(), 3);

        QVERIFY(switchPresent(driver, false));
        QCOMPARE(driver.view()->fontMetrics().height(), usualHeight);
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.session().editor().pipeline().size(), 1U);
    }

    static void takesWhatWasBeingTypedAndStaysOnItsPage() {
        const Home home;
        WindowDriver driver("sample:card:320x180");
        driver.session().setOperation("convolve");
        driver.find<QAction>("glossary")->trigger();
        driver.find<QAction>("samples-tab")->trigger();
        QVERIFY(driver.settle());
        driver.find("matrix")->setFocus();
        QTest::keyClick(driver.find("matrix"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(driver.find("matrix"), "1 2 1");
        QVERIFY(switchPresent(driver, true));
        QVERIFY(driver.session().steps() == std::vector{parseStep("convolve:matrix=1 2 1")});
        QVERIFY(driver.find<QAction>("samples-tab")->isChecked());
    }

    static void theEditorKeepsItsUndoStepsSelectionAndFocus_data() {
        QTest::addColumn<QStringList>("actions");
        QTest::newRow("Present") << QStringList{"present", "present"};
        QTest::newRow("language") << QStringList{"language-zh_CN", "language-en"};
    }

    static void theEditorKeepsItsUndoStepsSelectionAndFocus() {
        QFETCH(QStringList, actions);
        const Home home;
        AtTheSource ui;
        ui.run(filling(7));
        QVERIFY(ui.fillsWith(7));
        ui.write(filling(9));
        ui.code()->find("dst[i]", QTextDocument::FindBackward);
        for (const QString& action : actions) {
            const QPointer<QWidget> old = ui.code();
            ui.trigger(action);
            QVERIFY(ui.waitFor([&] { return old.isNull() && ui.code()->isVisible(); }));
            QCOMPARE(ui.code()->toPlainText(), filling(9));
            QCOMPARE(ui.code()->textCursor().selectedText(), "dst[i]");
            QCOMPARE(ui.window().focusWidget(), ui.code());
            QCOMPARE(ui.code()->document()->defaultFont(), ui.code()->font());
        }
        ui.code()->undo();
        QCOMPARE(ui.code()->toPlainText(), filling(7));
        ui.code()->redo();
        ui.trigger("run-kernel");
        QVERIFY(ui.fillsWith(9));
    }

    static void everyPageKeepsItsChoices() {
        const Home home;
        WindowDriver driver("sample:noise:320x180:gray16");
        QVERIFY(driver.settle());
        driver.session().setStep(parseStep("gaussian:variant=naive"));
        QVERIFY(driver.settle());
        const auto trigger = [&](const char* name) { driver.find<QAction>(name)->trigger(); };
        trigger("difference");
        driver.choose("amplify", "16");
        driver.type("white", "1234");
        driver.choose("order", "By name");
        trigger("log-scale");
        trigger("sweep-tab");
        driver.find<QLineEdit>("added-sizes")->setText("24x8");
        trigger("memory-tab");
        driver.choose("memory-warp", "Warp 2");
        trigger("source-tab");
        driver.choose("source-picker", "What the host defines");
        trigger("glossary");
        trigger("info-tab");
        driver.choose("info-picker", "Result");
        trigger("samples-tab");
        driver.choose("samples-picker", driver.find<QComboBox>("samples-picker")->itemText(0));
        trigger("timeline-tab");
        trigger("timeline-in");
        driver.find<NoticeBar>("file-notice")->present(NoticeBar::Kind::Error, "A problem");

        const auto choices = [&] {
            QStringList all{driver.text("file-notice"), driver.find<QLineEdit>("white")->text(),
                            driver.find<QLineEdit>("added-sizes")->text(),
                            QString::number(driver.find<ChartView>("timeline-chart")->zoom().length())};
            for (const char* tab : {"memory-tab", "source-tab", "info-tab", "samples-tab"}) {
                trigger(tab);
            }
            for (const char* box :
                 {"amplify", "order", "memory-warp", "source-picker", "info-picker", "samples-picker"}) {
                all << driver.find<QComboBox>(box)->currentText();
            }
            for (const char* action : {"difference", "log-scale", "glossary"}) {
                all << (driver.find<QAction>(action)->isChecked() ? action : "");
            }
            return all;
        };
        const QStringList before = choices();
        QVERIFY(!before.contains("") && !before.contains("0"));
        QVERIFY(switchPresent(driver, true));
        QCOMPARE(choices(), before);
    }

    static void everyLessonStepFitsAProjector_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "language-en";
        QTest::newRow("Chinese") << "language-zh_CN";
    }

    /// The answers need measuring, so the full run of window_lessons_test checks those.
    static void everyLessonStepFitsAProjector() {
        QFETCH(QString, language);
        const Home home;
        Lecturer ui("sample:noise:31x20");
        QVERIFY(ui.settle() && ui.rebuildBy(language) && ui.rebuildBy("present"));
        const auto restoreLanguage = qScopeGuard([&] { ui.rebuildBy("language-en"); });
        for (int number = 1; number <= shippedLessons().size(); ++number) {
            for (int step = 1; ui.player().startShipped(number, step); ++step) {
                const LessonSetup& shown = ui.player().step().shown;
                QVERIFY(ui.waitFor([&] {
                    return ui.session().steps() == shown.steps && !ui.session().files().isOpening();
                }));
                const QString hidden = ui.whatProjectorsHide();
                QVERIFY2(hidden.isEmpty(),
                         qPrintable(QString("%1:%2: %3").arg(number).arg(step).arg(hidden)));
            }
        }
    }

    static void everyPageFitsAProjector() {
        const Home home;
        WindowDriver driver("sample:card:320x180");
        QVERIFY(driver.settle() && switchPresent(driver, true));
        driver.window().showNormal(); // the screen of the tests has another size
        driver.window().resize(1280, 720);
        int pages = 0;
        for (QAction* action : driver.window().findChildren<QAction*>()) {
            if (action->objectName().endsWith("-tab")) {
                action->trigger();
                QTest::qWait(50);
                QVERIFY(driver.settle());
                QCOMPARE(driver.window().size(), QSize(1280, 720));
                QStringList clipped = driver.clippedLabels();
                for (const QLabel* label : driver.find("settings")->findChildren<QLabel*>()) {
                    clipped.removeAll(label->text()); // the cards scroll
                }
                QVERIFY2(clipped.isEmpty(), qPrintable(action->objectName() + ": " + clipped.join(" | ")));
                ++pages;
            }
        }
        QCOMPARE(pages, 11);
    }
};

GRIDLENS_SUITE(WindowPresentTest, QApplication)
#include "window_present_test.moc"
