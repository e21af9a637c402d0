#pragma once

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QShortcut>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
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

/// Makes a button the one that stands out in its area.
template <typename Button>
Button* asPrimary(Button* button) {
    button->setProperty("role", "primary");
    return button;
}

/// An action's button with an icon, and with its text only if `hasText`.
inline QToolButton* makeIconButton(QAction* action, const QIcon& icon, bool hasText = false) {
    action->setIcon(icon);
    action->setIconVisibleInMenu(false);
    QToolButton* button = makeActionButton(action);
    button->setIconSize({hasText ? 20 : 16, 16});
    button->setToolButtonStyle(hasText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

/// Lets `keys` move the keyboard's focus to a control that is in sight.
inline void focusOnKeys(const QKeySequence& keys, QWidget* control) {
    QObject::connect(new QShortcut(keys, control), &QShortcut::activated, control,
                     [control] { control->setFocus(Qt::ShortcutFocusReason); });
}

/// A label of one line that never asks for more room. A longer text ends in dots, and is whole in the
/// tooltip.
class LineLabel : public QLabel {
public:
    LineLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void present(const QString& words) {
        setText(words);
        setToolTip(words.isEmpty() ? words : Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal));
    }

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()), palette(), true,
                                         fontMetrics().elidedText(text(), Qt::ElideRight, width()),
                                         foregroundRole());
    }
};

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
