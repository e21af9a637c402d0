#include "app/session/session.hpp"

#include "app/common/image_name.hpp"
#include "app/io/native_path.hpp"
#include "app/session/run/call_studies.hpp"
#include "app/session/run/far_hosts.hpp"
#include "app/session/run/tracing.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/tune/winners.hpp"
#include "gpu/verify/step_checks.hpp"

namespace gridlens {

Session::Session(const Preferences& preferences)
    : settings_{.options = {.transfer = preferences.transfer, .timeLimit = preferences.timeLimit}},
      editor_(preferences.step), winners_(std::make_shared<Winners>()),
      scheduler_([winners = winners_](const DeviceInfo& device) { return makeRunner(device, winners); },
                 inputMemory_) {
    scheduler_.update(makeOrder());
    callStudies_ = new CallStudies(*this);
    tracing_ = new Tracing(*this);
    farHosts_ = new FarHosts(this);
    connect(farHosts_, &FarHosts::offered, this, &Session::takeFarDevices);
    connect(farHosts_, &FarHosts::changed, this, &Session::runChanged);
    connect(&editor_, &PipelineEditor::changed, this, &Session::takeEdit);
    connect(&kernels_, &UserKernels::changed, this, &Session::takeEdit);
    connect(&files_, &FileJobs::opened, this, &Session::setDocument);
    connect(&files_, &FileJobs::busyChanged, this, [this] {
        scheduler_.setHostBusy(files_.isBusy() || displayBusy_);
        Q_EMIT runChanged();
    });
    followScheduler();
    scheduler_.worker().start(
        preferences.device.toStdString(), preferences.transfer,
        [this, preferred = preferences.device](const auto& outcome) { takeDevices(outcome, preferred); });
}

Session::~Session() {
    for (const std::shared_ptr<Host>& host : farHosts_->all()) {
        host->disconnect(); // else the scheduler would wait for a link that has stalled
    }
}

void Session::followScheduler() {
    connect(&scheduler_, &Scheduler::pictureChanged, this, &Session::picturesChanged);
    connect(&scheduler_, &Scheduler::runChanged, this, &Session::runChanged);
    connect(&scheduler_, &Scheduler::studyFailed, this, &Session::studyFailed);
    connect(&scheduler_, &Scheduler::imagesOpened, this, &Session::noted);
    connect(&scheduler_, &Scheduler::imagesOpened, this, &Session::settingsChanged);
    connect(&scheduler_, &Scheduler::started, this, [this] {
        repeated_.clear();
        history_.forgetCurrent();
        Q_EMIT settingsChanged();
    });
    connect(&scheduler_, &Scheduler::previewed, this, [this] {
        const std::optional<ImageShape> input = stepInput();
        if (const Plan* ran = selectedPlan(); ran != nullptr && input) {
            const Outcome<Plan> foreseen = foreseenPlan(step(), *input);
            if (const Plan* plan = std::get_if<Plan>(&foreseen);
                plan == nullptr || plan->key() != ran->key()) {
                Q_EMIT settingsChanged();
            }
        }
    });
    connect(&scheduler_, &Scheduler::measured, this, [this](const Measurement& measurement) {
        draft_.markHarmless();
        history_.addCurrent(measurement.result, repeated_);
    });
    connect(&scheduler_, &Scheduler::verified, this, [this](const Agreement& agreement) {
        if (!agreement.agrees()) {
            history_.markWrong(
                history_.current(),
                agreement.reference.empty()
                    ? Message(GRIDLENS_TEXT("Its picture differs from the CPU reference."))
                    : Message(GRIDLENS_TEXT("Its picture differs from %1."), agreement.reference));
        }
    });
    connect(&scheduler_, &Scheduler::failed, this, [this](const Error& error) {
        if (error.kind() == ErrorKind::Loss) {
            Q_EMIT files_.lossRefused(toQString(error.message()),
                                      [this, names = imageNames(order().request.steps)] {
                                          scheduler_.allowLoss(names);
                                          runAgain();
                                      });
        }
    });
}

const DeviceInfo* Session::device() const {
    return settings_.device < 0 ? nullptr : &deviceList_->devices.at(settings_.device);
}

std::string Session::inputName() const {
    return document_.path.isEmpty() ? document_.name.toStdString() : toNativePath(document_.path);
}

std::string Session::stepInputName() const {
    const bool isFirst = enabledSteps(editor_.pipeline(), editor_.selected()).empty();
    return isFirst ? inputName() : stepInputTitle(std::to_string(editor_.selected() + 1)).english();
}

std::optional<ImageShape> Session::stepInput() const {
    if (!document_.picture) {
        return std::nullopt;
    }
    try {
        ImageShape shape = document_.picture->pixels.shape();
        for (const Step& step : enabledSteps(editor_.pipeline(), editor_.selected())) {
            shape = resultShape(admitted(step), shape);
        }
        return shape;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool Session::stepInputIsInPlace() const {
    if (!stepInput()) {
        return false;
    }
    ImageShape shape = document_.picture->pixels.shape();
    return std::ranges::all_of(enabledSteps(editor_.pipeline(), editor_.selected()), [&](const Step& step) {
        const Operation& operation = findOperation(step.operation);
        if (operation.takesSource()) {
            return false;
        }
        const Task task = operation.task(step, shape);
        shape = operation.resultShape(task);
        return operation.geometry(task) == Geometry::Kept;
    });
}

const StepReport* Session::stepReport() const {
    const std::size_t index = enabledSteps(editor_.pipeline(), editor_.selected()).size();
    const Report* report = run().latest();
    const bool ran =
        editor_.pipeline()[editor_.selected()].enabled && report != nullptr && index < report->steps.size();
    return ran ? &report->steps[index] : nullptr;
}

std::optional<FusedRun> Session::fusedRun() const {
    const StepReport* own = stepReport();
    if (own == nullptr || !own->isFused()) {
        return std::nullopt;
    }
    const std::vector<StepReport>& steps = run().latest()->steps;
    const std::size_t first = own->fusedInto.value_or(own - steps.data());
    const auto placeOf = [this](std::size_t running) {
        std::size_t place = 0;
        while (place < editor_.pipeline().size() &&
               enabledSteps(editor_.pipeline(), place).size() <= running) {
            ++place;
        }
        return place;
    };
    const Plan& plan = steps[first].fusedPlan;
    return plan.launches.empty()
               ? std::nullopt
               : std::optional(FusedRun{placeOf(first), placeOf(first + plan.fusedBefore), &plan});
}

RunOrder Session::makeOrder() const {
    const Pipeline& pipeline = editor_.pipeline();
    RunOrder order{.input = document_.picture,
                   .request = {.input = document_.picture ? document_.picture->pixels : HostImage(),
                               .steps = kernels_.admitted(enabledSteps(pipeline)),
                               .options = settings_.options,
                               .inputName = inputName()},
                   .shown =
                       enabledSteps(pipeline, showsLast_ ? pipeline.size() : editor_.selected() + 1).size(),
                   .obstacle = obstacle()};
    if (device() != nullptr) {
        order.device = *device();
    }
    if (!order.obstacle && draft_.holdsBack()) {
        order.obstacle = {
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT(
                "Gridlens ended twice before these steps had run, so they wait for you. F5 runs them."))};
    }
    return order;
}

Step Session::admitted(const Step& step) const {
    return withImages(kernels_.admitted({step}), scheduler_.images()).front();
}

template <typename Work>
auto Session::onRequest(Study::Scope scope, const Work& work) const {
    const std::size_t before = enabledSteps(editor_.pipeline(), editor_.selected()).size();
    const std::optional<Error> reason = obstacle() ? obstacle() : kernels_.obstacle({step()});
    return [=, whole = scheduler_.request(),
            step = admitted(runningStep(editor_.pipeline(), editor_.selected())),
            name = stepInputName()](Runner& runner, const Progress& progress, const auto&... more) {
        try {
            Request request = whole;
            if (scope != Study::Scope::AllSteps) {
                if (scope == Study::Scope::SelectedStepOnDevice) {
                    request.options.sketch = {smallestSketch.width, smallestSketch.height, true};
                }
                request.input = resultAfter(runner, request, before, {progress.stop});
                request.options.sketch = {};
                request.inputName = name;
                std::vector<Step> upToStep(whole.steps.begin(),
                                           whole.steps.begin() + static_cast<std::ptrdiff_t>(before));
                upToStep.push_back(step);
                checkEarlierResults(upToStep, whole.input.shape());
                request.steps = {withEarlierResults(step, [&](std::size_t made) {
                    return resultAfter(runner, whole, made, {progress.stop});
                })};
            }
            request.steps = withOpenedImages(request.steps, {progress.stop});
            request.options.keepResults = false;
            return work(runner, request, progress, more...);
        } catch (const Error& error) {
            // A blocked kernel comes without its text. Why it is blocked says more than the usage error that
            // the missing text causes.
            throw Error(error.kind() == ErrorKind::Usage ? reason.value_or(error) : error);
        }
    };
}

const Plan* Session::selectedPlan() const {
    const std::vector<Step>& running = order().request.steps;
    const std::optional<Report>& preview = run().preview;
    const std::size_t index = enabledSteps(editor_.pipeline(), editor_.selected()).size();
    const bool isWhole = preview && preview->bands == 1 && index < preview->steps.size();
    const bool isCurrent =
        isWhole && editor_.pipeline()[editor_.selected()].enabled && index < running.size() &&
        running[index] == kernels_.admitted({runningStep(editor_.pipeline(), editor_.selected())}).front();
    return isCurrent ? &preview->steps[index].plan : nullptr;
}

Outcome<Plan> Session::foreseenPlan(const Step& step, const ImageShape& input) const {
    try {
        return planStep(winners_->resolve(admitted(step), input, *device()), input, *device());
    } catch (const Error& error) {
        return error;
    }
}

std::optional<Outcome<Plan>> Session::plan(const Step& step) const {
    const std::optional<ImageShape> input = stepInput();
    if (device() == nullptr || !input) {
        return std::nullopt;
    }
    if (const std::optional<Error> reason = kernels_.obstacle({step})) {
        return *reason;
    }
    if (const Plan* ran = selectedPlan(); ran != nullptr && step == this->step()) {
        return *ran; // only a run knows a kernel's own limits, and which variants the driver gets wrong
    }
    return foreseenPlan(step, *input);
}

bool Session::hasWinner() const {
    const Step automatic = admitted({step().operation, step().values});
    const std::optional<ImageShape> shape = stepInput();
    return device() != nullptr && shape && winners_->resolve(automatic, *shape, *device()) != automatic;
}

Activity Session::activity() const {
    if (files_.isBusy()) {
        return files_.activity();
    }
    if (const QString text = farHosts_->activity(); !text.isEmpty()) {
        return {text};
    }
    const std::array texts{QString(),
                           tr("Running"),
                           tr("Measuring"),
                           tr("Measuring"),
                           tr("Checking against the CPU"),
                           tr("Finding the fastest"),
                           studyActivity_};
    return deviceList_ ? Activity{texts.at(static_cast<std::size_t>(scheduler_.phase())), scheduler_.share()}
                       : Activity{tr("Looking for devices")};
}

void Session::setDevice(int index) {
    if (deviceList_ && index >= 0 && index < std::ssize(deviceList_->devices) && index != settings_.device) {
        settings_.device = index;
        runAgain();
    }
}

void Session::setDocument(const Document& document) {
    document_ = document;
    runAgain();
    Q_EMIT picturesChanged();
}

void Session::takeDevices(const Outcome<DeviceList>& outcome, const QString& preferred) {
    const auto* list = std::get_if<DeviceList>(&outcome);
    deviceList_ = list != nullptr ? *list : DeviceList{.advice = {{std::get<Error>(outcome).message()}}};
    if (const DeviceInfo* chosen = deviceList_->preferring(preferred.toStdString())) {
        settings_.device = chosen->index;
    }
    runAgain();
}

void Session::takeFarDevices(const std::vector<DeviceInfo>& offered) {
    std::vector<DeviceInfo>& devices = deviceList_.value().devices;
    const int best = defaultDevice(offered).index;
    for (const DeviceInfo& each : offered) {
        auto listed = std::ranges::find_if(devices, [&](const DeviceInfo& other) {
            return other.far.source.lock() == each.far.source.lock() && other.far.index == each.far.index &&
                   other.name == each.name;
        });
        if (listed == devices.end()) {
            listed = devices.insert(listed, each);
            listed->index = static_cast<int>(devices.size()) - 1;
        }
        settings_.device = each.index == best ? listed->index : settings_.device;
    }
    runAgain();
}

void Session::takeEdit() {
    if (!scheduler_.update(makeOrder())) {
        Q_EMIT settingsChanged(); // a new run would have announced it
    }
}

void Session::editCopy() {
    const Outcome<Plan> planned = plan(step()).value();
    if (const Error* error = std::get_if<Error>(&planned)) {
        throw Error(*error);
    }
    const auto& ran = std::get<Plan>(planned);
    Step resolved = admitted(step());
    resolved.variant = ran.variant;
    resolved.workGroup = groupOf(ran);
    kernels_.editCopy(resolved, ran.input, *device());
}

void Session::setShowsLast(bool showsLast) {
    showsLast_ = showsLast;
    takeEdit();
}

template <typename Option>
void Session::setOption(Option RunOptions::* option, Option value) {
    if (std::exchange(settings_.options.*option, value) != value) {
        runAgain();
    }
}

void Session::setRoundTrips(bool roundTrips) {
    setOption(&RunOptions::roundTrips, roundTrips);
}

void Session::setFuses(bool fuses) {
    setOption(&RunOptions::fuses, fuses);
}

void Session::setTransfer(TransferMode mode) {
    setOption(&RunOptions::transfer, mode);
}

void Session::setColdCache(bool cold) {
    setOption(&RunOptions::coldCache, cold);
}

void Session::setTimeLimit(double seconds) {
    settings_.options.timeLimit = seconds;
    if (run().failure || scheduler_.phase() == Scheduler::Phase::Previewing) {
        runAgain();
    } else {
        takeEdit();
    }
}

void Session::setSettings(const Settings& settings, const Pipeline& pipeline, const QString& repeated) {
    editor_.replace(pipeline, editor_.selected(), tr("restoring a result's settings"));
    settings_ = settings;
    runAgain();
    repeated_ = repeated;
}

void Session::runAgain() {
    if (const std::shared_ptr<Host> host = FarHosts::hostOf(device())) {
        host->allowReconnecting();
    }
    if (run().failure) {
        draft_.release();
    }
    scheduler_.runAgain(makeOrder());
}

void Session::study(const Study& study) {
    if (canMeasure()) {
        studyActivity_ = study.activity;
        scheduler_.study(onRequest(study.scope, study.work), study.stopped);
    }
}

void Session::tune() {
    if (!canMeasure() || isTuning()) {
        return;
    }
    scheduler_.tune(onRequest(Study::Scope::SelectedStepOnDevice, std::mem_fn(&Runner::tune)),
                    [this](const Tuning& tuning) {
                        editor_.setStep({step().operation, step().values});
                        runAgain();
                        Q_EMIT tuned(tuning);
                    });
    Q_EMIT tuningStarted();
}

void Session::forgetWinners() {
    if (!hasWinner()) {
        return;
    }
    const auto forget = [winners = winners_, device = *device(), name = step().operation](const Progress&) {
        return winners->forget(device, name);
    };
    forgetter_.post(backgroundTask(this, makeShare(), forget, [this](const Outcome<std::size_t>& outcome) {
        runAgain();
        Q_EMIT winnersForgotten(outcome);
    }));
}

void Session::cancel() {
    if (files_.isBusy()) {
        files_.cancel();
        return;
    }
    const std::shared_ptr<Host> pending = farHosts_->pending();
    farHosts_->cancel();
    if (!pending || pending == FarHosts::hostOf(device())) {
        scheduler_.cancel();
    }
}

void Session::setDisplayBusy(bool busy) {
    if (std::exchange(displayBusy_, busy) != busy) {
        scheduler_.setHostBusy(files_.isBusy() || busy);
        Q_EMIT displayBusyChanged();
    }
}

void Session::withResult(const std::function<void(const SharedPicture&)>& use) {
    if (order().shown < order().request.steps.size()) {
        editor_.select(editor_.pipeline().size() - 1);
    }
    scheduler_.withPicture(use);
}

} // namespace gridlens
