// The Scheduler on a runner that computes on the host, records its calls, and waits when it is told to.
#include "app/session/run/scheduler.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Phase = Scheduler::Phase;

/// What the test and the device's thread share.
class FakeDevice {
public:
    /// Records a call, and returns once calls are let through. Throws if the call is stopped first.
    void enter(const QString& call, const Progress& progress) {
        std::unique_lock lock(mutex_);
        calls_ << call;
        const bool mayPass = passesAdded_.wait(lock, progress.stop, [this] { return passes_ != 0; });
        if (mayPass && passes_ > 0) {
            --passes_;
        }
        progress.throwIfStopped();
    }
    /// Lets so many more calls end; all of them if `passes` is negative.
    void letThrough(int passes) {
        const std::scoped_lock lock(mutex_);
        passes_ = passes;
        passesAdded_.notify_all();
    }
    QStringList calls() const {
        const std::scoped_lock lock(mutex_);
        return calls_;
    }
    void forgetCalls() {
        const std::scoped_lock lock(mutex_);
        calls_.clear();
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable_any passesAdded_;
    int passes_ = -1;
    QStringList calls_;
};

/// Computes as the CPU reference does, but for `flip-v`, which it gets wrong, and `transpose`, which fails.
class FakeRunner : public Runner {
public:
    FakeRunner(DeviceInfo info, FakeDevice& device) : info_(std::move(info)), device_(device) {}

    const DeviceInfo& device() const override { return info_; }
    std::unique_ptr<Runner> sibling() override { return std::make_unique<FakeRunner>(info_, device_); }

    RunnerReply perform(const RunnerCall& call, const CallContext& context) override {
        if (call.kind == RunnerCall::Kind::Floor) {
            return 1.0;
        }
        Request request = call.request;
        device_.enter(QString("%1 %2, reusing %3")
                          .arg(call.kind == RunnerCall::Kind::Preview ? "preview" : "measure")
                          .arg(request.steps.size())
                          .arg(request.options.mayReuse),
                      context.progress);
        Report report;
        for (Step& step : request.steps) {
            if (step.operation == "transpose") {
                throw Error(ErrorKind::Device, Message("The device is gone."));
            }
            report.steps.push_back({planStep(step, request.input.shape(), info_)});
            step.operation = step.operation == "flip-v" ? "copy" : step.operation;
        }
        report.output = referenceOf(request);
        return report;
    }

private:
    DeviceInfo info_;
    FakeDevice& device_;
};

struct SchedulerRig {
    FakeDevice device;
    InputMemory memory;
    SharedPicture input = makePicture(imageFrom("2x2:gray8", {1, 2, 3, 4}));
    Scheduler scheduler{[this](const DeviceInfo& info) { return std::make_unique<FakeRunner>(info, device); },
                        memory};

    RunOrder order(const QString& text, std::optional<std::size_t> shown = {}) const {
        const std::vector<Step> steps = stepsFrom(text);
        return {paperGpu(), input, {.input = input->pixels, .steps = steps}, shown.value_or(steps.size())};
    }
    bool reaches(Phase phase) const {
        return QTest::qWaitFor([&] { return scheduler.phase() == phase; }, 60'000);
    }
    bool hasCalls(int count) const {
        return QTest::qWaitFor([&] { return device.calls().size() == count; }, 60'000);
    }
    /// Runs the steps to their verdict, and forgets the calls that this took.
    bool settlesOn(const QString& text) {
        scheduler.runAgain(order(text));
        const bool isIdle = reaches(Phase::Idle);
        device.forgetCalls();
        return isIdle && scheduler.run().agreement;
    }
    Samples shown() const { return scheduler.picture() ? samplesOf(scheduler.picture()->pixels) : Samples(); }
};

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOrderIsPreviewedMeasuredAndVerified() {
        SchedulerRig rig;
        QStringList events;
        connect(&rig.scheduler, &Scheduler::previewed, this, [&] { events << "previewed"; });
        connect(&rig.scheduler, &Scheduler::measured, this, [&] { events << "measured"; });
        connect(&rig.scheduler, &Scheduler::verified, this, [&] { events << "verified"; });
        rig.scheduler.runAgain(rig.order("flip-h"));
        QVERIFY(rig.reaches(Phase::Idle));
        QCOMPARE(events, QStringList({"previewed", "measured", "verified"}));
        QCOMPARE(rig.device.calls(), QStringList({"preview 1, reusing 0", "measure 1, reusing 0"}));
        QCOMPARE(rig.shown(), Samples({2, 1, 4, 3}));
        QVERIFY(rig.scheduler.run().agreement->exact());
    }

    void aWrongPictureIsFound() {
        SchedulerRig rig;
        QVERIFY(rig.settlesOn("flip-v"));
        QCOMPARE(rig.scheduler.run().agreement->wrong, 4U);
    }

    void anOrderThatIsIncompleteOrBlockedReachesNoDevice() {
        SchedulerRig rig;
        RunOrder order = rig.order("flip-h");
        order.device.reset();
        rig.scheduler.runAgain(order);
        QVERIFY(rig.scheduler.phase() == Phase::Idle && !rig.scheduler.run().failure);

        order = rig.order("flip-h");
        order.obstacle = Error(ErrorKind::Usage, Message("Not agreed to."));
        QVERIFY(rig.scheduler.update(order));
        QCOMPARE(toQString(rig.scheduler.run().failure->message()), "Not agreed to.");
        QVERIFY(rig.scheduler.phase() == Phase::Idle && rig.device.calls().isEmpty());
    }

    void anEditRedoesOnlyWhatItChanges() {
        SchedulerRig rig;
        QVERIFY(rig.settlesOn("flip-h copy gain:factor=2"));
        QVERIFY(!rig.scheduler.update(rig.order("flip-h copy gain:factor=2")));
        QVERIFY(rig.scheduler.phase() == Phase::Idle);

        QVERIFY(rig.scheduler.update(rig.order("flip-h copy gain:factor=3")));
        QVERIFY(rig.reaches(Phase::Idle));
        // The last call fetches the input of the one step that is checked again.
        QCOMPARE(rig.device.calls(),
                 QStringList({"preview 3, reusing 3", "measure 3, reusing 3", "preview 2, reusing 2"}));
        QCOMPARE(rig.shown(), Samples({6, 3, 12, 9}));
    }

    void showingAnotherStepKeepsTheMeasurement() {
        SchedulerRig rig;
        QVERIFY(rig.settlesOn("flip-h gain:factor=2"));
        QVERIFY(!rig.scheduler.update(rig.order("flip-h gain:factor=2", 1)));
        QVERIFY(rig.reaches(Phase::Idle));
        QCOMPARE(rig.device.calls(), QStringList("preview 1, reusing 2"));
        QCOMPARE(rig.shown(), Samples({2, 1, 4, 3}));
        QVERIFY(rig.scheduler.run().measurement && rig.scheduler.run().agreement);
    }

    void aDragSkipsToItsLatestValue() {
        SchedulerRig rig;
        rig.device.letThrough(0);
        rig.scheduler.runAgain(rig.order("gain:factor=2"));
        QVERIFY(rig.hasCalls(1));
        for (int factor = 3; factor <= 9; ++factor) {
            rig.scheduler.update(rig.order(QString("gain:factor=%1").arg(factor)));
        }
        // No event has been handled since the first edit, so the first preview is not yet overdue.
        rig.device.letThrough(1);
        while (rig.device.calls().size() < 2) {
            std::this_thread::yield();
        }
        QTRY_COMPARE(rig.shown(), Samples({2, 4, 6, 8}));
        QVERIFY(!rig.scheduler.run().preview);

        rig.device.letThrough(-1);
        QVERIFY(rig.reaches(Phase::Idle));
        QCOMPARE(rig.shown(), Samples({9, 18, 27, 36}));
        QCOMPARE(rig.device.calls().filter("preview").size(), 2);
    }

    void aPreviewThatHoldsUpADragIsStopped() {
        SchedulerRig rig;
        rig.device.letThrough(0);
        rig.scheduler.runAgain(rig.order("gain:factor=2"));
        QVERIFY(rig.hasCalls(1));
        rig.scheduler.update(rig.order("gain:factor=3"));
        QVERIFY(rig.hasCalls(2));
        QVERIFY(rig.shown().isEmpty() && !rig.scheduler.run().failure);
    }

    void aCpuDeviceIsNotTimedWhileTheHostIsBusy() {
        SchedulerRig rig;
        rig.scheduler.setHostBusy(true);
        QVERIFY(rig.settlesOn("flip-h")); // on a GPU
        RunOrder order = rig.order("flip-h");
        order.device->type = DeviceType::Cpu;
        rig.scheduler.runAgain(order);
        QVERIFY(rig.reaches(Phase::Resting));
        QTest::qWait(500); // twice the rest
        QVERIFY(rig.scheduler.phase() == Phase::Resting);

        rig.device.letThrough(0);
        rig.scheduler.setHostBusy(false);
        QVERIFY(rig.hasCalls(2) && rig.scheduler.phase() == Phase::Measuring);
        rig.scheduler.setHostBusy(true);
        QVERIFY(rig.scheduler.phase() == Phase::Resting);
        rig.device.letThrough(-1);
        rig.scheduler.setHostBusy(false);
        QVERIFY(rig.reaches(Phase::Idle));
        QCOMPARE(rig.device.calls().filter("measure").size(), 2);
    }

    void aFailureOrACancelLeavesNoPictureOfOtherSteps() {
        SchedulerRig rig;
        std::vector<SharedPicture> delivered;
        const auto await = [&] {
            rig.scheduler.withPicture([&](const SharedPicture& picture) { delivered.push_back(picture); });
        };
        QVERIFY(rig.settlesOn("flip-h"));
        rig.scheduler.update(rig.order("transpose"));
        await();
        QVERIFY(rig.reaches(Phase::Idle));
        QVERIFY(rig.scheduler.run().failure->kind() == ErrorKind::Device && !rig.scheduler.picture());

        rig.device.letThrough(0);
        rig.scheduler.update(rig.order("copy"));
        await();
        rig.scheduler.cancel();
        QVERIFY(rig.scheduler.run().failure->kind() == ErrorKind::Cancelled && !rig.scheduler.picture());

        rig.device.letThrough(-1);
        rig.scheduler.runAgain(rig.order("copy"));
        await();
        QVERIFY(rig.reaches(Phase::Idle) && rig.scheduler.picture());
        QCOMPARE(delivered, std::vector<SharedPicture>({nullptr, nullptr, rig.scheduler.picture()}));
    }

    void aStudyEndsOrIsStoppedByAnEdit() {
        SchedulerRig rig;
        int shown = 0;
        int stopped = 0;
        const auto study = [&] {
            const auto work = [&](Runner&, const Progress& progress, const Scheduler::ToWindow& toWindow) {
                toWindow([&] { ++shown; });
                rig.device.enter("study", progress);
            };
            rig.scheduler.study(work, [&] { ++stopped; });
        };
        QVERIFY(rig.settlesOn("flip-h"));
        study();
        QVERIFY(rig.reaches(Phase::Idle));
        QCOMPARE(rig.device.calls(), QStringList("study"));
        QVERIFY(shown == 1 && stopped == 0 && rig.scheduler.run().agreement);

        study();
        rig.scheduler.update(rig.order("copy"));
        QVERIFY(rig.reaches(Phase::Idle));
        QVERIFY(shown == 1 && stopped == 1);
        QCOMPARE(rig.shown(), Samples({1, 2, 3, 4}));
    }
};

GRIDLENS_SUITE(SchedulerTest, QCoreApplication)
#include "scheduler_test.moc"
