#include "app/widgets/charts/chart_view.hpp"
#include "tests/charts/examples.hpp"
#include "tests/support/suite.hpp"

#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>
#include <QToolTip>

using namespace gridlens;
using namespace gridlens::examples;

class ChartViewTest : public QObject {
    Q_OBJECT

    std::map<QString, std::shared_ptr<const Chart>> charts_ = gallery();
    std::unique_ptr<ChartView> view_;

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            QTest::keyClick(view_.get(), key);
        }
    }

    void click(QPoint position) { QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, position); }

    void turnWheel(QPointF position, int notches) {
        QWheelEvent turn(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view_->viewport(), &turn);
    }

private Q_SLOTS:
    void init() {
        view_ = std::make_unique<ChartView>();
        view_->resize(980, 190);
        view_->show();
        QVERIFY(QTest::qWaitForWindowActive(view_.get()));
    }

    void cleanup() { view_.reset(); }

    void aClickActivatesTheItemUnderIt() {
        view_->setChart(charts_.at("sweep"));
        QSignalSpy activated(view_.get(), &ChartView::itemActivated);
        click({2, 2});
        click(view_->itemRect("32x4").center());
        QCOMPARE(activated.size(), 1);
        QCOMPARE(activated[0][0].toString(), "32x4");
    }

    void theKeyboardReachesActivatesAndDescribesItems() {
        view_->setChart(charts_.at("sweep"));
        QCOMPARE(view_->accessibleName(), "Work-group sweep");
        QCOMPARE(view_->accessibleDescription(), view_->chart()->sentence());
        QSignalSpy activated(view_.get(), &ChartView::itemActivated);
        QSignalSpy menus(view_.get(), &ChartView::menuRequested);
        press({Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return,
               Qt::Key_Menu});
        QCOMPARE(activated.at(0).at(0).toString(), "4x2");
        QCOMPARE(menus.at(0).at(0).toString(), "4x2");
        QVERIFY(view_->itemRect("4x2").contains(view_->viewport()->mapFromGlobal(menus[0][1].toPoint())));
        QVERIFY(view_->accessibleDescription().startsWith("4 × 2"));
    }

    void aRightClickAsksForTheItemsMenu() {
        view_->setChart(charts_.at("compare-6"));
        QSignalSpy menus(view_.get(), &ChartView::menuRequested);
        for (const QPoint position : {view_->itemRect("2").center(), QPoint(2, 2)}) {
            QContextMenuEvent request(QContextMenuEvent::Mouse, position, position);
            QApplication::sendEvent(view_->viewport(), &request);
        }
        QCOMPARE(menus.at(0).at(0).toString(), "2");
        QCOMPARE(menus.at(1).at(0).toString(), "");
    }

    void aTooltipShowsMarkupAsTyped() {
        std::vector<CompareChart::Bar> all = sixBars();
        all[1].name = "<b>x</b> &  <img src=y>";
        view_->setChart(std::make_shared<CompareChart>(all, CompareChart::Options()));
        QHelpEvent help(QEvent::ToolTip, view_->itemRect("1").center(), {});
        QApplication::sendEvent(view_->viewport(), &help);
        QVERIFY(Qt::mightBeRichText(QToolTip::text()));
        QTextDocument shown;
        shown.setHtml(QToolTip::text());
        QCOMPARE(shown.toPlainText(), view_->scene().find("1")->tooltip);
        QVERIFY(shown.toPlainText().startsWith(all[1].name));
    }

    void anItemScrollsClearOfTheHeadingAndTheAxis() {
        view_->setChart(charts_.at("compare-60"));
        QSignalSpy activated(view_.get(), &ChartView::itemActivated);
        for (const char* id : {"40", "10", "59", "0"}) {
            view_->showItem(id);
            const QRect row = view_->itemRect(id);
            QVERIFY(row.top() > 20 && row.bottom() < view_->viewport()->height() - 20);
            click(row.center());
            QCOMPARE(activated.takeFirst().at(0).toString(), id);
            click({300, 10});
            QVERIFY(activated.empty());
        }
    }

    void aChartThatFillsInKeepsItsPlace() {
        std::vector<CompareChart::Bar> all = sixtyBars();
        all.resize(40);
        view_->setChart(std::make_shared<CompareChart>(all, CompareChart::Options()));
        view_->showItem("30");
        const QRect before = view_->itemRect("30");
        view_->setChart(charts_.at("compare-60"));
        QCOMPARE(view_->itemRect("30"), before);
        QCOMPARE(view_->selectedItem(), "30");
        view_->setChart(charts_.at("compare-6"));
        QCOMPARE(view_->selectedItem(), "");
        QCOMPARE(view_->verticalScrollBar()->maximum(), 0);
    }

    void theWheelZoomsAroundTheCursorAndADragPans() {
        view_->setChart(charts_.at("timeline"));
        const QPoint cursor(600, 90);
        const double time = view_->scene().timeScale->valueAt(cursor.x());
        turnWheel(cursor, 5);
        QVERIFY(view_->zoom().length() < 1e6);
        QCOMPARE(view_->scene().timeScale->valueAt(cursor.x()), time);

        QSignalSpy activated(view_.get(), &ChartView::itemActivated);
        QTest::mousePress(view_->viewport(), Qt::LeftButton, {}, cursor);
        QTest::mouseMove(view_->viewport(), cursor + QPoint(100, 0));
        QTest::mouseRelease(view_->viewport(), Qt::LeftButton, {}, cursor + QPoint(100, 0));
        QCOMPARE(view_->scene().timeScale->valueAt(cursor.x() + 100), time);
        QVERIFY(activated.empty());

        turnWheel(cursor, 200);
        QCOMPARE(view_->zoom().length(), 20.0);
        turnWheel(cursor, -200);
        QVERIFY(view_->zoom().empty());
    }

    void keysZoomAndPanTheTimeline() {
        view_->setChart(charts_.at("timeline"));
        press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(view_->zoom(), (Range{2'495e3, 2'675e3}));
        press({Qt::Key_Plus});
        QCOMPARE(view_->zoom(), (Range{2'540e3, 2'630e3}));
        press({Qt::Key_Right});
        QCOMPARE(view_->zoom(), (Range{2'558e3, 2'648e3}));
        press({Qt::Key_0});
        QVERIFY(view_->zoom().empty());
        press({Qt::Key_Plus});
        view_->setChart(charts_.at("timeline-40"));
        QVERIFY(view_->zoom().empty());
    }

    void itFollowsThePaletteAndShowsTheHover() {
        view_->setChart(charts_.at("compare-6"));
        QPalette dark(Qt::black, Qt::black);
        dark.setColor(QPalette::Base, QColor(0x202020));
        view_->setPalette(dark);
        QCOMPARE(view_->scene().background, QColor(0x202020));
        const QPoint spot(900, view_->itemRect("3").center().y());
        const auto shown = [&] { return view_->viewport()->grab().toImage().pixelColor(spot); };
        QCOMPARE(shown(), QColor(0x202020));
        QMouseEvent move(QEvent::MouseMove, spot, spot, Qt::NoButton, {}, {});
        QApplication::sendEvent(view_->viewport(), &move);
        QVERIFY(shown().lightness() > 0x20);
    }
};

GRIDLENS_SUITE(ChartViewTest, QApplication)
#include "chart_view_test.moc"
