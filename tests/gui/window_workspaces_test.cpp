// The three workspaces, and the ways into them.
#include "app/widgets/forms/notice_bar.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Where each visible widget lies in the window, but for the notices and the status bar.
QStringList placesIn(WindowDriver& ui) {
    ui.clippedLabels(); // which lets the layouts settle
    QStringList places;
    for (const char* name :
         {"steps", "tabs", "headline", "compare-chart", "source-chart", "all-kernels-button"}) {
        const QWidget* widget = ui.find(name);
        const QRect area(widget->mapTo(&ui.window(), QPoint()), widget->size());
        places << (widget->isVisible() ? QDebug::toString(area) : QString());
    }
    return places << QDebug::toString(ui.view()->size());
}

QStringList listedIn(const QListWidget& list) {
    QStringList texts;
    for (int row = 0; row < list.count(); ++row) {
        if (!list.item(row)->isHidden()) {
            texts << list.item(row)->text();
        }
    }
    return texts;
}

} // namespace

class WindowWorkspacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTabsFitAfterAWorkspaceWithFewer() {
        const Home home;
        WindowDriver ui("sample:noise:60x40");
        ui.window().resize(1366, 768);
        QVERIFY(ui.settle());
        for (const char* workspace : {"code-workspace", "filter-workspace", "measure-workspace"}) {
            ui.find<QAction>(workspace)->trigger();
            QVERIFY(ui.settle());
            ui.clippedLabels(); // which lets the layouts settle
        }
        QVERIFY(ui.find("tabs")->isVisible());
        QCOMPARE(ui.find("tabs")->width(), ui.find("tabs")->sizeHint().width());
    }

    void anOpenedPictureFillsOverAThirdOfTheWindow() {
        const Home home;
        for (const char* size : {"600x400", "1600x1200", "1800x1200", "1920x1080"}) {
            WindowDriver ui(QString("sample:noise:") + size);
            ui.window().resize(1366, 768);
            QVERIFY(ui.settle());
            const ImageShape shape = ui.session().result()->pixels.shape();
            const double scale = ui.view()->scale();
            QVERIFY2(shape.width * scale * shape.height * scale >= 0.35 * 1366 * 768, size);
            for (const char* heart : {"operation", "work-group", "time"}) {
                QCOMPARE(ui.find(heart)->visibleRegion(), ui.find(heart)->rect());
            }
        }
    }

    void eachPageLivesInOneWorkspace() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        const auto inSight = [&] {
            QStringList names{"compare-chart", "sweep-chart", "source-chart",
                              "info-chart",    "transfer",    "recent-runs"};
            names.removeIf([&](const QString& name) { return !ui.find(name)->isVisible(); });
            return ui.view()->isVisible() && ui.find("work-group")->isVisible() ? names.join(' ')
                                                                                : "no picture";
        };
        QCOMPARE(inSight(), "recent-runs");
        ui.press(QKeySequence("Alt+6"));
        QCOMPARE(inSight(), "sweep-chart transfer");
        ui.click("code-workspace-button");
        QCOMPARE(inSight(), "source-chart recent-runs");
        ui.press(QKeySequence("F12"));
        QCOMPARE(inSight(), "info-chart recent-runs");
        ui.click("close-page-button");
        QCOMPARE(inSight(), "recent-runs");
        ui.press(QKeySequence("Alt+T"));
        QCOMPARE(inSight(), "sweep-chart transfer");
        QCOMPARE(ui.window().focusWidget(), ui.find("transfer"));
        ui.click("filter-workspace-button");
        QCOMPARE(ui.clippedLabels().join('|'), "");
        QCOMPARE(ui.window().size(), QSize(1280, 720));
    }

    void nothingMovesForANotice() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        for (const char* workspace : {"filter-workspace", "measure-workspace", "code-workspace"}) {
            ui.find<QAction>(workspace)->trigger();
            const QStringList before = placesIn(ui);
            auto* notice = ui.find<NoticeBar>("file-notice");
            notice->present(NoticeBar::Kind::Error, QString("A long message. ").repeated(20), "A log");
            ui.find<QLabel>("notes")->setText(QString("A long note. ").repeated(40));
            QCOMPARE(placesIn(ui), before);
            QCOMPARE(ui.clippedLabels().join('|'), "");
            QCOMPARE(notice->visibleRegion(), notice->rect());
            notice->hide();
            QCOMPARE(placesIn(ui), before);
        }
    }

    void aNoteIsGivenOnce() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        ui.find<QAction>("add-gain")->trigger();
        ui.find<QAction>("step-round-trips")->trigger();
        QVERIFY(ui.settle());
        for (const char* workspace : {"filter-workspace", "measure-workspace"}) {
            ui.find<QAction>(workspace)->trigger();
            QCOMPARE((ui.text("notes") + ui.text("compare-sentence")).count("its own round trip"), 1);
        }
    }

    void theListOfOperationsIsSearchedAndHasThumbnails() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        const auto pick = [&](const char* words, const QStringList& listed) {
            ui.click("add-step-button");
            QTest::keyClicks(ui.find("operation-search"), words);
            const auto* list = ui.find<QListWidget>("operation-list");
            QCOMPARE(listedIn(*list), listed);
            const auto thumbnail = [&] {
                return list->currentItem()->data(Qt::UserRole + 2).value<QImage>();
            };
            QTRY_VERIFY(!thumbnail().isNull());
            const QImage promised = thumbnail();
            QTest::keyClick(ui.find("operation-search"), Qt::Key_Return);
            QVERIFY(ui.settle());
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const HostImage& result = ui.session().result()->pixels;
            QCOMPARE(promised.size(), QSize(result.shape().width, result.shape().height));
            QVERIFY(std::abs(qGreen(promised.pixel(5, 7)) - result.sample(5, 7, 0, 1)) <= 1);
        };
        // The first choice takes the place of the step that the window started with.
        pick("blur", {"Blur, sharpen and shapes", "Linear (mean)", "Gaussian blur", "Convolve", "Median",
                      "Erode", "Dilate", "Sobel edges", "Unsharp mask", "Bilateral blur"});
        pick("TRANSP", {"Size, mirror and turn", "Transpose"});
        QCOMPARE(ui.session().steps(), stepsFrom("gaussian transpose"));
    }

    void oneKeyGoesThroughAFolder() {
        const Home home;
        const QString first = home.put("9.png", noise("5x5"));
        QVERIFY(QFile::resize(home.put("10.png", noise("6x6")), 20));
        home.put("11.bmp", noise("7x7"));
        QVERIFY(QFile::copy(first, home.filePath("10a.txt")));
        WindowDriver ui(first);
        const auto after = [&](Qt::Key key) {
            ui.settle();
            ui.press(key);
            ui.settle();
            return ui.session().document().name;
        };
        QCOMPARE(after(Qt::Key_PageUp), "9.png");
        CHECK_CONTAINS(ui.text("status"), "first image");
        QCOMPARE(after(Qt::Key_PageDown), "9.png");
        CHECK_CONTAINS(ui.text("file-notice"), "10.png");
        QCOMPARE(after(Qt::Key_PageDown), "11.bmp");
        QCOMPARE(after(Qt::Key_PageDown), "11.bmp");
    }

    void largePixelsShowTheirNumbers() {
        const Home home;
        WindowDriver ui(home.put("flat.png", imageFrom("40x40:gray8", Samples(1600, 200))));
        const auto hasInk = [&](double scale) {
            ui.settle();
            ui.view()->zoomTo(scale);
            ui.settle();
            const QImage middle = ui.view()->grab({ui.view()->rect().center(), QSize(128, 128)}).toImage();
            QImage flat = middle;
            flat.fill(qRgb(200, 200, 200));
            return middle != flat;
        };
        QVERIFY(!hasInk(16));
        QVERIFY(hasInk(64));
    }

    void onlyTheFirstStartOffersThreeWaysIn() {
        const Home home;
        {
            WindowDriver ui;
            ui.click("welcome-lesson");
            QVERIFY(ui.waitFor([&] { return ui.find("lesson")->isVisible(); }));
        }
        {
            WindowDriver ui;
            ui.click("welcome-code");
            QVERIFY(ui.find("source-chart")->isVisible() && holdsUserKernel(ui.session().steps()));
        }
        {
            WindowDriver ui;
            ui.click("welcome-open");
            ui.answerDialog(home.put("a.png", noise("9x9")));
            QVERIFY(ui.settle() && !ui.find("welcome")->isVisible());
            QVERIFY(ui.shows(ImageView::Result, noise("9x9")) && ui.window().close());
        }
        QVERIFY(!WindowDriver().find("welcome")->isVisible());
    }

    void theManualOpensAtTheWorkspacesPage() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        for (const auto& [workspace, title] :
             {std::pair("filter-workspace", "The window"), std::pair("measure-workspace", "Charts"),
              std::pair("code-workspace", "kernel")}) {
            ui.find<QAction>(workspace)->trigger();
            ui.press(Qt::Key_F1);
            const std::unique_ptr<QTextBrowser> manual(ui.find<QTextBrowser>("manual-window"));
            CHECK_CONTAINS(manual->toPlainText().section('\n', 1, 1), title);
            Q_EMIT manual->anchorClicked(QUrl("glossary.md#measuring"));
            CHECK_CONTAINS(manual->toPlainText(), "Floor");
        }
    }
};

GRIDLENS_SUITE(WindowWorkspacesTest, QApplication)
#include "window_workspaces_test.moc"
