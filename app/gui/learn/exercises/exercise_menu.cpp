#include "app/gui/learn/exercises/exercise_menu.hpp"

#include "app/gui/learn/exercises/grading_dialog.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/session/exercises/exercise_player.hpp"

#include <QFileDialog>

namespace gridlens {

void ExerciseMenu::addTo(QMenu* lessons, ExercisePlayer& player, Session& session, FileCommands& files) {
    auto* menu = new QMenu(tr("E&xercises"), lessons);
    int number = 0;
    for (const Exercise& exercise : shippedExercises()) {
        const QString title = QString("%1. %2").arg(++number).arg(exercise.shownWords().title);
        QAction* action = addCommand(menu, "exercise-" + exercise.name, title);
        QObject::connect(action, &QAction::triggered, &player, [&] { player.start(exercise.name); });
        QObject::connect(menu, &QMenu::aboutToShow, action, [&exercise, action, title] {
            const std::array marks{QString(), "\t" + tr("correct"), "\t✓ " + tr("all goals")};
            try {
                action->setText(title +
                                marks.at(static_cast<std::size_t>(ExerciseWork::load(exercise).reached)));
            } catch (const Error&) {
                action->setText(title); // starting the exercise reports the error
            }
        });
    }
    menu->addSeparator();
    QObject::connect(
        addCommand(menu, "open-exercise", tr("&Open an exercise file…")), &QAction::triggered, &player, [&] {
            QFileDialog* dialog = files.makeDialog(tr("Open an exercise"));
            dialog->setFileMode(QFileDialog::ExistingFile);
            dialog->setNameFilters({tr("Exercises (*.json *.JSON)"), tr("All files (*)")});
            QObject::connect(dialog, &QFileDialog::fileSelected, &player, &ExercisePlayer::start);
            dialog->open();
        });
    QAction* grade = addCommand(menu, "grade", tr("&Mark a folder…"));
    QObject::connect(grade, &QAction::triggered, &player, [&, window = lessons->parentWidget()->window()] {
        if (session.device() != nullptr) {
            auto* dialog =
                new GradingDialog(*session.device(), session.settings().options.timeLimit, files, window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            if (player.isActive()) {
                dialog->choose(player.exercise());
            }
            dialog->open();
        }
    });
    QObject::connect(menu, &QMenu::aboutToShow, grade,
                     [&session, grade] { grade->setEnabled(session.device() != nullptr); });
    const QList<QAction*> actions = lessons->actions();
    lessons->insertMenu(*std::ranges::find_if(actions, &QAction::isSeparator), menu);
}

} // namespace gridlens
