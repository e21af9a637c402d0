#include "app/widgets/forms/notice_stack.hpp"

#include <QBoxLayout>
#include <QEvent>

namespace gridlens {

NoticeStack::NoticeStack(QWidget* covered, const QList<QWidget*>& notices)
    : QWidget(covered->parentWidget()), covered_(covered) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* notice : notices) {
        column->addWidget(notice);
    }
    covered->installEventFilter(this);
}

bool NoticeStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        place();
    }
    return QWidget::event(event);
}

bool NoticeStack::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        place();
    }
    return false;
}

void NoticeStack::place() {
    const QRect room = covered_->geometry().adjusted(14, 14, -14, -14);
    const int across = std::min(room.width(), 100 * fontMetrics().averageCharWidth());
    QRect area(0, 0, across,
               std::clamp(layout()->totalHeightForWidth(across), 0, std::max(room.height(), 0)));
    area.moveBottomRight(room.bottomRight());
    setGeometry(area);
    raise();
}

} // namespace gridlens
