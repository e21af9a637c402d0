#pragma once

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace gridlens {

/// Sets the property "tone", which the theme's style sheet turns into a colour: quiet, good, bad, or none.
inline void setTone(QWidget* widget, const QString& tone) {
    if (widget->property("tone") != tone) {
        widget->setProperty("tone", tone);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

/// A label that never takes a file's name for markup.
inline QLabel* makeLabel(const QString& text = {}, const QString& tone = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("tone", tone);
    return label;
}

/// Its name is the action's, with "-button".
inline QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "-button");
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// A combo box whose list follows the theme's style sheet, which Qt's own delegate ignores.
inline QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

} // namespace gridlens
