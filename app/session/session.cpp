#include "app/session/session.hpp"

#include "app/common/image_name.hpp"
#include "app/io/native_path.hpp"
#include "app/session/run/call_studies.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/tune/winners.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr int restMilliseconds = 250;
constexpr int overdueMilliseconds = 300;

} // namespace

Session::Session(const Preferences& preferences)
    : settings_{.transfer = preferences.transfer, .timeLimit = preferences.timeLimit},
      editor_(preferences.step), running_(kernels_.admitted({preferences.step})),
      obstacle_(kernels_.obstacle({preferences.step})), winners_(std::make_shared<Winners>()) {
    callStudies_ = new CallStudies(*this);
    connect(&editor_, &PipelineEditor::changed, this, &Session::takeEdit);
    connect(&kernels_, &UserKernels::changed, this, &Session::takeEdit);
    rest_.setSingleShot(true);
    rest_.setInterval(restMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &Session::measureWhenQuiet);
    overdue_.setSingleShot(true);
    overdue_.setInterval(overdueMilliseconds);
    connect(&overdue_, &QTimer::timeout, this, [this] { worker_.hurry(); });
    connect(&files_, &FileJobs::opened, this, &Session::takeDocument);
    connect(&files_, &FileJobs::busyChanged, this, [this] {
        measureWhenQuiet();
        Q_EMIT runChanged();
    });
    worker_.start(
        preferences.device.toStdString(), settings_.transfer,
        [this, preferred = preferences.device](const auto& outcome) { takeDevices(outcome, preferred); });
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
        for (const Step& step : kernels_.admitted(enabledSteps(editor_.pipeline(), editor_.selected()))) {
            shape = resultShape(step, shape);
        }
        return shape;
    } catch (const Error&) {
        return std::nullopt;
    }
}

RunOrder Session::order() const {
    return {*device(),
            document_.picture,
            {.input = document_.picture->pixels,
             .steps = steps(),
             .options = {.transfer = settings_.transfer,
                         .coldCache = settings_.coldCache,
                         .roundTrips = settings_.roundTrips,
                         .keepResults = true,
                         .mayReuse = fromTheStart_ ? 0 : running_.size(),
                         .timeLimit = settings_.timeLimit},
             .inputName = inputName()},
            shown_};
}

RunOrder Session::previewOrder() const {
    RunOrder wanted = order();
    wanted.request.options.mayReuse = std::max(wanted.request.options.mayReuse, stepsPreviewed_);
    return wanted;
}

Step Session::admitted(const Step& step) const {
    return withImages(kernels_.admitted({step}), images_).front();
}

Error Session::explained(const Error& error) const {
    const std::optional<Error> reason = obstacle_ ? obstacle_ : kernels_.obstacle({step()});
    return error.kind() == ErrorKind::Usage ? reason.value_or(error) : error;
}

DeviceWorker::RequestMaker Session::requestFor(Study::Scope scope) const {
    const std::size_t before = enabledSteps(editor_.pipeline(), editor_.selected()).size();
    return [=, whole = order().request, step = admitted(step()),
            name = stepInputName()](Runner& runner, const Progress& progress) {
        Request request = whole;
        if (scope == Study::Scope::SelectedStep) {
            request.input = resultAfter(runner, whole, before, progress);
            request.inputName = name;
            request.steps = {step};
        }
        request.steps = withOpenedImages(request.steps, progress);
        request.options.keepResults = false;
        return request;
    };
}

const Plan* Session::selectedPlan() const {
    const std::size_t index = enabledSteps(editor_.pipeline(), editor_.selected()).size();
    const bool isWhole = run_.preview && run_.preview->bands == 1 && index < run_.preview->steps.size();
    const bool isCurrent = isWhole && editor_.pipeline()[editor_.selected()].enabled &&
                           index < running_.size() && running_[index] == kernels_.admitted({step()}).front();
    return isCurrent ? &run_.preview->steps[index].plan : nullptr;
}

std::optional<Outcome<Plan>> Session::plan(const Step& step) const {
    const std::optional<ImageShape> shape = stepInput();
    if (device() == nullptr || !shape) {
        return std::nullopt;
    }
    if (const std::optional<Error> reason = kernels_.obstacle({step})) {
        return *reason;
    }
    try {
        if (const Plan* ran = selectedPlan(); ran != nullptr && step == this->step()) {
            return *ran; // only a run knows a kernel's own limits, and which variants the driver gets wrong
        }
        return planStep(winners_->resolve(admitted(step), *shape, *device()), *shape, *device());
    } catch (const Error& error) {
        return error;
    }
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
    const std::array texts{QString(),
                           tr("Running"),
                           tr("Measuring"),
                           tr("Measuring"),
                           tr("Checking against the CPU"),
                           tr("Finding the fastest"),
                           study_.activity};
    return deviceList_ ? Activity{texts.at(static_cast<std::size_t>(phase_)), *share_}
                       : Activity{tr("Looking for devices")};
}

void Session::setDevice(int index) {
    if (deviceList_ && index >= 0 && index < std::ssize(deviceList_->devices) && index != settings_.device) {
        settings_.device = index;
        runAgain();
    }
}

void Session::takeEdit() {
    const Pipeline& pipeline = editor_.pipeline();
    const std::vector<Step> before = std::exchange(running_, kernels_.admitted(enabledSteps(pipeline)));
    const std::optional<Error> obstacleBefore =
        std::exchange(obstacle_, kernels_.obstacle(enabledSteps(pipeline)));
    const std::size_t shownBefore = std::exchange(
        shown_, showsLast_ ? running_.size() : enabledSteps(pipeline, editor_.selected() + 1).size());
    if (running_ == before &&
        (!obstacle_ || (obstacleBefore && obstacleBefore->message() == obstacle_->message()))) {
        if (shown_ != shownBefore) {
            showOtherStep();
        }
        Q_EMIT settingsChanged();
        return;
    }
    const auto changed = std::ranges::mismatch(running_, before).in1;
    checked_.resize(std::min<std::size_t>(checked_.size(), changed - running_.begin()));
    const bool sameOperations =
        shown_ == shownBefore && std::ranges::equal(running_, before, {}, &Step::operation, &Step::operation);
    if (!sameOperations) {
        dragStartTicket_ = ticket_ + 1;
    }
    if (sameOperations && phase_ == Phase::Previewing && !obstacle_ &&
        !std::ranges::equal(running_, before, {}, &Step::values, &Step::values)) {
        // A drag would stop every preview before its end, so the running one gets a moment to finish.
        if (!overdue_.isActive()) {
            overdue_.start();
        }
        startPreview();
    } else {
        restart();
    }
}

void Session::showOtherStep() {
    dragStartTicket_ = ticket_ + 1;
    if (!run_.preview || run_.failure) {
        restart();
        return;
    }
    worker_.cancel();
    deliverResult(nullptr);
    enter(Phase::Previewing);
    worker_.preview(previewOrder(), share_, ifStillWanted<Preview>([this](const Preview& preview) {
                        result_ = preview.picture;
                        Q_EMIT picturesChanged();
                        resume();
                        deliverResult(result_);
                    }));
    Q_EMIT runChanged();
}

void Session::setShowsLast(bool showsLast) {
    showsLast_ = showsLast;
    takeEdit();
}

void Session::setRoundTrips(bool roundTrips) {
    if (std::exchange(settings_.roundTrips, roundTrips) != roundTrips) {
        runAgain();
    }
}

void Session::setTransfer(TransferMode mode) {
    if (std::exchange(settings_.transfer, mode) != mode) {
        runAgain();
    }
}

void Session::setColdCache(bool cold) {
    if (std::exchange(settings_.coldCache, cold) != cold) {
        runAgain();
    }
}

void Session::setTimeLimit(double seconds) {
    settings_.timeLimit = seconds;
    if (run_.failure || phase_ == Phase::Previewing) {
        runAgain();
    } else {
        Q_EMIT settingsChanged();
    }
}

void Session::setSettings(const Settings& settings, const Pipeline& pipeline, const QString& repeated) {
    editor_.replace(pipeline, editor_.selected(), tr("restoring a result's settings"));
    settings_ = settings;
    runAgain();
    repeated_ = repeated;
}

void Session::study(const Study& study) {
    if (!canMeasure()) {
        return;
    }
    worker_.cancel();
    interruptFor(Phase::Studying, holdsUserKernel(running_));
    study_ = study;
    const Study::ToWindow toWindow = [this, ticket = ticket_](const std::function<void()>& show) {
        const auto showIfWanted = [=, this] {
            if (ticket == ticket_) {
                show();
            }
        };
        QMetaObject::invokeMethod(this, showIfWanted, Qt::QueuedConnection);
    };
    const auto work = [work = study.work, request = requestFor(study.scope),
                       toWindow](Runner& runner, const Progress& progress) {
        work(runner, request(runner, {progress.stop}), progress, toWindow);
    };
    worker_.study(order(), share_, work, [this, ticket = ticket_](const Outcome<bool>& outcome) {
        if (ticket != ticket_) {
            return;
        }
        const Error* error = std::get_if<Error>(&outcome);
        if (error == nullptr) {
            study_ = {};
        }
        resume();
        if (error != nullptr) {
            Q_EMIT studyFailed(explained(*error));
        }
    });
    Q_EMIT runChanged();
}

void Session::resume() {
    if (run_.failure || run_.agreement) {
        enter(Phase::Idle);
        worker_.idle();
    } else if (run_.measurement) {
        verify();
    } else if (run_.preview) {
        enter(Phase::Resting);
        measureWhenQuiet();
    } else {
        startPreview();
    }
    Q_EMIT runChanged();
}

void Session::runAgain() {
    if (run_.failure) {
        draft_.release();
    }
    dragStartTicket_ = ticket_ + 1;
    fromTheStart_ = true;
    stepsPreviewed_ = 0;
    checked_.clear();
    images_.clear();
    restart();
}

void Session::tune() {
    if (!canMeasure() || isTuning()) {
        return;
    }
    worker_.cancel();
    run_.failure.reset();
    interruptFor(Phase::Tuning);
    worker_.tune(order(), requestFor(Study::Scope::SelectedStep), share_,
                 ifStillWanted<Tuning>([this](const Tuning& tuning) {
                     editor_.setStep({step().operation, step().values});
                     runAgain();
                     Q_EMIT tuned(tuning);
                 }));
    Q_EMIT tuningStarted();
    Q_EMIT runChanged();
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
    } else if (isStudying() && run_.preview) {
        worker_.cancel();
        resume();
    } else if (phase_ != Phase::Idle) {
        worker_.cancel();
        imageOpener_.cancel();
        fail({ErrorKind::Cancelled, Message(GRIDLENS_TEXT("Cancelled."))});
    }
}

void Session::setDisplayBusy(bool busy) {
    displayBusy_ = busy;
    measureWhenQuiet();
}

void Session::withResult(const std::function<void(const SharedPicture&)>& use) {
    if (shown_ < running_.size()) {
        editor_.select(editor_.pipeline().size() - 1);
    }
    if (phase_ == Phase::Previewing) {
        awaitingResult_.push_back(use);
    } else {
        use(run_.preview || running_.empty() ? result_ : nullptr);
    }
}

void Session::deliverResult(const SharedPicture& picture) {
    for (const auto& use : std::exchange(awaitingResult_, {})) {
        use(picture);
    }
}

template <typename Value>
DeviceWorker::Done<Value> Session::ifStillWanted(std::function<void(const Value&)> take) {
    return [this, take = std::move(take), ticket = ticket_](const Outcome<Value>& outcome) {
        if (ticket != ticket_) {
            return;
        }
        if (const Error* error = std::get_if<Error>(&outcome)) {
            fail(*error);
        } else {
            take(std::get<Value>(outcome));
        }
    };
}

void Session::takeDevices(const Outcome<DeviceList>& outcome, const QString& preferred) {
    const auto* list = std::get_if<DeviceList>(&outcome);
    deviceList_ = list != nullptr ? *list : DeviceList{.advice = {{std::get<Error>(outcome).message()}}};
    if (const DeviceInfo* chosen = deviceList_->preferring(preferred.toStdString())) {
        settings_.device = chosen->index;
    }
    runAgain();
}

void Session::takeDocument(const Document& document) {
    document_ = document;
    result_.reset();
    runAgain();
    Q_EMIT picturesChanged();
}

void Session::restart() {
    if (device() != nullptr) { // until then, the worker's task is the search for devices
        worker_.cancel();
    }
    startPreview();
}

void Session::startPreview() {
    run_ = {};
    repeated_.clear();
    history_.forgetCurrent();
    deliverResult(nullptr);
    if (running_.empty()) {
        enter(Phase::Idle);
        result_ = document_.picture;
        Q_EMIT picturesChanged();
    } else if (canMeasure() && obstacle_) {
        fail(*obstacle_);
    } else if (canMeasure() && draft_.holdsBack()) {
        fail({ErrorKind::Unavailable,
              Message(GRIDLENS_TEXT(
                  "Gridlens ended twice before these steps had run, so they wait for you. F5 runs them."))});
    } else if (canMeasure()) {
        rest_.start();
        enter(Phase::Previewing);
        requestPreview();
    }
    Q_EMIT settingsChanged();
    Q_EMIT runChanged();
}

void Session::requestPreview() {
    auto names = imageNames(running_);
    std::erase_if(images_, [&](const auto& image) { return names.erase(image.first) == 0; });
    if (!names.empty()) {
        const auto notes = std::make_shared<std::vector<Message>>();
        const OnLoss onLoss = std::ranges::includes(lossAllowed_, names) ? OnLoss::Allow : OnLoss::Refuse;
        const auto open = [names, notes, onLoss](const Progress& progress) {
            return openStepImages(
                names, progress, [&](const Message& note) { notes->push_back(note); }, onLoss);
        };
        imageOpener_.cancel();
        imageOpener_.post(
            backgroundTask(this, share_, open, ifStillWanted<StepImages>([this, notes](StepImages opened) {
                               Q_EMIT noted(*notes);
                               images_.merge(opened);
                               requestPreview();
                               Q_EMIT settingsChanged();
                           })));
        return;
    }
    worker_.preview(previewOrder(), share_, [this, ticket = ticket_](const Outcome<Preview>& outcome) {
        const auto* preview = std::get_if<Preview>(&outcome);
        overdue_.start(); // for the next one, which has begun by now
        if (ticket == ticket_) {
            takePreview(outcome);
        } else if (preview != nullptr && phase_ == Phase::Previewing && ticket >= dragStartTicket_) {
            // On a slow device every preview of a drag is overtaken, and the picture would stand still.
            result_ = preview->picture;
            Q_EMIT picturesChanged();
        }
    });
}

void Session::takePreview(const Outcome<Preview>& outcome) {
    const auto* preview = std::get_if<Preview>(&outcome);
    if (preview == nullptr) {
        fail(std::get<Error>(outcome));
        return;
    }
    result_ = preview->picture;
    const std::optional<Outcome<Plan>> foreseen = plan(step());
    run_.preview = preview->report;
    stepsPreviewed_ = preview->report.steps.size();
    if (const Plan* ran = selectedPlan(); ran != nullptr && foreseen) {
        if (const Plan* planned = std::get_if<Plan>(&*foreseen);
            planned == nullptr || planned->key() != ran->key()) {
            Q_EMIT settingsChanged();
        }
    }
    Q_EMIT picturesChanged();
    enter(Phase::Resting);
    deliverResult(result_);
    measureWhenQuiet();
    Q_EMIT runChanged();
}

void Session::measureWhenQuiet() {
    if (phase_ != Phase::Resting && phase_ != Phase::Measuring) {
        return;
    }
    // A CPU device shares its cores with decoding, encoding and drawing.
    const bool sharesCores = device()->type != DeviceType::Gpu;
    const bool disturbed = sharesCores && (files_.isBusy() || displayBusy_);
    if (phase_ == Phase::Measuring && disturbed) {
        worker_.cancel();
        enter(Phase::Resting);
        rest_.start();
    } else if (phase_ == Phase::Resting && !disturbed && !rest_.isActive()) {
        enter(Phase::Measuring);
        worker_.measure(order(), *run_.preview, share_,
                        ifStillWanted<Measurement>(std::bind_front(&Session::takeMeasurement, this)));
    }
}

void Session::takeMeasurement(const Measurement& measurement) {
    run_.measurement = measurement;
    fromTheStart_ = false;
    draft_.markHarmless();
    verify();
    history_.addCurrent(measurement.result, repeated_);
    Q_EMIT runChanged();
}

void Session::verify() {
    enter(Phase::Verifying);
    worker_.verify(order(), checked_.size(), result_, share_,
                   ifStillWanted<std::vector<Agreement>>([this](const std::vector<Agreement>& agreements) {
                       checked_.insert(checked_.end(), agreements.begin(), agreements.end());
                       run_.agreement = sumOf(checked_);
                       if (!run_.agreement->agrees()) {
                           history_.markWrong(
                               history_.current(),
                               Message(GRIDLENS_TEXT("Its picture differs from the CPU reference.")));
                       }
                       resume();
                   }));
}

void Session::enter(Phase phase) {
    phase_ = phase;
    ++ticket_;
    share_ = makeShare();
    if (const Study unfinished = std::exchange(study_, {}); unfinished.stopped) {
        unfinished.stopped();
    }
}

void Session::fail(const Error& error) {
    if (error.kind() == ErrorKind::Loss) {
        Q_EMIT files().lossRefused(toQString(error.message()), [this, names = imageNames(running_)] {
            lossAllowed_ = names;
            runAgain();
        });
    }
    // Whoever is writing a kernel keeps its last good picture.
    interruptFor(Phase::Idle, holdsUserKernel(running_) && !obstacle_ && error.kind() == ErrorKind::Build);
    run_.failure = explained(error);
    Q_EMIT runChanged();
}

void Session::interruptFor(Phase phase, bool keepsPicture) {
    if (phase_ == Phase::Previewing) {
        run_ = {}; // whatever picture there is, it is not the wanted one
    }
    enter(phase);
    if (!run_.preview && !running_.empty()) {
        if (!keepsPicture) {
            result_.reset();
        }
        deliverResult(nullptr);
        Q_EMIT picturesChanged();
    }
}

} // namespace gridlens
