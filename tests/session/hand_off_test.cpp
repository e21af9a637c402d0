// The worker's hand-off without Qt's queued calls, which ThreadSanitizer cannot see through.
#include "app/common/latest_task.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <future>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Returns once the worker is in a task that lasts until `release`, which tells whether it was told to stop.
std::future<bool> occupy(LatestTask& worker, const std::shared_future<void>& release) {
    const auto started = std::make_shared<std::promise<void>>();
    const auto stopped = std::make_shared<std::promise<bool>>();
    worker.post([=](const std::stop_token& stop) {
        started->set_value();
        release.wait();
        stopped->set_value(stop.stop_requested());
    });
    started->get_future().wait();
    return stopped->get_future();
}

/// Posts a task and waits for its end.
void finishWith(LatestTask& worker, const LatestTask::Task& task) {
    const auto ended = std::make_shared<std::promise<void>>();
    worker.post([=](const std::stop_token& stop) {
        task(stop);
        ended->set_value();
    });
    ended->get_future().wait();
}

} // namespace

class HandOffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheLatestWaitingTaskRuns() {
        std::vector<int> ran;
        std::promise<void> release;
        LatestTask worker;
        std::future<bool> stopped = occupy(worker, release.get_future());
        std::promise<void> ended;
        for (int number = 1; number <= 3; ++number) {
            worker.post([&, number](const std::stop_token&) {
                ran.push_back(number);
                ended.set_value();
            });
        }
        release.set_value();
        ended.get_future().wait();
        QVERIFY(!stopped.get());
        QCOMPARE(ran, std::vector{3});
    }

    void cancellingStopsOneTaskAndDropsTheWaitingOne() {
        bool droppedRan = false;
        bool nextStopped = true;
        std::promise<void> release;
        LatestTask worker;
        std::future<bool> stopped = occupy(worker, release.get_future());
        worker.post([&](const std::stop_token&) { droppedRan = true; });
        worker.cancel();
        release.set_value();
        QVERIFY(stopped.get());
        finishWith(worker, [&](const std::stop_token& stop) { nextStopped = stop.stop_requested(); });
        QVERIFY(!droppedRan && !nextStopped);
    }

    void hurryingStopsATaskOnlyForOneThatWaits() {
        for (const bool anotherWaits : {false, true}) {
            std::promise<void> release;
            LatestTask worker;
            std::future<bool> stopped = occupy(worker, release.get_future());
            if (anotherWaits) {
                worker.post([](const std::stop_token&) {});
            }
            worker.hurry();
            release.set_value();
            QCOMPARE(stopped.get(), anotherWaits);
        }
    }

    void theEndStopsTheRunningTaskAndWaitsForIt() {
        bool ended = false;
        std::promise<void> started;
        {
            LatestTask worker;
            worker.post([&](const std::stop_token& stop) {
                started.set_value();
                while (!stop.stop_requested()) {
                    std::this_thread::yield();
                }
                ended = true;
            });
            started.get_future().wait();
        }
        QVERIFY(ended);
    }

    /// Orders overtake each other, while a third thread reads results and frees them, as the view does.
    void theEngineGivesRightResultsThroughIt() {
        Dice dice;
        const std::array inputs{noise("61x43"), noise("200x90")};
        const std::vector<Step> steps = stepsFrom("flip-h gain:factor=0.5 gain:factor=2");
        std::atomic<int> wrong = 0;
        std::atomic<int> checked = 0;
        DeviceRunner runner(testDevice());
        LatestTask checker;
        LatestTask worker;
        const auto run = [&](const Request& request, bool measured, const std::stop_token& stop) {
            try {
                const Report report =
                    measured ? runner.measure(request, 3, {stop}) : runner.preview(request, {stop});
                checker.post([&, request, output = report.output](const std::stop_token&) {
                    wrong += identical(output, referenceOf(request)) ? 0 : 1;
                    ++checked;
                });
            } catch (const Error& error) {
                wrong += error.kind() == ErrorKind::Cancelled ? 0 : 1;
            }
        };
        for (int order = 1; order <= 1000; ++order) {
            const Request request{dice.pick(inputs), {dice.pick(steps)}, {dice.pick(allTransferModes)}};
            const LatestTask::Task task = std::bind_front(run, request, dice.oneIn(4));
            if (dice.oneIn(2)) {
                worker.cancel();
            }
            if (order % 10 == 0) {
                finishWith(worker, task);
            } else {
                worker.post(task);
                std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 1500)));
            }
        }
        finishWith(checker, [](const std::stop_token&) {});
        QCOMPARE(wrong.load(), 0);
        QVERIFY(checked > 0);
    }
};

GRIDLENS_SUITE(HandOffTest, NoApplication)
#include "hand_off_test.moc"
