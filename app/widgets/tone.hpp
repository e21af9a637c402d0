#pragma once

#include <QLabel>
#include <QStyle>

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

} // namespace gridlens
