// "Find fastest", from the button to the next start.
#include "gpu/tune/winners.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* searched = "sample:noise:61x43";

const Plan& measuredPlan(WindowDriver& ui) {
    return ui.session().run().measurement.value().report.steps.at(0).plan;
}

/// Timing would pick a different winner each time, so the default's kernel is broken, and cannot win.
std::string ruleOutTheDefault(WindowDriver& ui) {
    faulty::skipKernel(measuredPlan(ui).launches.at(0).kernel.name);
    return measuredPlan(ui).variant;
}

bool waitForProgress(WindowDriver& ui) {
    return WindowDriver::waitFor(
        [&] { return ui.session().isTuning() && ui.session().activity().share > 0; });
}

} // namespace

class WindowTuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { faulty::reset(); }

    void theWinnerIsUsedRememberedAndForgotten() {
        const Home home;
        std::string builtIn;
        Candidate winner;
        {
            WindowDriver ui(searched);
            ui.choose("operation", "Copy");
            QVERIFY(ui.settle());
            QVERIFY(!ui.find("forget-fastest-button")->isVisible());
            builtIn = ruleOutTheDefault(ui);
            ui.choose("kernel", "Naive");
            ui.type("work-group", "99999");
            QVERIFY(ui.settle());
            connect(&ui.session(), &Session::tuned, [&](const Tuning& found) { winner = found.winner(); });
            ui.click("find-fastest-button");
            QVERIFY(ui.shows(ImageView::Result, noise("61x43")));
            QVERIFY(ui.session().step() == Step{"copy"});
            QVERIFY(winner.variant != builtIn);
            QCOMPARE(measuredPlan(ui).variant, winner.variant);
            const std::optional<Size3>& local = measuredPlan(ui).launches.at(0).local;
            QCOMPARE(local ? (WorkGroup{WorkGroup::Mode::Fixed, *local}) : WorkGroup::driver(),
                     winner.workGroup);
            CHECK_CONTAINS(ui.text("search-notice"), "is “" + toQString(winner.variant) + "” in groups of");
            CHECK_CONTAINS(ui.text("search-notice"), "It is remembered");
            CHECK_CONTAINS(ui.text("search-notice"), "its result is wrong");
            QCOMPARE(ui.text("run-notice"), "");
            QCOMPARE(ui.window().size(), QSize(1280, 720));
            QVERIFY(ui.window().close());
        }
        faulty::reset();
        WindowDriver ui(searched);
        QVERIFY(ui.settle());
        QCOMPARE(measuredPlan(ui).variant, winner.variant);
        QCOMPARE(ui.find<QComboBox>("kernel")->currentText(),
                 "Automatic: " + toQString(winner.variant) + ", as remembered");
        ui.click("forget-fastest-button");
        QVERIFY(WindowDriver::waitFor([&] { return ui.text("search-notice").startsWith("Forgotten"); }));
        QVERIFY(ui.settle());
        QCOMPARE(measuredPlan(ui).variant, builtIn);
        QVERIFY(!ui.find("forget-fastest-button")->isVisible());
        QCOMPARE(Winners().forget(*ui.session().device()), 0U);
        ui.choose("operation", "Transpose");
        QCOMPARE(ui.text("search-notice"), "");
    }

    void aWinnerThatCannotBeSavedSaysSo() {
        const Home home;
        QVERIFY(std::filesystem::create_directories(Winners::defaultFile()));
        WindowDriver ui(searched);
        ui.choose("operation", "Copy");
        QVERIFY(ui.settle());
        const std::string builtIn = ruleOutTheDefault(ui);
        ui.press(QKeySequence("Ctrl+F"));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("search-notice"), "until the window is closed");
        QVERIFY(measuredPlan(ui).variant != builtIn);
    }

    void aSearchShowsProgressAndGivesWay() {
        const Home home;
        WindowDriver ui(searched);
        QVERIFY(ui.settle());
        faulty::delayLaunches(20);
        ui.click("find-fastest-button");
        QVERIFY(waitForProgress(ui));
        CHECK_CONTAINS(ui.text("status"), "Finding the fastest");
        QVERIFY(ui.window().findChild<QProgressBar*>()->isVisible());
        QCOMPARE(ui.find<QPushButton>("find-fastest-button")->text(), "Stop tuning");
        ui.click("find-fastest-button");
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("61x43"), stepsFrom("flip-h")})));
        CHECK_CONTAINS(ui.text("status"), "Cancelled");

        ui.click("find-fastest-button");
        QVERIFY(waitForProgress(ui));
        ui.choose("operation", "Copy");
        faulty::reset();
        QVERIFY(ui.shows(ImageView::Result, noise("61x43")));
        QCOMPARE(ui.text("search-notice"), "");
        QVERIFY(!std::filesystem::exists(Winners::defaultFile()));

        faulty::loseDevice();
        ui.click("find-fastest-button");
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("run-notice"), "stopped answering");
        faulty::delayLaunches(20);
        ui.click("find-fastest-button");
        QVERIFY(waitForProgress(ui));
        QVERIFY(ui.window().close());
    }
};

GRIDLENS_SUITE(WindowTuningTest, QApplication)
#include "window_tuning_test.moc"
