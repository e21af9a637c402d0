#include "app/gui/learn/lesson_commands.hpp"

#include "app/gui/learn/lesson_consent.hpp"
#include "app/gui/learn/lesson_words.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/lesson_player.hpp"

#include <QFileDialog>

namespace gridlens {

LessonCommands::LessonCommands(LessonPlayer& player, Session& session, QMenu* menu, FileCommands& files)
    : player_(player) {
    addLessons(menu, session, files);
    menu->addSeparator();
    next_ = addCommand(menu, "lesson-next", tr("&Next"), {Qt::Key_Right, Qt::Key_PageDown});
    back_ = addCommand(menu, "lesson-back", tr("&Back"), {Qt::Key_Left, Qt::Key_PageUp});
    explore_ = addCommand(menu, "lesson-explore", tr("&Try other settings"), {Qt::Key_F9});
    exercise_ =
        addCommand(menu, "lesson-exercise", tr("&Start the exercise"), {Qt::Key_Return, Qt::Key_Enter});
    leave_ = addCommand(menu, "lesson-leave", tr("&Leave the lesson"), {QKeySequence("Shift+Esc")});
    explore_->setCheckable(true);
    leave_->setIconText(tr("Leave"));
    for (QAction* action : {next_, back_}) {
        action->setAutoRepeat(false); // a key that is held too long must not skip a question
    }
    connect(next_, &QAction::triggered, &player, &LessonPlayer::next);
    connect(back_, &QAction::triggered, &player, &LessonPlayer::back);
    connect(explore_, &QAction::triggered, &player, &LessonPlayer::setExploring);
    connect(leave_, &QAction::triggered, &player, &LessonPlayer::leave);
    connect(exercise_, &QAction::triggered, &player, &LessonPlayer::startExercise);
    connect(&player, &LessonPlayer::consentWanted, this,
            [&player, menu](const std::shared_ptr<const Lesson>& lesson) {
                auto* dialog = new LessonConsent(*lesson, menu->parentWidget()->window());
                connect(dialog, &QDialog::accepted, &player,
                        [&player, lesson] { player.agreeAndStart(lesson); });
                dialog->open();
            });
    addPredictionKeys(menu->parentWidget());
    connect(&player, &LessonPlayer::changed, this, &LessonCommands::refresh);
    refresh();
}

void LessonCommands::addLessons(QMenu* menu, Session& session, FileCommands& files) {
    int number = 0;
    for (const QString& path : shippedLessons()) {
        ++number;
        const QString title = LessonWords::title(readLessonWithoutRecording(path), number);
        const QString entry = number < 10 ? "&" + title : title; // the key 1 is the first lesson's
        connect(addCommand(menu, QString("lesson-%1").arg(number), entry), &QAction::triggered, this,
                [&files, path] { files.open(path); });
    }
    const QAction* open = addCommand(menu, "open-lesson", tr("&Open a lesson file…"));
    connect(open, &QAction::triggered, this, [&files, &session] {
        QFileDialog* dialog = files.makeDialog(tr("Open a lesson"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({tr("Lessons (*.json *.JSON)"), tr("All files (*)")});
        connect(dialog, &QFileDialog::fileSelected, &session.files(), &FileJobs::openLesson);
        dialog->open();
    });
}

void LessonCommands::addPredictionKeys(QWidget* window) {
    const auto onKey = [&](const QKeySequence& key, const auto& act) {
        predictions_ << new QAction(this);
        predictions_.back()->setShortcut(key);
        window->addAction(predictions_.back());
        connect(predictions_.back(), &QAction::triggered, this, act);
    };
    for (std::size_t choice = 0; choice < mostLessonChoices; ++choice) {
        onKey(LessonWords::letter(choice), [this, choice] { player_.predict(choice); });
    }
    onKey(Qt::Key_Down, [this] {
        const std::size_t count = player_.step().choiceCount();
        player_.predict((player_.prediction().value_or(count - 1) + 1) % count);
    });
    onKey(Qt::Key_Up, [this] {
        const std::size_t count = player_.step().choiceCount();
        player_.predict((player_.prediction().value_or(0) + count - 1) % count);
    });
}

void LessonCommands::refresh() {
    using Stage = LessonPlayer::Stage;
    const bool shown = player_.isShown();
    const Stage stage = player_.stage();
    // Next and Back stay enabled even where they do nothing, or their arrow keys would pan the picture.
    next_->setEnabled(shown);
    back_->setEnabled(shown);
    const QString atTheEnd = player_.hasNextLesson() ? tr("Next lesson →") : tr("Finish →");
    const QString atAQuestion = shown && !player_.step().isMeasured() ? tr("Reveal →") : tr("Measure →");
    const std::array texts{atAQuestion, tr("Measuring…"), tr("Next →"), atTheEnd};
    next_->setIconText(texts.at(static_cast<std::size_t>(stage)));
    back_->setIconText(tr("← Back"));
    explore_->setEnabled(player_.isActive());
    explore_->setChecked(player_.isExploring());
    exercise_->setEnabled(player_.offersExercise());
    leave_->setEnabled(player_.isActive());
    for (QAction* action : predictions_) {
        action->setEnabled(shown && stage == Stage::Question);
    }
}

} // namespace gridlens
