// Thousands of random actions, on two devices. The seed fixes the actions; the threads' timing still varies.
#include "app/io/images/image_file.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/gui/random_user.hpp"
#include "tests/support/suite.hpp"

#include <QComboBox>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr int actionCount = 3000;
constexpr int actionsBetweenRests = 200;

/// Whether the device must give the reference's very bits.
bool isExact(const Request& request) {
    ImageShape shape = request.input.shape();
    return std::ranges::all_of(request.steps, [&](const Step& step) {
        const Operation& operation = findOperation(step.operation);
        const Task task = operation.task(step, std::exchange(shape, resultShape(step, shape)));
        return shape.format.isFloat() ? operation.floatTolerance(task) == 0
                                      : operation.integerTolerance(task) == 0;
    });
}

/// After an inexact step there is no telling what the next one was given: only the window's own check is
/// left.
void verifyResult(Request request, const HostImage& result) {
    const Step last = request.steps.empty() ? Step{"copy"} : request.steps.back();
    request.steps.resize(std::max<std::size_t>(request.steps.size(), 1) - 1);
    if (isExact(request)) {
        const Agreement agreement = checkAgainstReference(last, referenceOf(request), result);
        QVERIFY2(agreement.agrees(), (stepText(last) + ": " + agreement.firstWrong.english()).c_str());
    }
}

/// A whole search compiles every kernel, which takes too long to wait for.
void giveUpAnySearch(WindowDriver& ui) {
    if (ui.session().isTuning()) {
        ui.press(QKeySequence("F5"));
    }
}

/// Waits for the first picture only, and leaves the measurement to be interrupted.
void verifyPreview(WindowDriver& ui, const RandomUser& user) {
    giveUpAnySearch(ui);
    const RunState& run = ui.session().run();
    QVERIFY(WindowDriver::waitFor([&] {
        const QString activity = ui.session().activity().text;
        return run.failure || (!ui.session().files().isBusy() && activity != "Running" &&
                               (run.preview || activity.isEmpty()));
    }));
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
    for (int left = 0; left < 8; ++left) {
        const bool refused =
            failure && (failure->kind() == ErrorKind::Unavailable || failure->kind() == ErrorKind::Usage ||
                        failure->kind() == ErrorKind::Memory);
        if (!refused && !ui.session().steps().empty()) {
            break;
        }
        QCOMPARE(ui.text("run-notice"), refused ? toQString(failure->message()) : QString());
        const PipelineEditor& editor = ui.session().editor();
        if (editor.canRemove()) {
            ui.click("remove-step-button");
        } else if (!editor.pipeline().front().enabled) {
            ui.find<QAction>("step-enabled")->trigger();
        } else if (editor.step().variant != autoVariant || editor.step().workGroup != WorkGroup()) {
            ui.choose("kernel", "Automatic");
            ui.type("work-group", "auto");
        } else {
            ui.choose("operation", "Copy");
        }
        QVERIFY(ui.settle());
    }
    QVERIFY2(!failure, failure ? failure->what() : "");
}

void verifyAtRest(WindowDriver& ui, const RandomUser& user) {
    ui.find<QAction>("compare-tab")->trigger();
    ui.view()->setFocus();
    giveUpAnySearch(ui);
#ifdef __SANITIZE_ADDRESS__ // this build has no gridlens-runner
    if (holdsUserKernel(ui.session().steps())) {
        ui.session().editor().start({{{"flip-h"}}}, {});
    }
#endif
    QVERIFY(ui.settle());
    recover(ui);
    if (holdsUserKernel(ui.session().steps())) {
        QVERIFY(ui.session().run().agreement.value().agrees());
    } else {
        CHECK_CONTAINS(ui.text("agreement"), "✓");
    }
    QVERIFY(ui.window().windowTitle().startsWith(user.expectedImage()));
    QCOMPARE(ui.session().device()->index, ui.find<QComboBox>("device")->currentIndex());
    const QString kernel = ui.find<QComboBox>("kernel")->currentData().toString();
    const Report& report = ui.session().run().measurement.value().report;
    const Request request = user.shownRequest();
    const PipelineEditor& editor = ui.session().editor();
    QVERIFY(kernel == "auto" || !editor.pipeline()[editor.selected()].enabled ||
            kernel == toQString(report.steps.at(request.steps.size() - 1).plan.variant));
    const HostImage result = ui.session().result()->pixels;
    verifyResult(request, result);

    // Deep and transparent pixels are converted for the screen, which the view's own suite checks.
    if (result.shape().format == PixelFormat() && result.shape().depth == 1) {
        ui.find<QAction>("filter-workspace")->trigger();
        ui.click("result-button");
        if (auto* grid = ui.find<QAction>("grid"); grid->isChecked()) {
            grid->trigger();
        }
        ui.press(QKeySequence("Ctrl+0"));
        QVERIFY(ui.settle());
        QVERIFY(ui.view()->scale() < 1 || ui.shows(ImageView::Result, result));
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
        ui.find<QAction>("filter-workspace")->trigger();
        ui.session().editor().start({{{"flip-h"}}}, {});
        ui.click("result-button");
        ui.session().files().open("sample:noise:31x20");
        QVERIFY(ui.shows(ImageView::Result, referenceOf({noise("31x20"), stepsFrom("flip-h")})));
        QVERIFY(ui.window().close());
    }
};

GRIDLENS_SUITE(WindowRandomTest, QApplication)
#include "window_random_test.moc"
