#include "tests/gui/bench/window_bench.hpp"
#include "tests/gui/window_driver.hpp"

#include <QElapsedTimer>
#include <QEventLoop>

#include <cstdio>

namespace gridlens::check {
namespace {

constexpr double targetMilliseconds = 50;

/// Runs the event loop until `done`, and returns the longest gap between the ticks of a 1 ms timer.
double longestStall(const std::function<void()>& act, const std::function<bool()>& done) {
    QEventLoop loop;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    int ticks = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTick.nsecsElapsed());
        sinceTick.start();
        if (++ticks == 1) {
            act();
        } else if (ticks > 100 && done()) {
            loop.quit();
        }
    });
    sinceTick.start();
    ticker.start(1);
    loop.exec();
    return static_cast<double>(longest) / 1e6;
}

} // namespace

bool benchStalls(const QString& image) {
    const Home home;
    WindowDriver ui;
    ui.window().resize(1440, 900);
    ui.settle();
    Session& session = ui.session();
    std::printf("%s, %s\n", session.device()->name.c_str(), qPrintable(image));
    double worst = 0;
    const auto idle = [&] { return session.activity().text.isEmpty() && !ui.view()->isBusy(); };
    const auto scene = [&](const char* name, const std::function<void()>& act,
                           const std::function<bool()>& done) {
        const double stall = longestStall(act, done);
        worst = std::max(worst, stall);
        std::printf("%-34s %5.1f ms   %s %s\n", name, stall, qPrintable(ui.text("time")),
                    qPrintable(ui.text("agreement")));
    };
    const auto step = [&](const char* text) {
        scene(text, [&] { session.setStep(stepsFrom(text).at(0)); }, idle);
    };

    scene("open", [&] { session.files().open(image); }, idle);
    for (const char* text : {"transpose", "linear:radius=7", "gain:type=f32", "gain"}) {
        step(text);
    }
    for (const char* action :
         {"wipe", "actual-size", "zoom-in", "difference", "zoom-to-fit", "side-by-side", "copy", "paste"}) {
        scene(action, [&] { ui.find<QAction>(action)->trigger(); }, idle);
    }
    scene("save", [&] { session.files().save(home.filePath("result.png"), session.result()); }, idle);
    scene(
        "linear:variant=naive,radius=64",
        [&] { session.setStep(stepsFrom("linear:variant=naive,radius=64").at(0)); },
        [&] { return idle() || session.activity().share > 0.003; });
    scene("cancel", [&] { session.cancel(); }, idle);
    std::printf("Longest: %.1f ms; the target is %.0f ms.\n", worst, targetMilliseconds);
    return worst <= targetMilliseconds;
}

} // namespace gridlens::check
