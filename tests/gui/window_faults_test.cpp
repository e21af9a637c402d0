// Failures and interruptions, on two devices and in a decimal-comma locale.
#include "tests/gui/window_driver.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QMimeData>
#include <QProgressBar>
#include <QSlider>

#include <set>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// It would take many minutes on a CPU.
bool startEndlessRun(WindowDriver& ui) {
    ui.choose("device", "pthread");
    ui.choose("operation", "Linear");
    ui.choose("kernel", "Naive");
    ui.type("radius", "64");
    return WindowDriver::waitFor(
        [&] { return ui.session().activity().share > 0 && ui.session().activity().text == "Running"; });
}

} // namespace

class WindowFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("POCL_DEVICES", "pthread basic");
        QLocale::setDefault(QLocale::German);
    }

    void init() { faulty::reset(); }

    void longWorkShowsProgressAndCanBeCancelled() {
        const Home home;
        WindowDriver ui("sample:noise:7918x5376");
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().result() != nullptr; }));
        QVERIFY(startEndlessRun(ui));
        QVERIFY(ui.window().findChild<QProgressBar*>()->isVisible());
        ui.click("cancel-button");
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("status"), "Cancelled");
        QVERIFY(!ui.session().result());
        ui.choose("operation", "Copy");
        QVERIFY(ui.settle());
        QCOMPARE(ui.text("agreement"), "✓ Exact");
    }

    void aRunGivesWayToAnotherDeviceFileOrTheEnd() {
        const Home home;
        WindowDriver ui("sample:noise:4000x3000");
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().result() != nullptr; }));
        QVERIFY(startEndlessRun(ui));
        ui.choose("device", "basic");
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().activity().share > 0; }));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(home.put("small.png", noise("9x7")))});
        ui.drop(dropped);
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("9x7"), stepsFrom("linear:radius=64")})));
        CHECK_CONTAINS(toQString(ui.session().device()->name), "basic");

        ui.find<QAction>("sample:noise")->trigger();
        QVERIFY(WindowDriver::waitFor(
            [&] { return ui.session().activity().share > 0 && ui.session().activity().text == "Running"; }));
        QVERIFY(ui.window().close());
    }

    void aLostDeviceIsReportedAndTheNextRunWorks() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        faulty::loseDevice();
        ui.choose("operation", "Gain");
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("run-notice"), "stopped answering");
        ui.type("factor", "0.5");
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("31x20"), stepsFrom("gain:factor=0.5")})));
        QCOMPARE(ui.text("run-notice"), "");
    }

    void aDragShowsPicturesAlthoughEveryRunIsOvertaken() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        ui.choose("operation", "Linear");
        QVERIFY(ui.settle());
        faulty::delayLaunches(30);
        int moves = 0;
        std::set<SharedPicture> shown;
        QVERIFY(WindowDriver::waitFor([&] {
            ui.find<QSlider>("radius-slider")->setValue(2 + moves++ % 60);
            shown.insert(ui.view()->drawnResult());
            return shown.size() > 4;
        }));
    }

    void aNewValueStopsAnEndlessRun() {
        const Home home;
        WindowDriver ui("sample:noise:4000x3000");
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().result() != nullptr; }));
        QVERIFY(startEndlessRun(ui));
        ui.type("radius", "1");
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().run().preview.has_value(); }));
    }

    void aGpuUploadsFromWhereTheImageWasDecoded() {
        faulty::poseAsDiscreteGpu();
        const Home home;
        WindowDriver ui(home.put("first.png", noise("31x20")));
        const auto verifyNoStaging = [&](const char* size) {
            QVERIFY(ui.shows(ImageView::Result, referenceOf({noise(size), stepsFrom("flip-h")})));
            QCOMPARE(ui.session().run().preview->transfer, TransferMode::Pinned);
            QCOMPARE(faulty::lastUploadSource(), ui.session().document().picture->pixels.row(0));
        };
        verifyNoStaging("31x20");
        ui.session().setDevice(1 - ui.session().device()->index);
        QVERIFY(ui.settle());
        ui.session().files().open("sample:noise:32x21");
        verifyNoStaging("32x21");

        // A lost device must not keep a file from opening.
        faulty::loseDevice();
        ui.session().files().open("sample:noise:33x22");
        QVERIFY(ui.shows(ImageView::Input, noise("33x22")));
        ui.press(QKeySequence("F5"));
        QVERIFY(ui.settle());
        ui.session().files().open("sample:noise:34x23");
        verifyNoStaging("34x23");
    }

    void aWrongResultAndAWrongClockAreLabelled() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        for (const char* operation :
             {"Flip vertically", "Flip horizontally"}) { // the driver earns its trust first
            ui.choose("operation", operation);
            QVERIFY(ui.settle());
        }
        faulty::skipLaunches(true);
        faulty::distortEventTimes("zero");
        ui.choose("operation", "Flip vertically");
        QVERIFY(ui.settle());
        QCOMPARE(ui.text("agreement"), "✗ Differs");
        CHECK_CONTAINS(ui.text("run-notice"), "pixel (0, 0)");
        QVERIFY(!ui.session().history().runs().back().run.wrong.empty());
        CHECK_CONTAINS(ui.text("time-caption"), "host clock");
        CHECK_CONTAINS(ui.text("notes"), "event times cannot be right");
    }
};

GRIDLENS_SUITE(WindowFaultsTest, QApplication)
#include "window_faults_test.moc"
