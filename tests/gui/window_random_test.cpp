// Thousands of random actions, on two devices. The seed fixes the actions; the threads' timing still varies.
#include "app/io/image_file.hpp"
#include "gpu/analysis/compare.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/gui/random_user.hpp"

#include <QComboBox>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr int actionCount = 3000;
constexpr int actionsBetweenRests = 200;

void verifyResult(const Request& request, const HostImage& result) {
    const Agreement agreement = checkAgainstReference(request.steps[0], request.input, result);
    QVERIFY2(agreement.agrees(),
             (stepText(request.steps[0]) + ": " + agreement.firstWrong.english()).c_str());
}

/// A whole search compiles every kernel, which takes too long to wait for.
void giveUpAnySearch(WindowDriver& ui) {
    if (ui.session().isSearching()) {
        ui.press(QKeySequence("F5"));
    }
}

/// Waits for the first picture only, and leaves the measurement to be interrupted.
void verifyPreview(WindowDriver& ui, const RandomUser& user) {
    giveUpAnySearch(ui);
    const RunState& run = ui.session().run();
    QVERIFY(WindowDriver::waitFor([&] { return run.preview || run.failure; }));
    if (run.preview) {
        verifyResult(user.shownRequest(), ui.session().result()->pixels);
    }
}

/// Does what the window's message asks for, if there is one.
void recover(WindowDriver& ui) {
    const std::optional<Error>& failure = ui.session().run().failure;
    if (failure && failure->kind() == ErrorKind::Cancelled) {
        ui.press(QKeySequence("F5"));
        QVERIFY(ui.settle());
    }
    if (failure && failure->kind() == ErrorKind::Unavailable) {
        QCOMPARE(ui.text("run-notice"), toQString(failure->message()));
        ui.choose("kernel", "Automatic");
        ui.click("wg-auto");
        QVERIFY(ui.settle());
    }
    QVERIFY2(!failure, failure ? failure->what() : "");
}

void verifyAtRest(WindowDriver& ui, const RandomUser& user) {
    ui.view()->setFocus();
    giveUpAnySearch(ui);
    QVERIFY(ui.settle());
    recover(ui);
    CHECK_CONTAINS(ui.text("agreement"), "✓");
    QVERIFY(ui.window().windowTitle().startsWith(user.expectedImage()));
    QCOMPARE(ui.session().device()->index, ui.find<QComboBox>("device")->currentIndex());
    const QString kernel = ui.find<QComboBox>("kernel")->currentData().toString();
    const Report& report = ui.session().run().measurement.value().report;
    QVERIFY(kernel == "auto" || kernel == toQString(report.steps[0].plan.variant));
    const Request request = user.shownRequest();
    const HostImage result = ui.session().result()->pixels;
    verifyResult(request, result);

    // Deep and transparent pixels are converted for the screen, which the view's own suite checks.
    if (result.shape().format == PixelFormat()) {
        ui.click("result-button");
        ui.press(QKeySequence("Ctrl+0"));
        QVERIFY(ui.settle());
        QVERIFY(ui.view()->scale() < 1 || ui.shows(ImageView::Result, referenceOf(request)));
    }
}

} // namespace

class WindowRandomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("POCL_DEVICES", "pthread basic"); }

    void theResultIsRightWhateverTheUserDoes() {
        const Home home;
        WindowDriver ui("sample:noise:31x20");
        QVERIFY(ui.settle());
        QVERIFY(ui.find<QComboBox>("device")->count() >= 2);
        Dice dice;
        RandomUser user(ui, home, dice);
        QStringList done;
        const auto explain = qScopeGuard([&] {
            if (QTest::currentTestFailed()) {
                qInfo("Seed %u failed after %d actions, at %s. The last were: %s", dice.seed(),
                      static_cast<int>(done.size()), stepText(ui.session().step()).c_str(),
                      qPrintable(done.mid(done.size() - 12).join(", ")));
            }
        });
        while (done.size() < actionCount && !QTest::currentTestFailed()) {
            done << user.act();
            if (done.size() % actionsBetweenRests == 0) {
                verifyAtRest(ui, user);
            } else if (dice.oneIn(50)) {
                verifyPreview(ui, user);
            } else if (dice.oneIn(200)) {
                QTest::qWait(dice.between(250, 300)); // into a measurement or a check
            } else if (dice.oneIn(3)) {
                QTest::qWait(dice.between(0, 3));
            }
        }
        if (QTest::currentTestFailed()) {
            return;
        }

        // A save may be cancelled or give up its wait, but must never hold another run's result.
        int saved = 0;
        for (const RandomUser::Save& save : user.saves()) {
            if (QFile::exists(save.path)) {
                verifyResult(save.request, readImageFile(save.path).pixels);
                ++saved;
            }
        }
        qInfo("%d of %zu saves were carried out", saved, user.saves().size());
        ui.choose("operation", "Flip horizontally");
        ui.click("wg-auto");
        ui.choose("kernel", "Automatic");
        ui.click("result-button");
        ui.session().files().open("sample:noise:31x20");
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("31x20"), stepsFrom("flip-h")})));
        QVERIFY(ui.window().close());
    }
};

QTEST_MAIN(WindowRandomTest)
#include "window_random_test.moc"
