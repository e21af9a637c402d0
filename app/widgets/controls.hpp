#pragma once

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QStylePainter>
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

/// A plain-text label, so that a file's name is never taken for markup.
inline QLabel* makeLabel(const QString& text = {}, const QString& tone = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("tone", tone);
    return label;
}

/// A button for `action`. Its object name is the action's plus "-button".
inline QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "-button");
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// A combo box whose list follows the theme's style sheet, which Qt's own delegate ignores. An entry that is
/// too long ends in dots.
class ComboBox : public QComboBox {
public:
    ComboBox() {
        setItemDelegate(new QStyledItemDelegate(this));
        setMaxVisibleItems(16);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (isEditable() || currentIndex() < 0) {
            QComboBox::paintEvent(event);
            return;
        }
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width());
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace gridlens
