// How soon, and how often, results are painted.
#include "app/session/run/far_hosts.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/gui/bench/window_bench.hpp"
#include "tests/gui/window_driver.hpp"

#include <QAction>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QSlider>

#include <cstdio>

namespace gridlens::check {
namespace {

/// Counts the paints of the view that bring a new result.
class PaintCounter : public QObject {
public:
    explicit PaintCounter(ImageView* view) : view_(view), last_(view->drawnResult()) {
        view->installEventFilter(this);
    }

    int count() const { return count_; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && view_->drawnResult() && view_->drawnResult() != last_) {
            last_ = view_->drawnResult();
            ++count_;
        }
        return false;
    }

private:
    ImageView* view_;
    SharedPicture last_;
    int count_ = 0;
};

/// Unlike QTest's waits, it does not sleep while events arrive.
void runEventsUntil(const std::function<bool()>& done) {
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void requireResult(const Session& session) {
    if (session.run().failure) {
        throw Error(*session.run().failure);
    }
    if (session.deviceList() && session.device() == nullptr) {
        throw Error(ErrorKind::NoDevice, Message::verbatim("No OpenCL device was found."));
    }
}

double secondsToFirstResult(const QStringList& options) {
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QElapsedTimer clock;
    clock.start();
    child.start(QCoreApplication::applicationFilePath(), QStringList("--first-result") + options);
    const bool painted = child.waitForReadyRead(-1);
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (!painted || !child.waitForFinished(-1) || child.exitCode() != 0) {
        throw Error(ErrorKind::Device, Message::verbatim("The window showed no result."));
    }
    return seconds;
}

/// Moves the handle to and fro over the whole slider, by a pixel or two at a mouse's 125 Hz.
double picturesPerSecond(WindowDriver& ui, QSlider* slider, int milliseconds = 1000) {
    slider->setValue(slider->minimum());
    runEventsUntil([&] { return ui.session().run().preview || ui.session().run().failure; });
    runEventsUntil([&] { return !ui.view()->isBusy(); });
    const PaintCounter painted(ui.view());
    const QPoint start(6, slider->height() / 2);
    QTest::mousePress(slider, Qt::LeftButton, {}, start);
    QElapsedTimer clock;
    QTimer mouse;
    mouse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&mouse, &QTimer::timeout, [&] {
        const double along = 1 - std::abs(2.0 * static_cast<double>(clock.elapsed()) / milliseconds - 1);
        const QPointF place = start + QPointF(along * (slider->width() - 12), 0);
        QMouseEvent move(QEvent::MouseMove, place, slider->mapToGlobal(place), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(slider, &move);
    });
    clock.start();
    mouse.start(8);
    runEventsUntil([&] { return clock.elapsed() >= milliseconds; });
    const double rate = 1000.0 * painted.count() / static_cast<double>(clock.elapsed());
    QTest::mouseRelease(slider, Qt::LeftButton, {}, start);
    requireResult(ui.session());
    return rate;
}

/// Waits for a picture at several places of the slider, so that no build is still under way.
void visitValues(WindowDriver& ui, QSlider* slider) {
    constexpr int places = 12;
    for (int place = 0; place <= places; ++place) {
        slider->setValue(slider->minimum() + (slider->maximum() - slider->minimum()) * place / places);
        runEventsUntil([&] { return ui.session().run().preview || ui.session().run().failure; });
    }
}

} // namespace

void showFirstResult(bool fillCaches) {
    const Home home;
    MainWindow window;
    const PaintCounter painted(window.findChild<ImageView*>());
    window.show();
    runEventsUntil([&] {
        requireResult(window.session());
        return painted.count() > 0;
    });
    std::puts("painted");
    std::fflush(stdout);
    runEventsUntil([&] { return !fillCaches || window.session().activity().text.isEmpty(); });
}

bool benchStart() {
    constexpr double target = 1.5;
    std::printf("First result: %.2f s with the caches as they were;",
                secondsToFirstResult({"--fill-caches"}));
    const double first = secondsToFirstResult({});
    const double second = secondsToFirstResult({});
    std::printf(" %.2f and %.2f s with warm ones. The target is %.1f s.\n", first, second, target);
    return std::max(first, second) <= target;
}

bool benchDrags(const QString& image) {
    const Home home;
    WindowDriver ui(image);
    ui.window().resize(1440, 900);
    Session& session = ui.session();
    runEventsUntil([&] {
        requireResult(session);
        return session.result() != nullptr;
    });
    const double target = session.device()->type == DeviceType::Gpu ? 30 : 10;
    std::printf("%s, %s, transfer %s\n", session.device()->name.c_str(), qPrintable(session.document().name),
                transferModeName(session.run().preview->transfer).c_str());
    bool met = true;
    for (const auto& [operation, parameter] : {std::pair{"gain", "factor"},
                                               {"linear", "radius"},
                                               {"gaussian", "sigma"},
                                               {"median", "radius"},
                                               {"erode", "radius"},
                                               {"bilateral", "sigma"},
                                               {"levels", "gamma"},
                                               {"rotate", "angle"},
                                               {"resize", "width"}}) {
        // A CPU has a target only for the filters that cost it about as much as a copy.
        if (session.device()->type != DeviceType::Gpu && operation == std::string_view("gaussian")) {
            break;
        }
        session.setOperation(operation);
        auto* slider = ui.find<QSlider>(QString(parameter) + "-slider");
        // The first drag meets every value for the first time, and may wait for the compiler.
        const double first = picturesPerSecond(ui, slider);
        visitValues(ui, slider);
        const double second = picturesPerSecond(ui, slider);
        // A slider of few values has few pictures to show: each value there and back.
        const double wanted = std::min(target, 2.0 * (slider->maximum() - slider->minimum()));
        std::printf("Dragging %s's %s: %.0f pictures a second at first, then %.0f. The target is %.0f.\n",
                    operation, parameter, first, second, wanted);
        met = met && std::round(second) >= wanted;
        std::fflush(stdout);
    }
    return met;
}

bool benchLink(const QString& image, const QString& host) {
    const Home home;
    WindowDriver ui(image);
    ui.window().resize(1440, 900);
    Session& session = ui.session();
    QElapsedTimer clock;
    const auto secondsUntil = [&](const std::function<bool()>& done) {
        clock.start();
        runEventsUntil([&] {
            requireResult(session);
            return done();
        });
        return static_cast<double>(clock.nsecsElapsed()) / 1e9;
    };
    const auto isIdle = [&] { return session.isIdle(); };
    const auto secondsOfSweep = [&] {
        session.setStep(parseStep("flip-h:variant=naive"));
        secondsUntil(isIdle);
        double least = 1e9;
        for (int round = 0; round < 2; ++round) { // the first builds the kernels
            ui.find<QAction>("sweep")->trigger();
            least = std::min(least, secondsUntil(isIdle));
        }
        ui.find<QAction>("filter-workspace")->trigger();
        return least;
    };
    secondsUntil(isIdle);
    const double sweepHere = secondsOfSweep();

    QObject::connect(&session.farHosts(), &FarHosts::refused,
                     [](const HostAddress&, const Error& error) { qFatal("%s", error.what()); });
    session.farHosts().connectTo({host.toStdString()});
    const double connecting = secondsUntil([&] { return session.device()->isFar(); });
    const double sending = secondsUntil([&] { return session.run().preview.has_value(); });
    std::printf("%s, %s: connected in %.1f s, and the first picture %.1f s later.\n",
                session.device()->name.c_str(), qPrintable(session.document().name), connecting, sending);
    double longest = 0;
    for (const char* step : {"flip-v", "gain", "linear", "sobel", "unsharp"}) {
        secondsUntil(isIdle);
        session.setStep(parseStep(step));
        secondsUntil([&] { return session.run().preview.has_value(); });
        longest = std::max(longest, session.run().preview->linkNs / 1e9);
    }
    secondsUntil(isIdle);
    const double rate = picturesPerSecond(ui, ui.find<QSlider>("amount-slider"), 4000);
    secondsUntil(isIdle);
    session.withResult([](const SharedPicture&) {});
    const double whole = secondsUntil([&] { return !session.isAwaitingResult(); });
    const double sweepThere = secondsOfSweep();
    std::printf("The link adds at most %.2f s to a change. The target is 0.5 s.\n"
                "Dragging unsharp's amount: %.1f pictures a second. The target is 5.\n"
                "The exact result takes %.1f s.\n"
                "A sweep takes %.2f s, and %.2f s without the link: %.2f times as long. The target is 1.5.\n",
                longest, rate, whole, sweepThere, sweepHere, sweepThere / sweepHere);
    return longest <= 0.5 && rate >= 5 && sweepThere <= 1.5 * sweepHere;
}

} // namespace gridlens::check
