// The window on the devices of another computer, through a real sshd.
#include "app/io/images/image_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/run/far_hosts.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/support/suite.hpp"

#include <QInputDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

using namespace gridlens;
using namespace gridlens::check;

class WindowFarTest : public QObject {
    Q_OBJECT

private:
    static bool isOnFarDevice(WindowDriver& ui) {
        return WindowDriver::waitFor([&] {
                   return ui.session().device()->isFar() &&
                          (ui.session().run().agreement || ui.session().run().failure);
               }) &&
               ui.settle() && !ui.session().run().failure;
    }

    static void connectByDialog(WindowDriver& ui, const QString& host, const QString& launcher = {}) {
        QVERIFY(ui.settle());
        ui.choose("device", "Another computer");
        ui.find<QLineEdit>("launcher")->setText(launcher);
        ui.type("host", host);
    }

    static HostImage wantedBy(WindowDriver& ui) {
        return referenceOf({ui.session().document().picture->pixels, ui.session().steps()});
    }

    bool hasFarProcess() const {
        return QProcess::execute("pkill", {"-0", "-f", folder_.filePath("cache")}) == 0;
    }

    QTemporaryDir folder_;
    QProcess server_;

private Q_SLOTS:
    void initTestCase() {
        server_.start("python3", {"-B", RESOURCES_FOLDER "/../tests/remote/ssh_server.py", folder_.path()});
        QVERIFY2(server_.waitForReadyRead(), server_.readAllStandardError());
        qputenv("PATH", folder_.filePath("bin").toUtf8() + ":" + qgetenv("PATH"));
    }

    void cleanup() { QTRY_VERIFY_WITH_TIMEOUT(!hasFarProcess(), 60'000); }

    void cleanupTestCase() {
        server_.closeWriteChannel();
        server_.waitForFinished();
    }

    void sshAsksInTheWindow() {
        const Home home;
        WindowDriver ui("sample:noise:64x48");
        connectByDialog(ui, "locked");
        QVERIFY(ui.waitFor([&] { return ui.window().findChild<QMessageBox*>("ssh-question") != nullptr; }));
        auto* box = ui.find<QMessageBox>("ssh-question");
        CHECK_CONTAINS(box->text(), "fingerprint");
        box->button(QMessageBox::Yes)->click();
        for (const char* passphrase : {"wrong", "open sesame"}) {
            QInputDialog* input = nullptr;
            QVERIFY(ui.waitFor([&] {
                return (input = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) != nullptr;
            }));
            QCOMPARE(input->textEchoMode(), QLineEdit::Password);
            input->setTextValue(passphrase);
            input->accept();
        }
        QVERIFY(isOnFarDevice(ui));
        CHECK_CONTAINS(ui.find<QComboBox>("device")->currentText(), "@ locked");
        CHECK_CONTAINS(ui.find<QPushButton>("link")->text(), "Link: ");
        ui.window().close();
        QVERIFY(!contentOf(Preferences::folder() + "/gridlens.ini").contains("sesame"));
        WindowDriver again("sample:noise:64x48");
        QVERIFY(again.settle() && !again.session().device()->isFar() &&
                again.session().farHosts().all().empty());
    }

    void aSketchIsShownButNeverSavedOrReadFrom() {
        const Home home;
        WindowDriver ui(home.put("in.png", noise("2400x1800:rgb8")));
        connectByDialog(ui, "far");
        QVERIFY(isOnFarDevice(ui));
        QVERIFY(ui.session().result()->reduction > 1 && ui.session().run().agreement->exact());

        ui.find<QAction>("save")->trigger();
        ui.answerDialog(home.filePath("out.png"));
        QVERIFY(ui.waitFor([&] { return QFileInfo::exists(home.filePath("out.png")); }));
        QVERIFY(identical(readImageFile(home.filePath("out.png")).pixels, wantedBy(ui)));

        ui.session().setOperation("flip-hv");
        QVERIFY(isOnFarDevice(ui));
        ui.find<QAction>("all-kernels")->trigger();
        std::size_t runsWhenSaved = 0;
        const std::size_t runsBefore = ui.session().history().runs().size();
        ui.session().withResult(
            [&](const SharedPicture&) { runsWhenSaved = ui.session().history().runs().size(); });
        QVERIFY(ui.waitFor([&] { return runsWhenSaved > 0; }));
        QVERIFY(runsWhenSaved > runsBefore + 1); // the study has not given way

        ui.session().setOperation("flip-v");
        QVERIFY(isOnFarDevice(ui));
        QVERIFY(ui.session().result()->reduction > 1);
        ui.view()->zoomTo(2);
        QVERIFY(ui.waitFor([&] { return ui.session().result()->reduction == 0; }) && ui.settle());
        QVERIFY(identical(ui.view()->drawnResult()->pixels, wantedBy(ui)));
        QVERIFY(ui.session().run().measurement);
    }

    void studiesRunThereOnExactInputs() {
        const Home home;
        WindowDriver ui("sample:card:900x700");
        connectByDialog(ui, "far");
        ui.session().editor().add({"gain"});
        QVERIFY(isOnFarDevice(ui));
        ui.find<QAction>("all-kernels")->trigger();
        QVERIFY(ui.settle());
        const HostImage between = referenceOf({ui.session().document().picture->pixels, stepsFrom("flip-h")});
        QVERIFY(
            ui.session().history().runs().back().run.conditions.image.sameAs(ImageIdentity::of(between, "")));

        ui.find<QAction>("all-devices")->trigger();
        QVERIFY(ui.settle());
        QStringList hosts;
        for (const KeptRun& kept : ui.session().history().runs()) {
            if (kept.study == ui.session().history().runs().back().study && !kept.run.onHost &&
                kept.run.state == ResultState::Measured) {
                hosts << toQString(kept.run.conditions.device.far.host);
            }
        }
        QVERIFY(hosts.contains("") && hosts.contains("far"));
        QVERIFY(ui.window().lessons().startShipped(11, 2, true));
        QVERIFY(ui.waitFor([&] { return ui.window().lessons().stage() == LessonPlayer::Stage::Revealed; }));
        QCOMPARE(ui.window().lessons().runs().at(1).conditions.device.far.host, "far");
    }

    void aLostLinkKeepsTheWorkAndReconnectsWithOneClick() {
        const Home home;
        AtTheSource ui;
        connectByDialog(ui, "far");
        ui.run(filling(9));
        QVERIFY(isOnFarDevice(ui));
        QCOMPARE(QProcess::execute("pkill", {"-KILL", "-f", "^[^ ]*ssh -F " + folder_.path()}), 0);
        QVERIFY(ui.waitFor([&] { return ui.text("link-notice").contains("The link to far is lost"); }));
        QTRY_VERIFY_WITH_TIMEOUT(!hasFarProcess(), 60'000);
        ui.run(filling(7));
        QVERIFY(ui.ran() && ui.session().run().failure->kind() == ErrorKind::Link);
        ui.click("link-notice-button");
        QVERIFY(ui.fillsWith(7));
        QVERIFY(ui.waitFor([&] { return ui.text("link-notice").isEmpty(); }));
    }

    void aSketchAndItsTimesOutlastTheLink() {
        const Home home;
        WindowDriver ui("sample:card:2400x1800");
        connectByDialog(ui, "far");
        QVERIFY(isOnFarDevice(ui));
        connectByDialog(ui, "far", "no-such-launcher");
        QVERIFY(ui.waitFor([&] { return ui.text("link-notice").contains("no-such-launcher"); }));
        QCOMPARE(QProcess::execute("pkill", {"-KILL", "-f", "^[^ ]*ssh -F " + folder_.path()}), 0);
        QVERIFY(ui.waitFor([&] { return ui.text("link-notice").contains("The link to far is lost"); }));
        ui.view()->zoomTo(2);
        QVERIFY(ui.waitFor([&] { return ui.session().run().failure.has_value(); }));
        QVERIFY(ui.session().run().measurement && ui.view()->drawnResult());
    }

    void aPlaceInTheQueueCanBeGivenUp() {
        const Home home;
        saveBytes(home.filePath("queue"), "echo job 12 queued >&2; sleep 1000; exec \"$@\"");
        WindowDriver ui("sample:noise:64x48");
        connectByDialog(ui, "far", "sh " + home.filePath("queue"));
        QVERIFY(ui.waitFor(
            [&] { return ui.text("link-notice") == "Waiting in the queue of far… job 12 queued"; }));
        QVERIFY(hasFarProcess());
        ui.click("link-notice-button");
        QVERIFY(ui.settle() && !ui.session().device()->isFar() && ui.session().result());
        QTRY_VERIFY_WITH_TIMEOUT(!hasFarProcess(), 60'000);
    }

    void anIdleHelperEndsAndComesBackByItself() {
        const Home home;
        WindowDriver ui("sample:noise:64x48");
        QVERIFY(ui.settle());
        ui.session().farHosts().connectTo({"far", "", 3});
        QVERIFY(isOnFarDevice(ui));
        ui.session().farHosts().connectTo({"far", "", 4});
        QCOMPARE(ui.session().farHosts().all().size(), 1);
        QVERIFY(ui.waitFor([&] { return ui.find<QPushButton>("link")->text() == "Not connected"; }));
        QTRY_VERIFY_WITH_TIMEOUT(!hasFarProcess(), 60'000);
        QCOMPARE(ui.text("link-notice"), "");
        ui.session().setOperation("transpose");
        QVERIFY(isOnFarDevice(ui) && identical(ui.session().result()->pixels, wantedBy(ui)));
    }

    void aWrongNameOrARefusalIsExplained() {
        const Home home;
        WindowDriver ui("sample:noise:64x48");
        connectByDialog(ui, "-oProxyCommand=x");
        CHECK_CONTAINS(ui.text("host-note"), "is not a host's name");
        ui.find<QLineEdit>("launcher")->setText("no-such-launcher");
        ui.type("host", "far");
        QVERIFY(ui.waitFor([&] { return ui.text("link-notice").contains("no-such-launcher"); }));
        QVERIFY(!ui.session().device()->isFar());
    }
};

GRIDLENS_SUITE(WindowFarTest, QApplication)
#include "window_far_test.moc"
