#include "app/gui/filter/batch_dialog.hpp"
#include "tests/support/suite.hpp"

#include "tests/batch/batch_folders.hpp"
#include "tests/support/faulty_driver.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

using namespace gridlens;
using namespace gridlens::check;

namespace {

struct ShownDialog : BatchDialog {
    explicit ShownDialog(const BatchFolders& folders, const std::vector<DeviceInfo>& devices = {testDevice()})
        : BatchDialog(stepsFrom("flip-h"), devices, 0, TransferMode::Auto, nullptr) {
        part<QLineEdit>("input").setText(fromNativePath(folders.in));
        part<QLineEdit>("output").setText(fromNativePath(folders.out));
        show();
    }

    template <typename Widget>
    Widget& part(const QString& name) const {
        return *findChild<Widget*>("batch-" + name);
    }

    void click(const QString& name) const { QTest::mouseClick(&part<QPushButton>(name), Qt::LeftButton); }
    QString status() const { return part<QLabel>("status").text(); }
    bool waitForEnd() const {
        return QTest::qWaitFor([&] { return part<QPushButton>("start").isEnabled(); }, 60'000);
    }
    bool run() const {
        click("start");
        return waitForEnd();
    }
    bool startSlowly() const {
        faulty::delayLaunches(50);
        click("start");
        return QTest::qWaitFor([&] { return status().endsWith(" left"); }, 60'000);
    }
};

} // namespace

class BatchDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { faulty::reset(); }

    void filtersAFolderAndListsFailures() {
        const BatchFolders folders;
        folders.addMany(2);
        std::ofstream(folders.in / "bad.png") << "";
        const ShownDialog dialog(folders, {testDevice(), testDevice()});
        QCOMPARE(dialog.part<QLabel>("steps").text(), "flip-h");
        auto& format = dialog.part<QComboBox>("format");
        format.setCurrentIndex(format.findData("bmp"));
        QVERIFY(dialog.run());
        CHECK_CONTAINS(dialog.status(), "2 written, 0 skipped, 1 failed");
        QCOMPARE(dialog.part<QProgressBar>("progress").value(), 3);
        QCOMPARE(dialog.part<QListWidget>("lines").item(0)->text(),
                 "Cannot open “bad.png”: the file is empty.");
        QVERIFY(folders.isResultOf("0.bmp", "0.png") && folders.isResultOf("1.bmp", "1.png"));

        QVERIFY(dialog.run());
        CHECK_CONTAINS(dialog.status(), "0 written, 2 skipped");
        QCOMPARE(dialog.part<QListWidget>("lines").count(), 1);

        faulty::reset();
        dialog.part<QCheckBox>("overwrite").setChecked(true);
        dialog.part<QComboBox>("device").setCurrentText("All 2 devices");
        QVERIFY(dialog.run());
        CHECK_CONTAINS(dialog.status(), "2 written, 0 skipped");
        QCOMPARE(faulty::callCount("clCreateContext"), 2);
    }

    void saysWhyItCannotStart() {
        const BatchFolders folders;
        const ShownDialog dialog(folders);
        QVERIFY(dialog.run());
        CHECK_CONTAINS(dialog.status(), "holds no images");
        dialog.part<QLineEdit>("output").clear();
        QVERIFY(!dialog.part<QPushButton>("start").isEnabled());
    }

    void cancelsClosesAndResumes() {
        const BatchFolders folders;
        const BatchFolders::Names names = folders.addMany(200);
        ShownDialog dialog(folders);
        QVERIFY(dialog.startSlowly());
        QVERIFY(!dialog.part<QLineEdit>("input").isEnabled());
        dialog.click("cancel");
        QVERIFY(dialog.waitForEnd());
        CHECK_CONTAINS(dialog.status(), QString("Cancelled: %1 written").arg(folders.outputs().size()));

        QVERIFY(dialog.startSlowly());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(dialog.waitForEnd() && dialog.isVisible());
        CHECK_CONTAINS(dialog.status(), "Cancelled: ");

        QVERIFY(dialog.startSlowly());
        dialog.close();
        QVERIFY(dialog.isVisible()); // until the batch has stopped
        QVERIFY(dialog.waitForEnd());
        QVERIFY(!dialog.isVisible());

        QVERIFY(ShownDialog(folders).startSlowly()); // and destroyed during its run
        QVERIFY(folders.outputs().size() < names.size());

        faulty::reset();
        QVERIFY(ShownDialog(folders).run());
        QCOMPARE(folders.outputs(), names);
        QVERIFY(folders.holdsOnlyResults());
    }
};

GRIDLENS_SUITE(BatchDialogTest, QApplication)
#include "batch_dialog_test.moc"
