// The ways in and out for images.
#include "app/io/images/image_file.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QClipboard>
#include <QColorSpace>
#include <QMenu>
#include <QMimeData>

using namespace gridlens;
using namespace gridlens::check;

namespace {

HostImage flipped(const HostImage& image) {
    return referenceOf({image, stepsFrom("flip-h")});
}

} // namespace

class WindowFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensByArgumentDialogDropAndRecentFiles() {
        const Home home;
        const std::array images{noise("31x20"), noise("32x21"), noise("33x22")};
        WindowDriver ui(home.put("-a [*], b&c:图.PNG", images[0]));
        QVERIFY(ui.shows(ImageView::Result, flipped(images[0])));

        ui.press(QKeySequence::Open);
        ui.answerDialog(home.put("second.tif", images[1]));
        QVERIFY(ui.shows(ImageView::Result, flipped(images[1])));

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(home.put("third #1.webp", images[2]))});
        ui.drop(dropped);
        QVERIFY(ui.shows(ImageView::Result, flipped(images[2])));

        const QList<QAction*> recent = ui.find<QMenu>("recent")->actions();
        QCOMPARE(recent.size(), 3);
        recent.last()->trigger();
        QVERIFY(ui.shows(ImageView::Input, images[0]));
    }

    void copiesAndPastes() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QApplication::clipboard()->setText("words");
        ui.press(QKeySequence::Paste);
        CHECK_CONTAINS(ui.text("file-notice"), "no image");
        QVERIFY(ui.settle());
        ui.press(QKeySequence::Copy);
        QVERIFY(ui.settle());
        ui.press(QKeySequence::Paste);
        QVERIFY(ui.shows(ImageView::Input, flipped(noise("31x20"))));

        QImage fromElsewhere(1, 1, QImage::Format_RGB32);
        fromElsewhere.fill(qRgb(1, 2, 3));
        QApplication::clipboard()->setImage(fromElsewhere);
        ui.press(QKeySequence::Paste);
        QVERIFY(ui.shows(ImageView::Result, imageFrom("1x1:rgb8", {1, 2, 3})));
    }

    void copiesTheSliceOnTheScreen() {
        const Home home;
        WindowDriver ui(home.put("stack.tif", imageFrom("1x1x2:rgb8", {1, 2, 3, 4, 5, 6})));
        QVERIFY(ui.settle());
        QTest::keyClick(ui.find("slice"), Qt::Key_End);
        ui.press(QKeySequence::Copy);
        QVERIFY(ui.settle());
        QCOMPARE(
            samplesOf(
                decodeImage(QApplication::clipboard()->mimeData()->data("image/png"), "clipboard").pixels),
            (Samples{4, 5, 6}));
    }

    void savesTheResultWithItsProfile() {
        const Home home;
        const QByteArray profile = QColorSpace(QColorSpace::AdobeRgb).iccProfile();
        const HostImage image = noise("31x20:rgba16");
        WindowDriver ui(home.put("in.png", image, profile));
        QVERIFY(ui.settle());
        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("out"));
        QVERIFY(ui.settle());
        const LoadedImage saved = readImageFile(home.filePath("out.png"));
        QVERIFY(identical(saved.pixels, flipped(image)));
        QCOMPARE(saved.description.iccProfile, profile);
        QCOMPARE(ui.text("file-notice"), "");

        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("gain1.5"));
        QVERIFY(ui.settle());
        QVERIFY(QFile::exists(home.filePath("gain1.5.png")));

        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("out.jpg"));
        QVERIFY(!ui.window().close());
        QVERIFY(ui.settle());
        QCoreApplication::processEvents();
        QVERIFY(ui.window().isVisible()); // to tell of the loss
        CHECK_CONTAINS(ui.text("file-notice"), "alpha");
        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("out.xyz"));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "Cannot save “out.xyz”");
    }

    void aSaveWaitsForItsRunAndTheWindowForTheSave() {
        const Home home;
        WindowDriver ui("sample:noise:900x700");
        QVERIFY(ui.settle());
        ui.press(QKeySequence::Save);
        ui.session().setOperation("transpose");
        ui.answerDialog(home.filePath("late.png"));
        CHECK_CONTAINS(ui.text("file-notice"), "Waiting for the run");
        QVERIFY(!ui.window().close());
        QVERIFY(WindowDriver::waitFor([&] { return !ui.window().isVisible(); }));
        QVERIFY(identical(readImageFile(home.filePath("late.png")).pixels,
                          referenceOf({noise("900x700"), stepsFrom("transpose")})));
    }

    void aBadFileLeavesTheOpenImage() {
        const Home home;
        const QString cut = home.put("cut.png", noise("90x90"));
        QVERIFY(QFile::resize(cut, 9000));
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        for (const QString& path : {cut, home.filePath("missing.jpg"), home.path()}) {
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(path)});
            ui.drop(dropped);
            QVERIFY(ui.shows(ImageView::Result, flipped(noise("31x20"))));
            CHECK_CONTAINS(ui.text("file-notice"), QFileInfo(path).fileName());
        }
        QVERIFY(ui.find<QMenu>("recent")->isEmpty());
    }

    void aBadArgumentFallsBackToTheCard() {
        const Home home;
        WindowDriver ui(home.filePath("missing.png"));
        QVERIFY(WindowDriver::waitFor([&] { return ui.session().result() != nullptr; }));
        QCOMPARE(ui.session().document().name, "sample:card");
        CHECK_CONTAINS(ui.text("file-notice"), "missing.png");
    }
};

GRIDLENS_SUITE(WindowFilesTest, QApplication)
#include "window_files_test.moc"
