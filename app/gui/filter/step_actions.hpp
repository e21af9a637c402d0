#pragma once

#include <QCoreApplication>

class QAction;
class QMenu;

namespace gridlens {

/// The menu actions for the pipeline and its file. Other classes connect them.
struct StepActions {
    /// Adds undo and redo to `edit`, and fills `steps`.
    StepActions(QMenu* edit, QMenu* steps);

    QAction* undo;
    QAction* redo;
    QAction* pick; ///< opens the list of operations
    QMenu* add;    ///< each entry's data is an operation's name
    QAction* duplicate;
    QAction* enabled;
    QAction* moveUp;
    QAction* moveDown;
    QAction* remove;
    QAction* showLast;
    QAction* roundTrips;
    QAction* fuse;
    QAction* fresh;
    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* batch;

    Q_DECLARE_TR_FUNCTIONS(StepActions)
};

} // namespace gridlens
