#pragma once

#include "app/session/files/file_jobs.hpp"
#include "app/session/pipeline/draft.hpp"
#include "app/session/pipeline/pipeline_editor.hpp"
#include "app/session/preferences.hpp"
#include "app/session/results/history.hpp"
#include "app/session/run/scheduler.hpp"
#include "app/session/user_kernels/user_kernels.hpp"

namespace gridlens {

class CallStudies;
class Winners;

/// All that a run depends on, but for the image and the steps.
struct Settings {
    int device = -1;
    RunOptions options;
};

/// A measurement that the user has asked for. It takes the device until it ends, or until anything changes.
struct Study {
    using ToWindow = Scheduler::ToWindow;

    enum class Scope {
        AllSteps,
        SelectedStep, ///< alone, on what the steps before it make
    };

    QString activity;
    Scope scope = Scope::AllSteps;
    /// Runs on the device's thread.
    std::function<void(Runner&, const Request&, const Progress&, const ToWindow&)> work;
    /// Is called on the window's thread if the work does not come to its end.
    std::function<void()> stopped;
};

/// What the user is working on: the image, the steps and the settings. Each change to these goes to the
/// Scheduler as a RunOrder, and each measurement that comes back goes into the History.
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
    const SharedPicture& result() const { return scheduler_.picture(); }
    const RunState& run() const { return scheduler_.run(); }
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
    std::vector<Step> steps() const { return withImages(order().request.steps, scheduler_.images()); }
    /// Why the first blocked kernel among steps() may not run.
    std::optional<Error> obstacle() const { return kernels_.obstacle(enabledSteps(editor_.pipeline())); }
    /// How many of steps() the picture has been through.
    std::size_t stepsShown() const { return order().shown; }
    Activity activity() const;
    /// Whether nothing is running, being opened or saved, or being drawn.
    bool isIdle() const { return activity().text.isEmpty() && !displayBusy_; }

    /// Nothing until the search for devices has ended.
    const std::optional<DeviceList>& deviceList() const { return deviceList_; }
    /// Null if there is none.
    const DeviceInfo* device() const;
    const Settings& settings() const { return settings_; }
    const Step& step() const { return editor_.step(); }
    TransferMode transfer() const { return settings_.options.transfer; }
    const std::shared_ptr<Winners>& winners() const { return winners_; }
    /// How a step would be launched in the place of the selected one. Nothing while either is missing.
    std::optional<Outcome<Plan>> plan(const Step& step) const;
    /// Whether "Find fastest" has remembered a winner for this operation, image and device.
    bool hasWinner() const;
    bool canMeasure() const { return device() != nullptr && document_.picture; }
    bool isTuning() const { return scheduler_.phase() == Scheduler::Phase::Tuning; }
    bool isStudying() const { return scheduler_.phase() == Scheduler::Phase::Studying; }

    void setDocument(const Document& document);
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
    /// Opens the steps' further images again, and runs every step.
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
    bool isAwaitingResult() const { return scheduler_.isPictureAwaited(); }

Q_SIGNALS:
    /// The devices, the input or a setting.
    void settingsChanged();
    void picturesChanged();
    /// run() or activity().
    void runChanged();
    void displayBusyChanged();
    void studyFailed(const gridlens::Error& error);
    /// What a decoder had to say of a step's further image.
    void noted(const std::vector<gridlens::Message>& notes);
    void tuningStarted();
    void tuned(const gridlens::Tuning& tuning);
    void winnersForgotten(const gridlens::Outcome<std::size_t>& count);

private:
    const RunOrder& order() const { return scheduler_.order(); }
    RunOrder makeOrder() const;
    /// Wraps `work` for the device's thread, where it gets the request of the steps in `scope` first.
    template <typename Work>
    auto onRequest(Study::Scope scope, const Work& work) const;
    /// One step as a device may see it.
    Step admitted(const Step& step) const;
    /// The selected step's plan in the last preview; null if that was of other settings, or ran in bands.
    const Plan* selectedPlan() const;
    Outcome<Plan> foreseenPlan(const Step& step, const ImageShape& input) const;
    void followScheduler();
    void takeEdit();
    void takeDevices(const Outcome<DeviceList>& outcome, const QString& preferred);
    template <typename Option>
    void setOption(Option RunOptions::* option, Option value);

    Document document_;
    History history_;
    QString repeated_; ///< the run of the history that the next measurement repeats
    QString studyActivity_;
    CallStudies* callStudies_ = nullptr; ///< a child
    std::optional<DeviceList> deviceList_;
    Settings settings_;
    PipelineEditor editor_;
    UserKernels kernels_{editor_};
    Draft draft_{editor_, kernels_};
    bool showsLast_ = false;
    bool displayBusy_ = false;

    std::shared_ptr<Winners> winners_;
    InputMemory inputMemory_;
    FileJobs files_{inputMemory_};
    LatestTask forgetter_;
    Scheduler scheduler_;
};

} // namespace gridlens
