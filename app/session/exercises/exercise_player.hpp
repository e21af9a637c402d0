#pragma once

#include "app/learn/exercises/marking.hpp"
#include "app/session/exercises/exercise_work.hpp"
#include "app/session/own_work.hpp"

namespace gridlens {

/// Gives the session to an exercise. Each text that the student runs is marked, and each that they type is
/// stored.
class ExercisePlayer : public QObject {
    Q_OBJECT

public:
    explicit ExercisePlayer(Session& session);
    ~ExercisePlayer() override;

    /// Starts a shipped exercise by its name, or one from a file. A failure goes to failed().
    void start(const QString& nameOrPath);
    void leave();
    /// Shows the case that the kernel got wrong, and traces its first wrong pixel.
    void showWrongPixel();
    /// Returns from a wrong case to the exercise's picture.
    void showPicture();
    void showHint();
    void setInCuda(bool inCuda);
    /// Puts the starter in place of the text. Undo reverses that.
    void startOver();

    bool isActive() const { return exercise_ != nullptr; }
    /// The wanted result for the session's image; null until the reference has run.
    const SharedPicture& wanted() const { return wanted_; }

    // The functions from here on need an active exercise.
    const Exercise& exercise() const { return *exercise_; }
    const ExerciseWork& work() const { return work_; }
    /// The mark of the text that runs; nothing while that is unknown.
    const std::optional<Mark>& mark() const { return mark_; }
    bool isMarking() const { return marking_; }

    bool showsWrongCase() const { return showsWrongCase_; }
    /// The name of the shipped exercise after this one; empty if there is none.
    QString nextName() const;

Q_SIGNALS:
    /// An exercise is about to take the session.
    void starting();
    void changed();
    void failed(const QString& message);

private:
    void proceed();
    void showCase(const DrawnCase& drawn, const QString& name);
    void showText(const std::string& text);
    /// The kernel with the shown case's values.
    Step onShownCase(Step kernel) const;
    void startMarking(const Step& kernel);
    void takeCases(const std::shared_ptr<const DrawnCases>& drawn);
    void takeMark(const Mark& mark);
    void noteTyping();
    void storeWork();

    Session& session_;
    OwnWork own_{session_};
    std::shared_ptr<const Exercise> exercise_;
    ExerciseWork work_;
    ExerciseWork stored_;
    QTimer storing_;
    bool isSetUp_ = false;

    std::shared_ptr<const DrawnCases> drawn_;
    int drawnDevice_ = -1;
    Values shownValues_;
    SharedPicture wanted_;
    bool showsWrongCase_ = false;
    std::optional<Region> pixelToTrace_;

    std::string markedKey_; ///< the device and the text that mark_ is, or will be, of
    std::optional<Mark> mark_;
    bool marking_ = false;
    int ticket_ = 0; ///< counts the markings; an answer with an older ticket is out of date
    LatestTask marker_;
};

} // namespace gridlens
