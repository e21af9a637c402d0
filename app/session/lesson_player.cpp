#include "app/session/lesson_player.hpp"

#include "app/io/native_path.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/lesson_runs.hpp"

#include <algorithm>

namespace gridlens {

LessonPlayer::LessonPlayer(Session& session) : session_(session) {
    const FileJobs* files = &session.files();
    connect(files, &FileJobs::lessonOpened, this, &LessonPlayer::takeLesson);
    connect(files, &FileJobs::opened, this, &LessonPlayer::takeImage);
    connect(files, &FileJobs::pipelineOpened, this, [this] {
        if (own_.isSetAside()) {
            leave();
        }
    });
    // Queued, because the session sends runChanged() in the middle of a change.
    connect(&session, &Session::runChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
}

bool LessonPlayer::startShipped(int number, int step, bool reveal) {
    const QString path = shippedLessons().value(number - 1);
    if (path.isEmpty()) {
        return false;
    }
    const auto lesson = std::make_shared<Lesson>(readLessonFile(path));
    if (step < 1 || step > std::ssize(lesson->steps)) {
        return false;
    }
    start(lesson, number, static_cast<std::size_t>(step - 1), reveal ? Stage::Measuring : Stage::Question);
    return true;
}

void LessonPlayer::takeLesson(const std::shared_ptr<const Lesson>& lesson, const QString& path) {
    const int number = static_cast<int>(shippedLessons().indexOf(path)) + 1;
    const auto waits = [this](const Step& kernel) { return session_.kernels().awaitsConsent(kernel); };
    if (number == 0 && std::ranges::any_of(lesson->kernels(), waits)) {
        Q_EMIT consentWanted(lesson);
    } else {
        start(lesson, number, 0, Stage::Question);
    }
}

void LessonPlayer::agreeAndStart(const std::shared_ptr<const Lesson>& lesson) {
    start(lesson, 0, 0, Stage::Question);
}

void LessonPlayer::start(const std::shared_ptr<const Lesson>& lesson, int number, std::size_t index,
                         Stage stage) {
    session_.kernels().agreeToLesson(lesson->kernels());
    lesson_ = lesson;
    number_ = number;
    taken_.assign(lesson->steps.size(), {});
    setUp_ = false;
    index_ = index;
    goTo(index, stage);
}

void LessonPlayer::leave() {
    if (!lesson_) {
        return;
    }
    ++move_;
    own_.bringBack();
    // The lesson ends only after the session is restored, so that nobody takes its settings for the user's.
    lesson_.reset();
    exploring_ = false;
    studying_ = false;
    Q_EMIT moved();
    Q_EMIT changed();
}

void LessonPlayer::startExercise() {
    if (offersExercise()) {
        const QString exercise = step().exercise;
        leave();
        Q_EMIT exerciseRequested(exercise);
    }
}

bool LessonPlayer::hasNextLesson() const {
    return number_ > 0 && number_ < shippedLessons().size();
}

void LessonPlayer::next() {
    if (!lesson_ || stage_ == Stage::Measuring) {
        return;
    }
    if (stage_ == Stage::Question) {
        goTo(index_, Stage::Measuring);
    } else if (stage_ == Stage::Revealed) {
        const bool isLast = index_ + 1 == taken_.size();
        goTo(isLast ? index_ : index_ + 1, isLast ? Stage::Summary : Stage::Question);
    } else if (!hasNextLesson() || !startShipped(number_ + 1)) {
        leave();
    }
}

void LessonPlayer::back() {
    if (!lesson_) {
        return;
    }
    if (step().hasQuestion() && (stage_ == Stage::Measuring || stage_ == Stage::Revealed)) {
        goTo(index_, Stage::Question);
    } else if (stage_ == Stage::Summary || index_ > 0) {
        const std::size_t earlier = stage_ == Stage::Summary ? index_ : index_ - 1;
        goTo(earlier, taken_[earlier].wasRevealed ? Stage::Revealed : Stage::Question);
    }
}

void LessonPlayer::predict(std::size_t choice) {
    if (lesson_ && stage_ == Stage::Question && choice < step().choiceCount()) {
        taken_[index_].prediction = prediction() == choice ? std::nullopt : std::optional(choice);
        Q_EMIT changed();
    }
}

void LessonPlayer::setExploring(bool exploring) {
    if (!lesson_ || exploring == exploring_) {
        return;
    }
    if (!exploring) {
        goTo(index_, stage_);
        return;
    }
    if (stage_ == Stage::Measuring) {
        goTo(index_, Stage::Question);
    }
    exploring_ = true;
    Q_EMIT changed();
}

std::pair<int, int> LessonPlayer::score() const {
    std::pair<int, int> heldOf;
    for (std::size_t i = 0; i < taken_.size(); ++i) {
        const Judgement judgement = judgementOf(lesson_->steps[i], taken_[i].runs);
        const std::optional<std::size_t> choice = taken_[i].prediction;
        if (choice && taken_[i].wasRevealed && judgement.isDecided()) {
            heldOf.first += judgement.isRight(*choice) ? 1 : 0;
            ++heldOf.second;
        }
    }
    return heldOf;
}

void LessonPlayer::goTo(std::size_t index, Stage stage) {
    const LessonStep& wanted = lesson_->steps[index];
    if ((stage == Stage::Question && !wanted.hasQuestion()) ||
        (stage == Stage::Measuring && !wanted.isMeasured())) {
        stage = Stage::Revealed;
    }
    taken_[index].wasRevealed |= stage == Stage::Revealed;
    ++move_;
    if (std::exchange(studying_, false) && session_.isStudying()) {
        session_.runAgain();
    }
    // A lesson step whose opening or run was cancelled is set up again.
    const bool isInPlace = hasStepImage() ? !wasCancelled() : session_.files().isOpening();
    setUp_ = setUp_ && index == index_ && !exploring_ && (isInPlace || stage == Stage::Revealed);
    exploring_ = false;
    index_ = index;
    stage_ = stage;
    Q_EMIT moved();
    Q_EMIT changed();
    if (setUp_ && !session_.files().isOpening()) {
        Q_EMIT arrived();
    }
    proceed();
}

void LessonPlayer::proceed() {
    if (!isShown()) {
        return;
    }
    if (!own_.setAside()) {
        return;
    }
    if (!std::exchange(setUp_, true)) {
        setUp();
    }
    // The timeline shows the latest run, so the session's own measurement must precede the lesson's.
    const RunState& run = session_.run();
    const bool hasRun = run.failure || (step().reveal.contains("timeline-tab") ? run.measurement.has_value()
                                                                               : run.preview.has_value());
    if (stage_ != Stage::Measuring || studying_ || session_.files().isOpening() || !session_.deviceList()) {
        return;
    }
    if (!session_.canMeasure()) {
        goTo(index_, Stage::Revealed); // without a device, only the recorded times are shown
    } else if (wasCancelled() || !hasStepImage()) {
        askAgain();
    } else if (hasRun) {
        measure();
    }
}

bool LessonPlayer::hasStepImage() const {
    return session_.inputName() == toNativePath(step().shown.image);
}

bool LessonPlayer::wasCancelled() const {
    const std::optional<Error>& failure = session_.run().failure;
    return failure && failure->kind() == ErrorKind::Cancelled;
}

void LessonPlayer::askAgain() {
    studying_ = false;
    stage_ = Stage::Question;
    Q_EMIT changed();
}

void LessonPlayer::setUp() {
    if (hasStepImage()) {
        session_.files().cancelOpening();
        applyStep();
    } else {
        session_.files().open(step().shown.image);
    }
}

void LessonPlayer::takeImage(const Document& document) {
    if (!own_.isSetAside()) {
        return;
    }
    if (hasStepImage()) {
        applyStep();
    } else {
        own_.replaceDocument(document);
        leave();
    }
}

void LessonPlayer::applyStep() {
    const LessonSetup& setup = step().shown;
    const Pipeline pipeline = pipelineOf(setup.steps);
    session_.editor().start(pipeline, {});
    session_.setSettings({.device = session_.settings().device,
                          .options = {.transfer = setup.transfer,
                                      .roundTrips = setup.roundTrips,
                                      .timeLimit = session_.settings().options.timeLimit,
                                      .fuses = setup.fuses}},
                         pipeline, {});
    History earlier;
    session_.history().swapWith(earlier);
    if (stage_ == Stage::Revealed) {
        chartRuns();
    }
    Q_EMIT arrived();
}

void LessonPlayer::measure() {
    studying_ = true;
    const auto reveal = [this, move = move_](const std::vector<RunResult>& runs) {
        if (move == move_) {
            studying_ = false;
            taken_[index_].runs = runs;
            chartRuns();
            goTo(index_, Stage::Revealed);
        }
    };
    const auto work = [reveal, measured = step(), device = *session_.device()](
                          Runner& runner, const Request& request, const Progress& progress,
                          const Study::ToWindow& toWindow) {
        LessonImages images{{request.inputName, request.input}};
        toWindow(std::bind_front(reveal, measureLessonStep(measured, runner, device, images, progress)));
    };
    const auto stopped = [this, move = move_] {
        if (move == move_) {
            askAgain();
        }
    };
    session_.study({tr("Measuring"), Study::Scope::AllSteps, work, stopped});
}

void LessonPlayer::chartRuns() {
    const LessonStep& now = step();
    // The pages turn to the latest run, so the runs are added one by one, with this device's run of the shown
    // setup last.
    for (const auto* runsOfDevice : {&now.recorded, &runs()}) {
        for (const bool shown : {false, true}) {
            for (std::size_t i = 0; i < runsOfDevice->size(); ++i) {
                if (!now.measured[i].fromCold && (now.measured[i] == now.shown) == shown) {
                    RunResult run = runsOfDevice->at(i);
                    run.label.clear();
                    session_.history().import({.runs = {run}});
                }
            }
        }
    }
}

} // namespace gridlens
