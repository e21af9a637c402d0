#pragma once

#include "app/learn/answer.hpp"
#include "app/session/session.hpp"

namespace gridlens {

/// The lesson that is being given, and how far it has got. It borrows the session, and gives the user's
/// image, steps and results back at the end. Opening an image or a pipeline ends it.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class Stage { Question, Measuring, Revealed, Summary };

    explicit LessonPlayer(Session& session);

    /// `number` and `step` count from 1. With `reveal` it goes on to measure: changed() then comes with the
    /// stage Revealed. Returns false, and does nothing, if there is no such lesson or step.
    bool startShipped(int number, int step = 1, bool reveal = false);
    void leave();
    /// From a question to its answer, and from there to the next question, the summary and the next lesson.
    void next();
    void back();
    /// The same choice again takes the prediction back.
    void predict(std::size_t choice);
    /// Gives the settings their place back for a while, with the step's values in them.
    void setExploring(bool exploring);

    bool isActive() const { return lesson_ != nullptr; }
    bool isExploring() const { return exploring_; }
    /// Active, and not giving way to the settings.
    bool isShown() const { return isActive() && !exploring_; }

    // These need an active lesson.
    const Lesson& lesson() const { return *lesson_; }
    /// From 1, or 0 for a lesson from a file.
    int number() const { return number_; }
    bool hasNextLesson() const;
    /// From 0. The summary stays on the last step.
    std::size_t index() const { return index_; }
    const LessonStep& step() const { return lesson_->steps[index_]; }
    Stage stage() const { return stage_; }
    std::optional<std::size_t> prediction() const { return taken_[index_].prediction; }
    /// One for each of the step's setups, once it is revealed. None without a device.
    const std::vector<RunResult>& runs() const { return taken_[index_].runs; }
    /// How many predictions held, and how many were put to the test.
    std::pair<int, int> score() const;

    /// The window's own view from before the lesson, by its actions' names. Kept here to outlive the panels.
    QStringList& viewBefore() { return viewBefore_; }

Q_SIGNALS:
    void changed();
    /// Before changed(), when the window has something else to show: a question, an answer or the user's
    /// work.
    void moved();
    /// After moved(), once the session has the step's image and settings.
    void arrived();

private:
    struct Taken {
        std::optional<std::size_t> prediction;
        std::vector<RunResult> runs;
    };
    struct Borrowed {
        Document document;
        Settings settings;
    };

    void start(const std::shared_ptr<const Lesson>& lesson, int number, std::size_t index, Stage stage);
    void goTo(std::size_t index, Stage stage);
    /// Does whatever the present place still needs, as far as the session allows.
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
    bool setUp_ = false;    ///< the session has been told of this step
    bool studying_ = false; ///< its measurement has begun
    int move_ = 0;          ///< changes with the place, and so outdates a measurement
    std::optional<Borrowed> borrowed_;
    History ownResults_; ///< the user's, while the session is borrowed
    QStringList viewBefore_;
};

} // namespace gridlens
