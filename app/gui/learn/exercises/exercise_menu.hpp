#pragma once

#include <QCoreApplication>

class QMenu;

namespace gridlens {

class ExercisePlayer;
class FileCommands;
class Session;

/// The commands for exercises: one for each shipped one, with the student's progress, and those of a
/// lecturer.
struct ExerciseMenu {
    /// Inserts them into `lessons`, before its first separator.
    static void addTo(QMenu* lessons, ExercisePlayer& player, Session& session, FileCommands& files);

    Q_DECLARE_TR_FUNCTIONS(ExerciseMenu)
};

} // namespace gridlens
