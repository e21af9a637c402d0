#pragma once

#include "app/io/images/step_images.hpp"
#include "app/session/files/file_jobs.hpp"
#include "app/session/pipeline/draft.hpp"
#include "app/session/pipeline/pipeline_editor.hpp"
#include "app/session/preferences.hpp"
#include "app/session/results/history.hpp"
#include "app/session/run/device_worker.hpp"
#include "app/session/user_kernels/user_kernels.hpp"

#include <QTimer>

namespace gridlens {

class CallStudies;

/// What is known about the run that the settings ask for. It fills from the top down.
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

/// All that a run depends on, but for the image and the steps.
struct Settings {
    int device = -1;
    TransferMode transfer = TransferMode::Auto;
    bool coldCache = false;
    bool roundTrips = false;
    double timeLimit = defaultTimeLimit; ///< of a user's kernel, in seconds
};

/// A measurement that the user has asked for. It takes the device until it ends, or until anything changes.
struct Study {
    /// Runs a function on the window's thread, unless the study has been stopped by then.
    using ToWindow = std::function<void(const std::function<void()>&)>;

    enum class Scope {
        AllSteps,
        SelectedStep, ///< alone, on what the steps before it make
    };

    QString activity;
    Scope scope = Scope::AllSteps;
    /// On the device's thread.
    std::function<void(Runner&, const Request&, const Progress&, const ToWindow&)> work;
    /// On the window's thread, if it does not come to its end.
    std::function<void()> stopped;
};

/// What the user is working on. Every change runs again by itself: a preview at once, and after a rest a
/// measurement and a check against the CPU. No call waits for any of it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Preferences& preferences);

    FileJobs& files() { return files_; }
    /// None until they have been found.
    std::vector<DeviceInfo> devices() const {
        return deviceList_ ? deviceList_->devices : std::vector<DeviceInfo>();
    }
    const Document& document() const { return document_; }
    /// The latest picture of this input, which may be of earlier settings while a run is under way.
    const SharedPicture& result() const { return result_; }
    const RunState& run() const { return run_; }
    PipelineEditor& editor() { return editor_; }
    const PipelineEditor& editor() const { return editor_; }
    UserKernels& kernels() { return kernels_; }
    const UserKernels& kernels() const { return kernels_; }
    Draft& draft() { return draft_; }
    History& history() { return history_; }
    CallStudies& callStudies() { return *callStudies_; }
    /// A path, or a sample's name.
    std::string inputName() const;
    /// The same for what the selected step is given.
    std::string stepInputName() const;
    /// Nothing without an image, or if an earlier step cannot run on it.
    std::optional<ImageShape> stepInput() const;
    /// The steps that are switched on, with those of their images that have been opened. A kernel that the
    /// user has not agreed to is there without its text and its file, so that nothing can run it.
    std::vector<Step> steps() const { return withImages(running_, images_); }
    /// Why one of those kernels cannot run.
    const std::optional<Error>& obstacle() const { return obstacle_; }
    /// How many of steps() the picture has been through.
    std::size_t stepsShown() const { return shown_; }
    Activity activity() const;

    /// Nothing until the search for devices has ended.
    const std::optional<DeviceList>& deviceList() const { return deviceList_; }
    /// Null if there is none.
    const DeviceInfo* device() const;
    const Settings& settings() const { return settings_; }
    const Step& step() const { return editor_.step(); }
    TransferMode transfer() const { return settings_.transfer; }
    const std::shared_ptr<Winners>& winners() const { return winners_; }
    /// How a step would be launched in the place of the selected one. Nothing while either is missing.
    std::optional<Outcome<Plan>> plan(const Step& step) const;
    /// Whether "Find fastest" has remembered a winner for this operation, image and device.
    bool hasWinner() const;
    bool canMeasure() const { return device() != nullptr && document_.picture; }
    bool isTuning() const { return phase_ == Phase::Tuning; }
    bool isStudying() const { return phase_ == Phase::Studying; }

    /// For an image that has been opened before.
    void setDocument(const Document& document) { takeDocument(document); }
    void setDevice(int index);
    void setStep(const Step& step) { editor_.setStep(step); }
    void setOperation(const std::string& name) { editor_.setOperation(name); }
    /// Shows the last step's picture, whichever is selected.
    void setShowsLast(bool showsLast);
    void setRoundTrips(bool roundTrips);
    void setTransfer(TransferMode mode);
    void setColdCache(bool cold);
    void setTimeLimit(double seconds);
    /// The run that follows takes the place of the history's run `repeated`.
    void setSettings(const Settings& settings, const Pipeline& pipeline, const QString& repeated);
    /// Every step, and their images are opened again.
    void runAgain();
    /// The run under way waits, and goes on afterwards.
    void study(const Study& study);
    /// Searches variant and work-group size, and then leaves both automatic. Any change gives the search up.
    void tune();
    /// Forgets this device's winners for this operation.
    void forgetWinners();
    void cancel();
    /// While the picture is being drawn, a CPU device is not timed.
    void setDisplayBusy(bool busy);

    /// Shows the result of all steps, and calls `use` with it, now or once it is there; with null if it never
    /// is.
    void withResult(const std::function<void(const SharedPicture&)>& use);
    bool isAwaitingResult() const { return !awaitingResult_.empty(); }

Q_SIGNALS:
    /// The devices, the input or a setting.
    void settingsChanged();
    void picturesChanged();
    /// run() or activity().
    void runChanged();
    void studyFailed(const gridlens::Error& error);
    /// What a decoder had to say of a step's further image.
    void noted(const std::vector<gridlens::Message>& notes);
    void tuningStarted();
    void tuned(const gridlens::Tuning& tuning);
    void winnersForgotten(const gridlens::Outcome<std::size_t>& count);

private:
    enum class Phase { Idle, Previewing, Resting, Measuring, Verifying, Tuning, Studying };

    RunOrder order() const;
    RunOrder previewOrder() const;
    DeviceWorker::RequestMaker requestFor(Study::Scope scope) const;
    /// One step as a device may see it.
    Step admitted(const Step& step) const;
    /// The reason in place of the complaint about a kernel that has lost its text.
    Error explained(const Error& error) const;
    void takeEdit();
    void showOtherStep();
    void requestPreview();
    /// The selected step's plan in the last preview; null if that was of other settings, or ran in bands.
    const Plan* selectedPlan() const;
    void takeDevices(const Outcome<DeviceList>& outcome, const QString& preferred);
    void takeDocument(const Document& document);
    void takePreview(const Outcome<Preview>& outcome);
    void takeMeasurement(const Measurement& measurement);
    void verify();
    void resume();
    void restart();
    void startPreview();
    void interruptFor(Phase phase, bool keepsPicture = false);
    void measureWhenQuiet();
    void enter(Phase phase);
    void fail(const Error& error);
    void deliverResult(const SharedPicture& picture);
    /// A callback that passes on only the value of work that is still wanted.
    template <typename Value>
    DeviceWorker::Done<Value> ifStillWanted(std::function<void(const Value&)> take);

    Document document_;
    SharedPicture result_;
    RunState run_;
    History history_;
    QString repeated_; ///< the run of the history that the next measurement repeats
    Study study_;
    CallStudies* callStudies_ = nullptr; ///< a child
    std::optional<DeviceList> deviceList_;
    Settings settings_;
    PipelineEditor editor_;
    UserKernels kernels_{editor_};
    Draft draft_{editor_, kernels_};
    std::vector<Step> running_; ///< the steps that were switched on at the last edit, as admitted
    std::optional<Error> obstacle_;
    std::size_t shown_ = 1;
    bool showsLast_ = false;
    bool fromTheStart_ = true; ///< the next measurement takes no step's earlier result in place of a run
    std::size_t stepsPreviewed_ = 0; ///< since that was asked for; previews need not run these again
    StepImages images_;
    std::set<StepFile> lossAllowed_; ///< the steps' images that the user opens although values are lost
    std::vector<Agreement> checked_; ///< of the first steps, while they stay the same

    Phase phase_ = Phase::Idle;
    int ticket_ = 0;          ///< changes with the phase, and so outdates the work of the one before
    int dragStartTicket_ = 0; ///< since then, only the step's values have changed
    SharedShare share_ = makeShare();
    bool displayBusy_ = false;
    QTimer rest_;
    QTimer overdue_; ///< stops a preview that holds up a drag
    std::vector<std::function<void(const SharedPicture&)>> awaitingResult_;

    std::shared_ptr<Winners> winners_;
    InputMemory inputMemory_;
    FileJobs files_{inputMemory_};
    LatestTask imageOpener_;
    LatestTask forgetter_;
    DeviceWorker worker_{this, winners_, inputMemory_};
};

} // namespace gridlens
