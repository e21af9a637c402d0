#include "app/session/session.hpp"

#include "app/io/native_path.hpp"
#include "gpu/analysis/compare.hpp"
#include "gpu/analysis/winners.hpp"
#include "gpu/operations/catalog.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr int restMilliseconds = 250;
constexpr int overdueMilliseconds = 300;

} // namespace

Session::Session(const Preferences& preferences)
    : settings_{.step = preferences.step, .transfer = preferences.transfer},
      winners_(std::make_shared<Winners>()) {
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

RunOrder Session::order() const {
    return {*device(),          document_.picture,   settings_.step,
            settings_.transfer, settings_.coldCache, inputName()};
}

std::optional<Outcome<Plan>> Session::plan(const Step& step) const {
    if (device() == nullptr || !document_.picture) {
        return std::nullopt;
    }
    try {
        const ImageShape& shape = document_.picture->pixels.shape();
        return planStep(winners_->resolve(step, shape, *device()), shape, *device());
    } catch (const Error& error) {
        return error;
    }
}

bool Session::hasWinner() const {
    const Step automatic{settings_.step.operation, settings_.step.values};
    return canMeasure() &&
           winners_->resolve(automatic, document_.picture->pixels.shape(), *device()) != automatic;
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

void Session::setStep(const Step& step) {
    if (step == settings_.step) {
        return;
    }
    const Step before = std::exchange(settings_.step, step);
    if (step.operation != before.operation) {
        runAgain();
    } else if (phase_ == Phase::Previewing && step.values != before.values) {
        // A drag would stop every preview before its end, so the running one gets a moment to finish.
        if (!overdue_.isActive()) {
            overdue_.start();
        }
        startPreview();
    } else {
        restart();
    }
}

void Session::setOperation(const std::string& name) {
    if (name != settings_.step.operation) {
        const bool keepsVariant =
            std::ranges::count(findOperation(name).variantNames(), settings_.step.variant) > 0;
        setStep({name,
                 {},
                 keepsVariant ? settings_.step.variant : std::string(autoVariant),
                 settings_.step.workGroup});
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

void Session::setSettings(const Settings& settings, const QString& repeated) {
    settings_ = settings;
    runAgain();
    repeated_ = repeated;
}

void Session::study(const Study& study) {
    if (!canMeasure()) {
        return;
    }
    worker_.cancel();
    verifier_.cancel();
    enter(Phase::Studying);
    study_ = study;
    dropOutdatedResult();
    const Study::ToWindow toWindow = [this, ticket = ticket_](const std::function<void()>& show) {
        const auto showIfWanted = [=, this] {
            if (ticket == ticket_) {
                show();
            }
        };
        QMetaObject::invokeMethod(this, showIfWanted, Qt::QueuedConnection);
    };
    const auto work = [work = study.work, request = order().request(), toWindow](Runner& runner,
                                                                                 const Progress& progress) {
        work(runner, request, progress, toWindow);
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
            Q_EMIT studyFailed(*error);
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
    dragStartTicket_ = ticket_ + 1;
    restart();
}

void Session::findFastest() {
    if (!canMeasure() || isSearching()) {
        return;
    }
    worker_.cancel();
    verifier_.cancel();
    run_.failure.reset();
    enter(Phase::Searching);
    dropOutdatedResult();
    worker_.findFastest(order(), share_, ifStillWanted<Tuning>([this](const Tuning& tuning) {
                            settings_.step = {settings_.step.operation, settings_.step.values};
                            restart();
                            Q_EMIT foundFastest(tuning);
                        }));
    Q_EMIT searchStarted();
    Q_EMIT runChanged();
}

void Session::forgetFastest() {
    if (!hasWinner()) {
        return;
    }
    const auto forget = [winners = winners_, order = order()](const Progress&) {
        return winners->forget(order.device, order.step.operation);
    };
    forgetter_.post(backgroundTask(this, makeShare(), forget, [this](const Outcome<std::size_t>& outcome) {
        restart();
        Q_EMIT forgotFastest(outcome);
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
        verifier_.cancel();
        fail({ErrorKind::Cancelled, Message(GRIDLENS_TEXT("Cancelled."))});
    }
}

void Session::setDisplayBusy(bool busy) {
    displayBusy_ = busy;
    measureWhenQuiet();
}

void Session::withResult(const std::function<void(const SharedPicture&)>& use) {
    if (phase_ == Phase::Previewing) {
        awaitingResult_.push_back(use);
    } else {
        use(result_);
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
    verifier_.cancel();
    deliverResult(nullptr);
    if (device() != nullptr && document_.picture) {
        rest_.start();
        enter(Phase::Previewing);
        worker_.preview(order(), share_, [this, ticket = ticket_](const Outcome<Preview>& outcome) {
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
    Q_EMIT settingsChanged();
    Q_EMIT runChanged();
}

void Session::takePreview(const Outcome<Preview>& outcome) {
    const auto* preview = std::get_if<Preview>(&outcome);
    if (preview == nullptr) {
        fail(std::get<Error>(outcome));
        return;
    }
    result_ = preview->picture;
    run_.preview = preview->report;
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
    verify();
    history_.addCurrent(measurement.result, repeated_);
    Q_EMIT runChanged();
}

void Session::verify() {
    enter(Phase::Verifying);
    const auto check = [step = settings_.step, input = document_.picture,
                        shown = result_](const Progress& progress) {
        return checkAgainstReference(step, input->pixels, shown->pixels, progress);
    };
    verifier_.post(
        backgroundTask(this, share_, check, ifStillWanted<Agreement>([this](const Agreement& agreement) {
                           run_.agreement = agreement;
                           enter(Phase::Idle);
                           Q_EMIT runChanged();
                       })));
    worker_.idle();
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
    run_.failure = error;
    enter(Phase::Idle);
    dropOutdatedResult();
    Q_EMIT runChanged();
}

void Session::dropOutdatedResult() {
    if (!run_.preview) {
        result_.reset();
        deliverResult(nullptr);
        Q_EMIT picturesChanged();
    }
}

} // namespace gridlens
