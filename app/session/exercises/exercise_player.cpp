#include "app/session/exercises/exercise_player.hpp"

#include "app/common/qt_text.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/session/run/tracing.hpp"

#include <algorithm>

namespace gridlens {

ExercisePlayer::ExercisePlayer(Session& session) : session_(session) {
    const FileJobs* files = &session.files();
    connect(files, &FileJobs::exerciseWanted, this, &ExercisePlayer::start, Qt::QueuedConnection);
    connect(files, &FileJobs::opened, this, [this](const Document& document) {
        if (own_.isSetAside()) {
            own_.replaceDocument(document);
            leave();
        }
    });
    connect(files, &FileJobs::pipelineOpened, this, &ExercisePlayer::leave);

    // Queued, because the session sends these in the middle of a change.
    connect(&session, &Session::runChanged, this, &ExercisePlayer::proceed, Qt::QueuedConnection);
    connect(&session.kernels(), &UserKernels::changed, this, &ExercisePlayer::noteTyping);
    connect(&session.editor(), &PipelineEditor::changed, this, &ExercisePlayer::noteTyping);
    storing_.setSingleShot(true);
    storing_.setInterval(500);
    connect(&storing_, &QTimer::timeout, this, &ExercisePlayer::storeWork);
}

ExercisePlayer::~ExercisePlayer() {
    disconnect();
    storeWork();
}

void ExercisePlayer::start(const QString& nameOrPath) {
    try {
        const auto exercise = std::make_shared<Exercise>(findExercise(nameOrPath));
        storeWork();
        const ExerciseWork work = ExerciseWork::load(*exercise);
        Q_EMIT starting();
        leave();
        exercise_ = exercise;
        session_.draft().setInExercise(true);
        work_ = stored_ = work;
        work_.inCuda = work_.inCuda && !exercise->cudaStarter.empty();
    } catch (const Error& error) {
        Q_EMIT failed(toQString(error.message()));
        return;
    }
    Q_EMIT changed();
    proceed();
}

void ExercisePlayer::leave() {
    if (!exercise_) {
        return;
    }
    storeWork();
    ++ticket_;
    marker_.cancel();
    isSetUp_ = marking_ = showsWrongCase_ = false;
    drawn_.reset();
    wanted_.reset();
    mark_.reset();
    markedKey_.clear();
    pixelToTrace_.reset();
    session_.tracing().close();
    own_.bringBack();
    session_.draft().setInExercise(false);
    exercise_.reset();
    Q_EMIT changed();
}

QString ExercisePlayer::nextName() const {
    const std::vector<Exercise>& all = shippedExercises();
    const auto found = std::ranges::find(all, exercise_->path, &Exercise::path);
    return all.end() - found > 1 ? std::next(found)->name : QString();
}

void ExercisePlayer::proceed() {
    if (!exercise_ || !own_.setAside()) {
        return;
    }
    if (!isSetUp_) {
        session_.editor().start(pipelineOf({{"copy"}}), {});
        session_.setSettings(
            {session_.settings().device, {.timeLimit = session_.settings().options.timeLimit}},
            session_.editor().pipeline(), {});
        showCase(shownCaseOf(*exercise_), exercise_->shownWords().title);
        showText(work_.text());
        session_.editor().start(session_.editor().pipeline(), {}); // so that Undo ends at the kernel
        isSetUp_ = true;
    }
    const Step step = session_.step();
    if (holdsUserKernel({step}) && onShownCase(step) != step) { // a kernel from a file comes without values
        session_.setStep(onShownCase(step));
        return;
    }
    const bool mayRun = holdsUserKernel({step}) && !session_.obstacle() && session_.device() != nullptr;
    const Step kernel = session_.kernels().resolved(step);
    const std::string key =
        mayRun ? std::to_string(session_.settings().device) + " " + sourceHash(kernel.values) : "";
    if (key != markedKey_ && (mark_ || marking_)) {
        ++ticket_;
        marker_.cancel();
        mark_.reset();
        marking_ = false;
        markedKey_.clear();
        Q_EMIT changed();
    }
    const RunState& run = session_.run();
    const bool hasEnded = run.agreement || (run.failure && run.failure->kind() != ErrorKind::Cancelled);
    if (key != markedKey_ && mayRun && hasEnded) {
        markedKey_ = key;
        startMarking(kernel);
    }
    if (pixelToTrace_ && hasEnded) {
        session_.tracing().tracePixel(*std::exchange(pixelToTrace_, {}));
    }
}

Step ExercisePlayer::onShownCase(Step kernel) const {
    for (const auto& [key, value] : shownValues_) {
        kernel.values[key] = value;
    }
    return kernel;
}

void ExercisePlayer::showCase(const DrawnCase& drawn, const QString& name) {
    shownValues_ = drawn.values;
    wanted_ = drawn.wanted.isNull() ? nullptr : makePicture(drawn.wanted);
    session_.tracing().close();
    session_.setDocument({makePicture(drawn.input), name});
    if (holdsUserKernel({session_.step()})) {
        session_.setStep(onShownCase(session_.step()));
    }
    Q_EMIT changed();
}

void ExercisePlayer::showText(const std::string& text) {
    const std::string& starter = work_.inCuda ? exercise_->cudaStarter : exercise_->starter;
    session_.kernels().show(exercise_->name.toStdString() + (work_.inCuda ? ".cu" : ".cl"),
                            text.empty() ? starter : text, shownValues_);
    if (exercise_->isShipped()) { // a lecturer's kernels wait for the student's agreement
        session_.kernels().agreeTo({session_.step()});
    }
}

void ExercisePlayer::startMarking(const Step& kernel) {
    const DeviceInfo device = *session_.device();
    const std::optional<Error>& failure = session_.run().failure;
    // Nobody should wait for the time limit twice.
    const bool isKnown =
        failure && (failure->kind() == ErrorKind::Build || failure->status() == timeoutStatus);
    if (std::exchange(drawnDevice_, device.index) != device.index) {
        drawn_.reset();
    }
    const auto work = [this, exercise = exercise_, known = drawn_, device, ticket = ++ticket_,
                       error = isKnown ? failure : std::nullopt,
                       limit = session_.settings().options.timeLimit, kernel](const Progress& progress) {
        const auto drawn =
            known ? known : std::make_shared<const DrawnCases>(drawCases(*exercise, device, progress));
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (ticket == ticket_) {
                    takeCases(drawn);
                }
            },
            Qt::QueuedConnection);
        Step plain{kernel.operation, kernel.values}; // it is marked as it would be handed in
        std::erase_if(plain.values,
                      [](const auto& value) { return value.first != "file" && !isSourceKey(value.first); });
        return error ? markOfFailure(*error, openGoals(*exercise, device.type))
                     : markKernel(*exercise, *drawn, device, plain, limit, progress);
    };
    marking_ = true;
    marker_.post(
        backgroundTask(this, makeShare(), work, [this, ticket = ticket_](const Outcome<Mark>& outcome) {
            if (ticket != ticket_) {
                return;
            }
            marking_ = false;
            if (const Mark* mark = std::get_if<Mark>(&outcome)) {
                takeMark(*mark);
            } else {
                Q_EMIT failed(toQString(std::get<Error>(outcome).message()));
            }
            Q_EMIT changed();
        }));
    Q_EMIT changed();
}

void ExercisePlayer::takeCases(const std::shared_ptr<const DrawnCases>& drawn) {
    if (std::exchange(drawn_, drawn) == drawn) {
        return;
    }
    if (showsWrongCase_) {
        showPicture();
    } else {
        wanted_ = makePicture(drawn->shown.wanted);
        Q_EMIT changed();
    }
}

void ExercisePlayer::takeMark(const Mark& mark) {
    using enum ExerciseWork::Reached;
    mark_ = mark;
    if (mark.verdict != Verdict::Correct) {
        return;
    }
    work_.reached = std::max(work_.reached, mark.goalsMet() == mark.goalCount() ? AllGoals : Correct);
    storeWork();
    if (showsWrongCase_) {
        showPicture();
    }
}

void ExercisePlayer::showWrongPixel() {
    if (!mark_ || !mark_->wrongCase) {
        return;
    }
    const DrawnCase& drawn = drawn_->cases.at(*mark_->wrongCase);
    showsWrongCase_ = true;
    showCase(drawn, toQString(drawn.plain.text()));
    if (const std::optional<SamplePlace>& place = mark_->wrongPlace) {
        pixelToTrace_ = {place->x, place->y, place->z};
    }
}

void ExercisePlayer::showPicture() {
    showsWrongCase_ = false;
    showCase(drawn_ ? drawn_->shown : shownCaseOf(*exercise_), exercise_->shownWords().title);
}

void ExercisePlayer::showHint() {
    ++work_.hintsShown;
    storeWork();
    Q_EMIT changed();
}

void ExercisePlayer::setInCuda(bool inCuda) {
    if (isSetUp_ && std::exchange(work_.inCuda, inCuda) != inCuda) {
        isSetUp_ = false; // the other language's text must not be taken for typing
        showText(work_.text());
        session_.editor().start(session_.editor().pipeline(), {});
        isSetUp_ = true;
        storeWork();
        Q_EMIT changed();
    }
}

void ExercisePlayer::startOver() {
    if (isSetUp_) {
        session_.kernels().runIfTyped(); // so that Undo brings back all that was typed
        showText({});
    }
}

void ExercisePlayer::noteTyping() {
    const Step& step = session_.step();
    // A shipped exercise runs its stored text without asking, so a stranger's kernel must not become that.
    if (isSetUp_ && holdsUserKernel({step}) &&
        !(exercise_->isShipped() && session_.kernels().awaitsConsent(step))) {
        work_.text() = session_.kernels().typedTextOf(step);
        if (!storing_.isActive()) {
            storing_.start();
        }
    }
}

void ExercisePlayer::storeWork() {
    storing_.stop();
    if (!exercise_ || work_ == stored_) {
        return;
    }
    try {
        work_.store(*exercise_);
        stored_ = work_;
    } catch (const Error& error) {
        Q_EMIT failed(tr("Your work is not being kept. %1").arg(toQString(error.message())));
    }
}

} // namespace gridlens
