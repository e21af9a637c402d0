// A process of its own, because the OpenCL loader looks for drivers only once.
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QPlainTextEdit>

using namespace gridlens;
using namespace gridlens::check;

class WindowWithoutDriverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensAndSaysWhatToInstall() {
        const Home home;
        qputenv("OCL_ICD_VENDORS", home.path().toUtf8());
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.shows(ImageView::Input, noise("31x20")));
        CHECK_CONTAINS(ui.text("run-notice"), "No OpenCL device was found");
        CHECK_CONTAINS(ui.find("run-notice")->findChild<QPlainTextEdit*>()->toPlainText(),
                       "sudo apt install pocl-opencl-icd");
        ui.choose("operation", "Gain");
        ui.click("wipe-button");
        QVERIFY(ui.shows(ImageView::Input, noise("31x20")));
        QVERIFY(!ui.find<QAction>("save")->isEnabled());

        // A lesson still has its recording.
        QVERIFY(ui.window().lessons().startShipped(2, 1, true));
        QVERIFY(ui.waitFor([&] { return ui.window().lessons().stage() == LessonPlayer::Stage::Revealed; }));
        QCOMPARE(ui.text("lesson-here-verdict"), "No answer");
        QCOMPARE(ui.text("lesson-recorded-verdict"), "600 work-groups");
    }
};

GRIDLENS_SUITE(WindowWithoutDriverTest, QApplication)
#include "window_without_driver_test.moc"
