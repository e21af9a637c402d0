#include "app/session/run/scheduler.hpp"

#include "app/session/run/far_hosts.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <ranges>

namespace gridlens {
namespace {

/// A preview skips some checks of the driver, so the measurement may have passed over its variant.
bool ranOtherVariants(const Report& measured, const Report& previewed) {
    const auto variantOf = [](const StepReport& step) { return step.plan.variant; };
    return !std::ranges::equal(measured.steps | std::views::take(previewed.steps.size()), previewed.steps, {},
                               variantOf, variantOf);
}

} // namespace

Scheduler::Scheduler(const DeviceWorker::RunnerMaker& makeRunner, InputMemory& inputMemory)
    : worker_(this, makeRunner, inputMemory) {
    using namespace std::chrono_literals;
    rest_.setSingleShot(true);
    rest_.setInterval(250ms);
    connect(&rest_, &QTimer::timeout, this, &Scheduler::measureWhenQuiet);
    overdue_.setSingleShot(true);
    overdue_.setInterval(300ms);
    connect(&overdue_, &QTimer::timeout, this, [this] { worker_.hurry(); });
}

template <typename Value>
DeviceWorker::Done<Value> Scheduler::ifStillWanted(std::function<void(const Value&)> take) {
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

Request Scheduler::request() const {
    Request request = order_.request;
    request.steps = withImages(steps(), images_);
    request.options.keepResults = true;
    request.options.mayReuse = timesEveryStep_ ? 0 : steps().size();
    return request;
}

RunOrder Scheduler::deviceOrder() const {
    RunOrder order = order_;
    order.request = request();
    return order;
}

bool Scheduler::lacksDetail() const {
    const bool hasGrown =
        view_.width() > 1.3 * sketchView_.width() || view_.height() > 1.3 * sketchView_.height();
    return run_.preview && !run_.failure && picture_ && picture_->reduction > 0 &&
           (needsExact_ || hasGrown || isPictureAwaited());
}

void Scheduler::setView(QSize size, bool needsExact) {
    view_ = size;
    needsExact_ = needsExact;
    // A larger window is not worth a new login, or a new job on a cluster.
    const std::shared_ptr<Host> host = FarHosts::hostOf(order_.device ? &*order_.device : nullptr);
    const bool mayAsk = needsExact || (host && host->status().state == LinkStatus::State::Ready);
    if ((phase_ == Phase::Idle || phase_ == Phase::Verifying) && mayAsk && lacksDetail()) {
        fetchDetail();
    }
}

void Scheduler::fetchDetail() {
    showOtherStep();
    detailTicket_ = ticket_;
}

RunOrder Scheduler::previewOrder(bool allowsSketch) {
    RunOrder order = deviceOrder();
    sketchView_ = view_;
    if (allowsSketch && !isPictureAwaited()) {
        order.request.options.sketch = {view_.width(), view_.height()};
    }
    order.request.options.mayReuse = std::max(order.request.options.mayReuse, stepsPreviewed_);
    return order;
}

bool Scheduler::update(RunOrder order) {
    const RunOrder before = std::exchange(order_, std::move(order));
    const std::vector<Step>& stepsBefore = before.request.steps;
    const bool isNewlyBlocked =
        order_.obstacle && (!before.obstacle || before.obstacle->message() != order_.obstacle->message());
    if (steps() == stepsBefore && !isNewlyBlocked) {
        if (order_.shown != before.shown) {
            deliverPicture(nullptr);
            showOtherStep();
        }
        return false;
    }
    const auto changed = std::ranges::mismatch(steps(), stepsBefore).in1;
    checked_.resize(std::min<std::size_t>(checked_.size(), changed - steps().begin()));
    const auto sameIn = [&](auto member) {
        return std::ranges::equal(steps(), stepsBefore, {}, member, member);
    };
    const bool sameOperations = order_.shown == before.shown && sameIn(&Step::operation);
    if (!sameOperations) {
        dragStartTicket_ = ticket_ + 1;
    }
    if (sameOperations && phase_ == Phase::Previewing && !order_.obstacle && !sameIn(&Step::values)) {
        // A drag would stop every preview before its end, so the running one gets a moment to finish.
        if (!overdue_.isActive()) {
            overdue_.start();
        }
        startRun();
    } else {
        restart();
    }
    return true;
}

void Scheduler::runAgain(RunOrder order) {
    if (order.input != order_.input) {
        picture_.reset();
    }
    order_ = std::move(order);
    dragStartTicket_ = ticket_ + 1;
    timesEveryStep_ = true;
    stepsPreviewed_ = 0;
    checked_.clear();
    images_.clear();
    restart();
}

void Scheduler::restart() {
    if (order_.device) { // without a device, the worker's task is the search for devices, which must go on
        worker_.cancel();
    }
    startRun();
}

void Scheduler::startRun() {
    run_ = {};
    deliverPicture(nullptr);
    if (steps().empty()) {
        enter(Phase::Idle);
        setPicture(order_.input);
    } else if (order_.isComplete() && order_.obstacle) {
        fail(*order_.obstacle);
    } else if (order_.isComplete()) {
        rest_.start();
        enter(Phase::Previewing);
        openImagesThenPreview();
    }
    Q_EMIT started();
    Q_EMIT runChanged();
}

void Scheduler::openImagesThenPreview() {
    auto names = imageNames(steps());
    std::erase_if(images_, [&](const auto& image) { return names.erase(image.first) == 0; });
    if (names.empty()) {
        preview();
        return;
    }
    const auto notes = std::make_shared<std::vector<Message>>();
    const OnLoss onLoss = std::ranges::includes(lossAllowed_, names) ? OnLoss::Allow : OnLoss::Refuse;
    const auto open = [names, notes, onLoss](const Progress& progress) {
        return openStepImages(names, progress, [&](const Message& note) { notes->push_back(note); }, onLoss);
    };
    const auto take = [this, notes](StepImages opened) {
        images_.merge(opened);
        preview();
        Q_EMIT imagesOpened(*notes);
    };
    imageOpener_.cancel();
    imageOpener_.post(backgroundTask(this, share_, open, ifStillWanted<StepImages>(take)));
}

void Scheduler::preview() {
    const auto take = ifStillWanted<Preview>(std::bind_front(&Scheduler::takePreview, this));
    worker_.preview(previewOrder(true), share_,
                    [this, take, ticket = ticket_](const Outcome<Preview>& outcome) {
                        overdue_.start(); // for the next preview, which has begun by now
                        const auto* made = std::get_if<Preview>(&outcome);
                        if (ticket != ticket_ && made != nullptr && phase_ == Phase::Previewing &&
                            ticket >= dragStartTicket_) {
                            // On a slow device every preview of a drag is overtaken, and the picture would
                            // stand still.
                            setPicture(made->picture);
                        }
                        take(outcome);
                    });
}

void Scheduler::takePreview(const Preview& preview) {
    picture_ = preview.picture;
    run_.preview = preview.report;
    stepsPreviewed_ = preview.report.steps.size();
    Q_EMIT previewed();
    Q_EMIT pictureChanged();
    enter(Phase::Resting);
    deliverPicture(picture_);
    if (isPictureAwaited()) {
        fetchDetail();
    }
    measureWhenQuiet();
    Q_EMIT runChanged();
}

void Scheduler::showOtherStep() {
    dragStartTicket_ = ticket_ + 1;
    if (!run_.preview || run_.failure) {
        restart();
        return;
    }
    worker_.cancel();
    enter(Phase::Previewing);
    worker_.preview(
        previewOrder(!needsExact_), share_, ifStillWanted<Preview>([this](const Preview& preview) {
            setPicture(preview.picture);
            const std::vector<PictureUse> uses =
                picture_->reduction > 0 ? std::vector<PictureUse>() : std::exchange(awaitingPicture_, {});
            resume();
            for (const PictureUse& use : uses) {
                use(preview.picture);
            }
        }));
    Q_EMIT runChanged();
}

void Scheduler::setHostBusy(bool busy) {
    hostBusy_ = busy;
    measureWhenQuiet();
}

void Scheduler::measureWhenQuiet() {
    const bool disturbed =
        hostBusy_ && order_.device && order_.device->type != DeviceType::Gpu && !order_.device->isFar();
    if (phase_ == Phase::Measuring && disturbed) {
        worker_.cancel();
        enter(Phase::Resting);
        rest_.start();
    } else if (phase_ == Phase::Resting && !disturbed && !rest_.isActive()) {
        enter(Phase::Measuring);
        worker_.measure(deviceOrder(), *run_.preview, share_,
                        ifStillWanted<Measurement>([this](const Measurement& measurement) {
                            run_.measurement = measurement;
                            timesEveryStep_ = false;
                            if (ranOtherVariants(measurement.report, *run_.preview)) {
                                showOtherStep();
                            } else if (lacksDetail()) {
                                fetchDetail();
                            } else {
                                verify();
                            }
                            Q_EMIT measured(measurement);
                            Q_EMIT runChanged();
                        }));
    }
}

void Scheduler::verify() {
    enter(Phase::Verifying);
    worker_.verify(deviceOrder(), checked_.size(), picture_, share_,
                   ifStillWanted<std::vector<Agreement>>([this](const std::vector<Agreement>& agreements) {
                       checked_.insert(checked_.end(), agreements.begin(), agreements.end());
                       run_.agreement = sumOf(checked_);
                       Q_EMIT verified(*run_.agreement);
                       resume();
                   }));
}

void Scheduler::resume() {
    if (lacksDetail() && (run_.measurement || isPictureAwaited())) {
        fetchDetail();
    } else if (run_.failure || run_.agreement) {
        enter(Phase::Idle);
        worker_.idle();
    } else if (run_.measurement) {
        verify();
    } else if (run_.preview) {
        enter(Phase::Resting);
        measureWhenQuiet();
    } else {
        startRun();
    }
    Q_EMIT runChanged();
}

void Scheduler::study(const StudyWork& work, const std::function<void()>& stopped) {
    worker_.cancel();
    interruptFor(Phase::Studying, holdsUserKernel(steps()));
    studyStopped_ = stopped;
    const ToWindow toWindow = [this, ticket = ticket_](const std::function<void()>& show) {
        const auto showIfWanted = [=, this] {
            if (ticket == ticket_) {
                show();
            }
        };
        QMetaObject::invokeMethod(this, showIfWanted, Qt::QueuedConnection);
    };
    const auto run = [work, toWindow](Runner& runner, const Progress& progress) {
        work(runner, progress, toWindow);
        return true;
    };
    worker_.post<bool>(order_, share_, run, [this, ticket = ticket_](const Outcome<bool>& outcome) {
        if (ticket != ticket_) {
            return;
        }
        const Error* error = std::get_if<Error>(&outcome);
        if (error == nullptr) {
            studyStopped_ = {};
        }
        resume();
        if (error != nullptr) {
            Q_EMIT studyFailed(*error);
        }
    });
    Q_EMIT runChanged();
}

void Scheduler::tune(const DeviceWorker::Work<Tuning>& work, const std::function<void(const Tuning&)>& done) {
    worker_.cancel();
    run_.failure.reset();
    interruptFor(Phase::Tuning);
    worker_.post(order_, share_, work, ifStillWanted(done));
    Q_EMIT runChanged();
}

void Scheduler::cancel() {
    if (phase_ == Phase::Studying && run_.preview) {
        worker_.cancel();
        resume();
    } else if (phase_ != Phase::Idle) {
        worker_.cancel();
        imageOpener_.cancel();
        fail({ErrorKind::Cancelled, Message(GRIDLENS_TEXT("Cancelled."))});
    }
}

void Scheduler::enter(Phase phase) {
    phase_ = phase;
    ++ticket_;
    share_ = makeShare();
    if (const std::function<void()> stopped = std::exchange(studyStopped_, {})) {
        stopped();
    }
}

void Scheduler::interruptFor(Phase phase, bool keepsPicture) {
    if (phase_ == Phase::Previewing && ticket_ != detailTicket_) {
        run_ = {}; // the picture on show is not of this order
    }
    enter(phase);
    if (!run_.preview && !steps().empty()) {
        deliverPicture(nullptr);
        setPicture(keepsPicture ? picture_ : nullptr);
    }
}

void Scheduler::fail(const Error& error) {
    Q_EMIT failed(error);
    // After a build error in a user's kernel, its last good picture stays.
    interruptFor(Phase::Idle,
                 holdsUserKernel(steps()) && !order_.obstacle && error.kind() == ErrorKind::Build);
    run_.failure = error;
    deliverPicture(nullptr);
    Q_EMIT runChanged();
}

void Scheduler::setPicture(const SharedPicture& picture) {
    picture_ = picture;
    Q_EMIT pictureChanged();
}

void Scheduler::withPicture(const PictureUse& use) {
    if (phase_ == Phase::Previewing) {
        awaitingPicture_.push_back(use);
    } else if (run_.preview && picture_ && picture_->reduction > 0 && !run_.failure) {
        awaitingPicture_.push_back(use);
        if (phase_ != Phase::Studying) { // else resume() does, after the study
            fetchDetail();
        }
    } else {
        const bool isExact = picture_ && picture_->reduction == 0;
        use(isExact && (run_.preview || steps().empty()) ? picture_ : nullptr);
    }
}

void Scheduler::deliverPicture(const SharedPicture& picture) {
    if (picture && picture->reduction > 0) {
        return;
    }
    for (const PictureUse& use : std::exchange(awaitingPicture_, {})) {
        use(picture);
    }
}

} // namespace gridlens
