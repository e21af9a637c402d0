#pragma once

#include <QActionGroup>
#include <QMenu>

namespace gridlens {

/// Its tooltip names the first shortcut.
inline QAction* addCommand(QMenu* menu, const QString& name, const QString& text,
                           const QList<QKeySequence>& shortcuts = {}) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    if (!shortcuts.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcuts.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

inline QActionGroup* groupCommands(QObject* parent, bool checkable, const QList<QAction*>& actions) {
    auto* group = new QActionGroup(parent);
    for (QAction* action : actions) {
        action->setCheckable(checkable);
        group->addAction(action);
    }
    return group;
}

} // namespace gridlens
