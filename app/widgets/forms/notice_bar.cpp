#include "app/widgets/forms/notice_bar.hpp"

#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"

#include <QAccessible>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridlens {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), text_(makeLabel()), details_(new QPlainTextEdit), button_(new QPushButton) {
    setProperty("role", "notice");
    setAccessibleName(tr("Message"));
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setMinimumWidth(200); // a long path must not widen the window
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    details_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    details_->setAccessibleName(tr("Details of the message"));
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 8, 12, 8);
    layout->setHorizontalSpacing(16);
    layout->addWidget(text_, 0, 0);
    button_->setProperty("role", "strong");
    layout->addWidget(button_, 0, 1, Qt::AlignTop);
    layout->addWidget(dismiss, 0, 2, Qt::AlignTop);
    layout->addWidget(details_, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    hide();
}

void NoticeBar::present(Kind kind, const QString& text, const QString& details) {
    kind_ = kind;
    setTone(this, kind == Kind::Error ? "bad" : "");
    text_->setText(text);
    button_->hide();
    details_->setPlainText(details);
    const auto lines =
        std::min(static_cast<int>(details.count('\n')) + 1 + static_cast<int>(details.size()) / 120, 6);
    details_->setFixedHeight(lines * details_->fontMetrics().lineSpacing() + 16);
    details_->setVisible(!details.isEmpty());
    setAccessibleDescription(text);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::offer(const QString& text, const std::function<void()>& act) {
    button_->setObjectName(objectName() + "-button");
    button_->setText(text);
    button_->disconnect(this);
    connect(button_, &QPushButton::clicked, this, act);
    button_->show();
}

void NoticeBar::keepState(ViewState& state) {
    const std::tuple message(!isHidden(), kind_, text(), details_->toPlainText());
    state.keep(objectName(), message, [this](const auto& recorded) {
        if (const auto& [isShown, kind, words, details] = recorded; isShown) {
            present(kind, words, details);
        }
    });
}

QString NoticeBar::text() const {
    return text_->text();
}

} // namespace gridlens
