#include "app/widgets/forms/choice_button.hpp"

#include "app/widgets/colours.hpp"
#include "app/widgets/controls.hpp"

#include <QBoxLayout>
#include <QPainter>

namespace gridlens {

ChoiceButton::ChoiceButton(const QString& key) : words_(makeLabel()), mark_(makeLabel()) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    words_->setWordWrap(true);
    words_->setAttribute(Qt::WA_TransparentForMouseEvents); // rich text would keep a click from the button
    mark_->setProperty("role", "strong");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 10, 5);
    row->setSpacing(12);
    row->addWidget(makeLabel(key, "quiet"));
    row->addWidget(words_, 1);
    row->addWidget(mark_);
}

void ChoiceButton::present(const QString& words, const QString& mark, bool right) {
    right_ = right;
    words_->setTextFormat(Qt::PlainText);
    words_->setText(words);
    mark_->setText(mark);
    mark_->setHidden(mark.isEmpty());
    setTone(mark_, right ? "good" : "quiet");
    setAccessibleName(words);
    setAccessibleDescription(mark);
    update();
}

void ChoiceButton::setRichWords(const QString& html) {
    words_->setTextFormat(Qt::RichText);
    words_->setText(html);
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor plain = palette().color(hasFocus() ? QPalette::Text : QPalette::Mid);
    const QColor fill = isChecked() ? blend(base, accent, 0.12) : base;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = isChecked() ? 3 : 1;
    painter.setPen({isChecked() ? accent : plain, line});
    painter.setBrush(right_ ? blend(base, goodColour(palette()), 0.16) : fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), 7, 7);
}

} // namespace gridlens
