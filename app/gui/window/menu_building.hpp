#pragma once

#include <QActionGroup>
#include <QMenu>
#include <QRegularExpression>

namespace gridlens {

/// Chinese gives a mnemonic in brackets, "文件(&F)", and Qt would leave the brackets on buttons and tabs.
inline QString withoutBracketedMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\))");
    return text.remove(mnemonic);
}

inline void keepMnemonicOffButtons(QAction* action) {
    if (const QString plain = withoutBracketedMnemonic(action->text()); plain != action->text()) {
        action->setIconText(plain);
        action->setToolTip(plain);
    }
}

/// Adds an action with the object name `name` to `menu`. Its tooltip names the first shortcut.
inline QAction* addCommand(QMenu* menu, const QString& name, const QString& text,
                           const QList<QKeySequence>& shortcuts = {}) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    keepMnemonicOffButtons(action);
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
