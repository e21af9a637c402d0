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
class FarHosts;
class Tracing;
class Winners;

struct FusedRun {
    std::size_t first = 0; ///< places in the editor's pipeline, counted from 1
    std::size_t last = 0;
    const Plan* plan = nullptr;
};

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
        SelectedStep, ///< the selected step alone, with the result of the steps before it as its input
        /// The same, for work that only passes that input on to the runner. On a far device it stays there.
        SelectedStepOnDevice,
    };

    QString activity;
    Scope scope = Scope::AllSteps;
    /// The study itself, which runs on the device's thread.
    std::function<void(Runner&, const Request&, const Progress&, const ToWindow&)> work;
    /// Called on the window's thread if the work fails or is interrupted.
    std::function<void()> stopped;
};

/// What the user is working on: the image, the steps and the settings. Each change to these goes to the
/// Scheduler as a RunOrder, and each measurement that comes back goes into the History.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Preferences& preferences);
    ~Session() override;

    FileJobs& files() { return files_; }
    /// The devices; empty until the search for them has ended.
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
    FarHosts& farHosts() const { return *farHosts_; }
    Tracing& tracing() const { return *tracing_; }
    /// The image's path, or its name if it has no file.
    std::string inputName() const;
    /// The name of the selected step's input: inputName(), or a title for the result of the steps before it.
    std::string stepInputName() const;
    /// The shape of the selected step's input. Nothing without an image, or if an earlier step cannot run.
    std::optional<ImageShape> stepInput() const;
    /// Whether the steps before the selected one leave each pixel where it is in the document.
    bool stepInputIsInPlace() const;
    /// What the latest run says of the selected step; null if that has not run.
    const StepReport* stepReport() const;
    /// The steps that ran as one kernel with the selected step; nothing if it ran alone.
    std::optional<FusedRun> fusedRun() const;
    /// The steps that are switched on, with those of their images that have been opened. A user's kernel that
    /// the user has not agreed to run is blocked: it lacks its text and its file, so nothing can run it.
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
    /// The chosen device; null if there is none.
    const DeviceInfo* device() const;
    const Settings& settings() const { return settings_; }
    const Step& step() const { return editor_.step(); }
    TransferMode transfer() const { return settings_.options.transfer; }
    const std::shared_ptr<Winners>& winners() const { return winners_; }
    /// The plan for `step` in place of the selected one. Nothing without a device or a stepInput().
    std::optional<Outcome<Plan>> plan(const Step& step) const;
    /// Whether "Find fastest" has remembered a winner for this operation, image and device.
    bool hasWinner() const;
    bool canMeasure() const { return device() != nullptr && document_.picture; }
    bool isTuning() const { return scheduler_.phase() == Scheduler::Phase::Tuning; }
    bool isStudying() const { return scheduler_.phase() == Scheduler::Phase::Studying; }

    void setDocument(const Document& document);
    void setDevice(int index);
    void setStep(const Step& step) { editor_.setStep(step); }
    /// Turns the selected step into a user's kernel: the one that it runs. Throws if it cannot be planned.
    void editCopy();
    void setOperation(const std::string& name) { editor_.setOperation(name); }
    /// Sets whether the picture is the last step's, instead of the selected step's.
    void setShowsLast(bool showsLast);
    void setRoundTrips(bool roundTrips);
    void setFuses(bool fuses);
    void setTransfer(TransferMode mode);
    void setColdCache(bool cold);
    void setTimeLimit(double seconds);
    /// Sets the settings and the steps, and runs them. The measurement replaces the history's run `repeated`.
    void setSettings(const Settings& settings, const Pipeline& pipeline, const QString& repeated);
    /// Opens the steps' second images again, and runs every step.
    void runAgain();
    /// Starts a study. The run under way is interrupted, and goes on afterwards.
    void study(const Study& study);
    /// Tunes the selected step, and then sets its variant and work-group size to `auto`. Any change stops it.
    void tune();
    /// Forgets this device's winners for the selected step's operation.
    void forgetWinners();
    void cancel();
    /// Says whether the picture is being drawn. A CPU device is not timed meanwhile.
    void setDisplayBusy(bool busy);
    void setView(QSize size, bool needsExact) { scheduler_.setView(size, needsExact); }

    /// Shows the result of all steps, and calls `use` with it when ready, or with null if there is none.
    void withResult(const std::function<void(const SharedPicture&)>& use);
    bool isAwaitingResult() const { return scheduler_.isPictureAwaited(); }

Q_SIGNALS:
    /// The devices, the input, the steps or a setting has changed.
    void settingsChanged();
    void picturesChanged();
    /// run() or activity() has changed.
    void runChanged();
    void displayBusyChanged();
    void studyFailed(const gridlens::Error& error);
    /// The decoders' notes on the steps' second images.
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
    /// A step as the device gets it: with its opened images, and without the text of a blocked kernel.
    Step admitted(const Step& step) const;
    /// The selected step's plan in the last preview; null if that was of other settings, or ran in bands.
    const Plan* selectedPlan() const;
    Outcome<Plan> foreseenPlan(const Step& step, const ImageShape& input) const;
    void followScheduler();
    void takeEdit();
    void takeFarDevices(const std::vector<DeviceInfo>& offered);
    void takeDevices(const Outcome<DeviceList>& outcome, const QString& preferred);
    template <typename Option>
    void setOption(Option RunOptions::* option, Option value);

    Document document_;
    History history_;
    QString repeated_; ///< the id of the history's run that the next measurement replaces
    QString studyActivity_;
    CallStudies* callStudies_ = nullptr; ///< owned as a QObject child, as are the next two
    Tracing* tracing_ = nullptr;
    FarHosts* farHosts_ = nullptr;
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
