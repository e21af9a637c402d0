#pragma once

#include "app/learn/answer.hpp"
#include "app/session/own_work.hpp"
#include "app/session/session.hpp"

namespace gridlens {

/// The lesson in progress, and how far it has got. It borrows the session, and gives the user's image, steps
/// and results back at the end. Opening an image or a pipeline ends the lesson.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// A step without a question is Revealed from the start, and one that measures nothing is never
    /// Measuring.
    enum class Stage { Question, Measuring, Revealed, Summary };

    explicit LessonPlayer(Session& session);

    /// Starts a built-in lesson; `number` and `step` count from 1. With `reveal` it goes on to measure, and
    /// changed() later comes with Stage::Revealed. Returns false, and does nothing, if there is no such
    /// lesson or step.
    bool startShipped(int number, int step = 1, bool reveal = false);
    /// Agrees to the kernels of a lesson that consentWanted() has offered, and starts it.
    void agreeAndStart(const std::shared_ptr<const Lesson>& lesson);
    void leave();
    /// Advances from a question to its answer, and on to the next question, the summary and the next lesson.
    void next();
    void back();
    /// Records the user's prediction. The same choice again withdraws it.
    void predict(std::size_t choice);
    /// While exploring, the settings replace the lesson's panel, with the lesson step's values in them.
    void setExploring(bool exploring);
    /// Leaves the lesson, and sends exerciseRequested(). Does nothing unless offersExercise().
    void startExercise();

    bool isActive() const { return lesson_ != nullptr; }
    bool isExploring() const { return exploring_; }
    /// Whether the lesson's panel is shown: a lesson is active, and the user is not exploring.
    bool isShown() const { return isActive() && !exploring_; }
    /// Whether the panel shows a lesson's exercise, or the summary after it.
    bool offersExercise() const { return isShown() && !step().exercise.isEmpty(); }

    // The functions from here to score() need an active lesson.
    const Lesson& lesson() const { return *lesson_; }
    /// The built-in lesson's number, from 1; 0 for a lesson from the user's file.
    int number() const { return number_; }
    bool hasNextLesson() const;
    /// The index of the current lesson step, from 0. During the summary it is the last step's.
    std::size_t index() const { return index_; }
    const LessonStep& step() const { return lesson_->steps[index_]; }
    Stage stage() const { return stage_; }
    std::optional<std::size_t> prediction() const { return taken_[index_].prediction; }
    /// A run for each of the lesson step's setups, once it is revealed. Empty without a device.
    const std::vector<RunResult>& runs() const { return taken_[index_].runs; }
    /// How many predictions were right, here or on the recorded device, and how many were put to the test.
    std::pair<int, int> score() const;

    /// The names of the view actions that were checked before the lesson. Kept here to outlive the panels.
    QStringList& viewBefore() { return viewBefore_; }

Q_SIGNALS:
    void changed();
    /// The window has something else to show: a question, an answer or the user's work. Precedes changed().
    void moved();
    /// The session has the lesson step's image and settings. Follows moved().
    void arrived();
    /// A lesson file has kernels that the user has not agreed to. It starts only with agreeAndStart().
    void consentWanted(const std::shared_ptr<const gridlens::Lesson>& lesson);
    /// The user wants the lesson's exercise. The lesson has ended, and the session is the user's again.
    void exerciseRequested(const QString& nameOrAbsolutePath);

private:
    struct Taken {
        std::optional<std::size_t> prediction;
        std::vector<RunResult> runs;
        bool wasRevealed = false;
    };

    void takeLesson(const std::shared_ptr<const Lesson>& lesson, const QString& path);
    void start(const std::shared_ptr<const Lesson>& lesson, int number, std::size_t index, Stage stage);
    void goTo(std::size_t index, Stage stage);
    /// Does what the current lesson step and stage still need, as far as the session allows yet.
    void proceed();
    bool hasStepImage() const;
    bool wasCancelled() const;
    void askAgain();
    void setUp();
    void takeImage(const Document& document);
    void applyStep();
    void measure();
    void chartRuns();

    Session& session_;
    std::shared_ptr<const Lesson> lesson_;
    int number_ = 0;
    std::size_t index_ = 0;
    Stage stage_ = Stage::Question;
    std::vector<Taken> taken_;
    bool exploring_ = false;
    bool setUp_ = false;    ///< whether setUp() has been called for this lesson step
    bool studying_ = false; ///< whether this lesson step's measurement has begun
    int move_ = 0; ///< counts changes of step or stage; a measurement from an earlier count is dropped
    OwnWork own_{session_};
    QStringList viewBefore_;
};

} // namespace gridlens
