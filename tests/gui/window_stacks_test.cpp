// Stacks in the window: their sliders, their description, and the question before slices are lost.
#include "app/io/images/image_file.hpp"
#include "app/widgets/forms/fact_sheet.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QMessageBox>
#include <QPushButton>

using namespace gridlens;
using namespace gridlens::check;

class WindowStacksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSliderCoversAVolume() {
        const Home home;
        const HostImage scan = noise("8x11x3:rgb8");
        WindowDriver ui(home.put("scan.tif", scan));
        QVERIFY(ui.settle());
        QTest::keyClicks(ui.find("operation"), "Scan");
        const auto numberAt = [&](const char* elevation) {
            ui.type("elevation", elevation);
            return ui.settle() ? ui.text("slice-number") : QString();
        };
        const auto shows = [&](ImageView::Side side, int slice) {
            const HostImage stack = side == ImageView::Input ? scan : ui.session().result()->pixels;
            return ui.shows(side, crop(stack, {0, 0, slice, stack.shape().width, stack.shape().height}));
        };
        QCOMPARE(numberAt("0"), "1 of 3");
        QCOMPARE(numberAt("60"), "6 of 11 (input 2 of 3)");
        QVERIFY(shows(ImageView::Input, 1) && shows(ImageView::Result, 5));

        for (int i = 0; i < 3; ++i) {
            QTest::keyClick(ui.find("slice"), Qt::Key_Right);
        }
        QVERIFY(shows(ImageView::Input, 2) && shows(ImageView::Result, 8));
        QCOMPARE(ui.view()->slice(), 8);

        // The place survives a result that is deeper, and one that is flat.
        QCOMPARE(numberAt("180"), "17 of 21 (input 3 of 3)");
        QCOMPARE(numberAt("1"), "1 of 1 (input 3 of 3)");
        QCOMPARE(numberAt("60"), "9 of 11 (input 3 of 3)");
    }

    void eachAxisHasASlider() {
        const Home home;
        const HostImage stack = noise("8x6x12:rgb8");
        writeImageFile(home.filePath("hyper.tif"), stack, {.axes = {{'C', 2}, {'Z', 3}, {'T', 2}}});
        WindowDriver ui(home.filePath("hyper.tif"));
        QVERIFY(ui.settle());
        QVERIFY(!ui.find("slice")->isVisible());
        QTest::keyClick(ui.find("axis-z"), Qt::Key_Right);
        QVERIFY(ui.shows(ImageView::Input, crop(stack, {0, 0, 2, 8, 6})));
        QTest::keyClick(ui.find("axis-t"), Qt::Key_End);
        QTest::keyClick(ui.find("axis-c"), Qt::Key_End);
        QVERIFY(ui.shows(ImageView::Input, crop(stack, {0, 0, 9, 8, 6})));
        QCOMPARE(ui.clippedLabels(), QStringList());

        // The projection that is shown belongs to the chosen channel and time.
        ui.session().setOperation("project");
        QVERIFY(ui.settle());
        QTest::keyClick(ui.find("axis-t"), Qt::Key_Home);
        QTest::keyClick(ui.find("axis-z"), Qt::Key_Home);
        QVERIFY(ui.find("axis-c")->isVisible());
        QCOMPARE(ui.view()->slice(ImageView::Input), 1);
        QCOMPARE(ui.view()->slice(ImageView::Result), 1);
        QTest::keyClick(ui.find("axis-t"), Qt::Key_End);
        QCOMPARE(ui.view()->slice(ImageView::Result), 3);
    }

    void theResultsDescriptionFollowsTheSteps() {
        const Home home;
        writeImageFile(home.filePath("cells.tif"), noise("8x6x3:gray8"),
                       {.pixelSize = PixelSize{0.1, 0.25, 2, "µm"}, .axes = {{'Z', 3}}});
        WindowDriver ui(home.filePath("cells.tif"));
        ui.choose("operation", "Transpose");
        QVERIFY(ui.settle());
        ui.press(Qt::Key_F12);
        QVERIFY(ui.settle());
        const auto saysVoxelSize = [](const FactSheet* sheet) {
            return sheet->isVisible() && sheet->toPlainText().contains("0.1 × 0.25 × 2 µm");
        };
        QTRY_VERIFY(std::ranges::any_of(ui.window().findChildren<FactSheet*>(), saysVoxelSize));
        ui.press(QKeySequence::Save);
        ui.answerDialog(home.filePath("out.tif"));
        QVERIFY(ui.settle());
        QVERIFY(readImageFile(home.filePath("out.tif")).description.pixelSize ==
                (PixelSize{0.25, 0.1, 2, "µm"}));
    }

    void slicesAreLostOnlyWithConsent() {
        const Home home;
        WindowDriver ui(home.put("stack.tif", imageFrom("1x1x2:gray8", {1, 2})));
        QVERIFY(ui.settle());
        const QString path = home.filePath("flat.png");
        for (const bool accepts : {false, true}) {
            ui.press(QKeySequence::Save);
            ui.answerDialog(path);
            QVERIFY(ui.settle());
            auto* question = ui.find<QMessageBox>("loss-question");
            CHECK_CONTAINS(question->text(), "2 slices");
            (accepts ? ui.find<QAbstractButton>("accept-loss") : question->button(QMessageBox::Cancel))
                ->click();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(ui.settle());
            QCOMPARE(QFile::exists(path), accepts);
        }
        QCOMPARE(samplesOf(readImageFile(path).pixels), Samples{1});
    }

    void mergedIntegersOpenOnlyWithConsent() {
        const Home home;
        QFile file(home.filePath("labels.npy"));
        QVERIFY(file.open(QFile::WriteOnly));
        const QByteArray header = "{'descr': '<u4', 'fortran_order': False, 'shape': (1, 1)}\n";
        file.write(QByteArray("\x93NUMPY\1") + '\0' + static_cast<char>(header.size()) + '\0' + header +
                   QByteArray::fromHex("01000001"));
        file.close();
        WindowDriver ui("sample:noise:31x20");
        ui.press(QKeySequence::Open);
        ui.answerDialog(file.fileName());
        QVERIFY(ui.settle());
        QCOMPARE(ui.session().document().picture->pixels.shape().width, 31);
        ui.find<QAbstractButton>("accept-loss")->click();
        QVERIFY(ui.settle());
        QCOMPARE(samplesOf(ui.session().document().picture->pixels), Samples{16777216});
    }
};

GRIDLENS_SUITE(WindowStacksTest, QApplication)
#include "window_stacks_test.moc"
