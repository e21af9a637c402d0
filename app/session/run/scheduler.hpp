#pragma once

#include "app/io/images/step_images.hpp"
#include "app/session/run/device_worker.hpp"

#include <QSize>
#include <QTimer>

namespace gridlens {

/// What is known so far about the ordered run. The preview comes first, then the measurement and the
/// agreement.
struct RunState {
    std::optional<Report> preview;
    std::optional<Measurement> measurement;
    std::optional<Agreement> agreement;
    std::optional<Error> failure;

    /// The measurement's report, else the preview's, else null.
    const Report* latest() const {
        if (measurement) {
            return &measurement->report;
        }
        return preview ? &*preview : nullptr;
    }
};

/// Decides what the device does next. An order gets a preview at once, and after a rest a measurement and a
/// check against the CPU reference. Tuning and studies interrupt that sequence. No call waits for the device.
class Scheduler : public QObject {
    Q_OBJECT

public:
    enum class Phase { Idle, Previewing, Resting, Measuring, Verifying, Tuning, Studying };
    /// Runs a function on the scheduler's thread, unless the study has been stopped by then.
    using ToWindow = std::function<void(const std::function<void()>&)>;
    using StudyWork = std::function<void(Runner&, const Progress&, const ToWindow&)>;
    using PictureUse = std::function<void(const SharedPicture&)>;

    Scheduler(const DeviceWorker::RunnerMaker& makeRunner, InputMemory& inputMemory);

    DeviceWorker& worker() { return worker_; }
    Phase phase() const { return phase_; }
    /// How far the phase's work is, from 0 to 1; negative while unknown.
    double share() const { return *share_; }
    const RunOrder& order() const { return order_; }
    /// The order's request as the device gets it: with the steps' images, and which results it may reuse.
    Request request() const;
    /// The second images that the order's steps name, as far as they have been opened.
    const StepImages& images() const { return images_; }
    const RunState& run() const { return run_; }
    /// The latest picture of this input, which may be of an earlier order while a preview is under way.
    const SharedPicture& picture() const { return picture_; }

    /// Takes an order that may differ in its steps or in the shown step, and redoes only what that affects.
    /// Returns whether a new run has started.
    bool update(RunOrder order);
    /// Takes an order, opens its steps' images again, and runs every step.
    void runAgain(RunOrder order);
    /// Lets these second images open even if that loses values, from the next run on.
    void allowLoss(const std::set<StepFile>& names) { lossAllowed_ = names; }
    /// Gives `work` the device, and then goes on with the order. Calls `stopped` if `work` ends early.
    void study(const StudyWork& work, const std::function<void()>& stopped);
    /// Gives `work` the device, and passes its result to `done`, which must call runAgain().
    void tune(const DeviceWorker::Work<Tuning>& work, const std::function<void(const Tuning&)>& done);
    void cancel();
    /// Says whether the host is decoding, encoding or drawing. A CPU device is not timed meanwhile.
    void setHostBusy(bool busy);

    /// Says how large the picture is shown, and whether a sketch will not do. Only a far device sends
    /// sketches.
    void setView(QSize size, bool needsExact);

    /// Calls `use` with the order's exact picture, now or once it is there; with null if it never is.
    void withPicture(const PictureUse& use);
    bool isPictureAwaited() const { return !awaitingPicture_.empty(); }

Q_SIGNALS:
    /// run() has been emptied for a new run.
    void started();
    /// The steps' second images have been opened. `notes` are their decoders' notes.
    void imagesOpened(const std::vector<gridlens::Message>& notes);
    void previewed();
    void measured(const gridlens::Measurement& measurement);
    void verified(const gridlens::Agreement& agreement);
    void failed(const gridlens::Error& error);
    void studyFailed(const gridlens::Error& error);
    void pictureChanged();
    /// run() or phase() has changed.
    void runChanged();

private:
    const std::vector<Step>& steps() const { return order_.request.steps; }
    RunOrder deviceOrder() const;
    RunOrder previewOrder(bool allowsSketch);
    /// Whether the picture is a sketch, and something better is wanted.
    bool lacksDetail() const;
    void restart();
    void startRun();
    void openImagesThenPreview();
    void preview();
    /// Gets the picture of the shown step, and keeps the times and the verdicts.
    void showOtherStep();
    /// Gets a better picture than the sketch on show, which stays if that fails.
    void fetchDetail();
    void takePreview(const Preview& preview);
    void measureWhenQuiet();
    void verify();
    /// Goes on with the first thing that run() lacks.
    void resume();
    void enter(Phase phase);
    void interruptFor(Phase phase, bool keepsPicture = false);
    void fail(const Error& error);
    void setPicture(const SharedPicture& picture);
    void deliverPicture(const SharedPicture& picture);
    /// A callback for work of the present phase. It passes a value to `take`, and an error to fail().
    template <typename Value>
    DeviceWorker::Done<Value> ifStillWanted(std::function<void(const Value&)> take);

    RunOrder order_;
    RunState run_;
    SharedPicture picture_;
    std::vector<PictureUse> awaitingPicture_;
    StepImages images_;
    std::set<StepFile> lossAllowed_;
    std::vector<Agreement> checked_; ///< the verdicts on the leading steps that no edit has changed since
    bool timesEveryStep_ = true;     ///< whether the next measurement may reuse no step's earlier result
    std::size_t stepsPreviewed_ = 0; ///< leading steps that a preview has run since the last runAgain()

    Phase phase_ = Phase::Idle;
    int ticket_ = 0;          ///< counts the phases entered; an answer with an older ticket is out of date
    int dragStartTicket_ = 0; ///< from this ticket on, orders have differed only in their steps' values
    int detailTicket_ = -1;   ///< of the latest fetchDetail()
    SharedShare share_ = makeShare();
    std::function<void()> studyStopped_;
    QSize view_;
    QSize sketchView_; ///< view_ when the latest picture was asked for
    bool needsExact_ = false;
    bool hostBusy_ = false;
    QTimer rest_;    ///< runs from an edit until the measurement may start
    QTimer overdue_; ///< stops a preview that holds up a drag

    LatestTask imageOpener_;
    DeviceWorker worker_;
};

} // namespace gridlens
