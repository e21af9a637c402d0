#include "app/widgets/forms/step_list.hpp"

#include "app/widgets/colours.hpp"

#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridlens {
namespace {

constexpr int timeRole = Qt::AccessibleDescriptionRole;
constexpr int roughRole = Qt::UserRole;
constexpr int cardGap = 6;
constexpr int switchRoom = 30;

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(StepList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {1, list_->cardHeight(index.row()) + cardGap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        const bool isOpen = index.row() == list_->currentRow();
        const bool isOn = index.data(Qt::CheckStateRole) == Qt::Checked;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen({palette.color(isOpen ? QPalette::Highlight : QPalette::Mid),
                         isOpen && list_->hasFocus() ? 2.0 : 1.0});
        painter->setBrush(palette.base());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -0.5 - cardGap), 8, 8);

        const QRect head(option.rect.topLeft(),
                         QSize(option.rect.width(), StepList::titleHeight(option.fontMetrics)));
        QStyleOptionButton box;
        box.palette = palette;
        box.rect = QRect(head.left() + 12, head.center().y() - 6, 14, 14);
        box.state = QStyle::State_Enabled | (isOn ? QStyle::State_On : QStyle::State_Off);
        list_->style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter);
        painter->setPen(blend(palette.color(QPalette::Mid), quietText(palette),
                              0.5)); // the style's own is lost in the dark
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(box.rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->setPen(quietText(palette));
        painter->drawText(head.adjusted(switchRoom + 3, 0, 0, 0), Qt::AlignVCenter,
                          QString::number(index.row() + 1));
        painter->setPen(index.data(roughRole).toBool() ? quietText(palette) : palette.color(QPalette::Text));
        painter->drawText(head.adjusted(0, 0, -12, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(timeRole).toString());
        if (!isOpen) {
            const QRect title =
                head.marginsRemoved(StepList::titleMargins(option.fontMetrics)).adjusted(5, 0, 0, 0);
            painter->setPen(isOn ? palette.color(QPalette::Text) : quietText(palette));
            painter->drawText(
                title, Qt::AlignVCenter,
                option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, title.width()));
        }
        painter->restore();
    }

protected:
    /// Space switches a step. The list itself takes clicks on the switch.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        return event->type() == QEvent::KeyPress &&
               QStyledItemDelegate::editorEvent(event, model, option, index);
    }

private:
    StepList* list_;
};

} // namespace

StepList::StepList(QWidget* controls) : controls_(controls) {
    controls->setParent(viewport());
    setItemDelegate(new CardPainter(this));
    setDragDropMode(InternalMove);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!isPresenting_ && row >= 0) {
            Q_EMIT picked(row);
        }
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        if (!isPresenting_) {
            Q_EMIT switched(row(changed), changed->checkState() == Qt::Checked);
        }
    });
}

QMargins StepList::titleMargins(const QFontMetrics& font) {
    return {switchRoom + font.horizontalAdvance("00"), 0, font.horizontalAdvance("0.00 ms") + 14, 0};
}

int StepList::cardHeight(int row) const {
    return row == open_ ? controls_->layout()->totalHeightForWidth(viewport()->width())
                        : titleHeight(fontMetrics());
}

void StepList::present(const std::vector<Row>& rows, int selected) {
    const QScopedValueRollback quietly(isPresenting_, true);
    // The items are reused, because this may be called from a click on one of them.
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    for (int i = 0; i < std::ssize(rows); ++i) {
        QListWidgetItem* entry = i < count() ? item(i) : new QListWidgetItem(this);
        const Row& row = rows[i];
        entry->setText(row.title);
        entry->setCheckState(row.enabled ? Qt::Checked : Qt::Unchecked);
        entry->setData(timeRole, row.time);
        entry->setData(roughRole, row.timeIsRough);
        entry->setToolTip(row.explanation);
    }
    const bool isOtherCard = std::exchange(open_, selected) != selected;
    setCurrentRow(selected);
    doItemsLayout();
    if (isOtherCard) {
        scrollToItem(currentItem());
    }
}

void StepList::updateGeometries() {
    QListWidget::updateGeometries();
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    if (open_ >= 0 && open_ < count()) {
        controls_->setGeometry(visualItemRect(item(open_)).adjusted(0, 0, 0, -cardGap));
    }
}

bool StepList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) { // the controls need another height
        doItemsLayout();
    }
    return QListWidget::viewportEvent(event);
}

/// A click on a switch opens no card, since that would move the switch from under the pointer.
void StepList::mousePressEvent(QMouseEvent* event) {
    const QListWidgetItem* card = itemAt(event->pos());
    if (card != nullptr && event->button() == Qt::LeftButton && event->pos().x() < switchRoom &&
        event->pos().y() < visualItemRect(card).top() + titleHeight(fontMetrics())) {
        Q_EMIT switched(row(card), card->checkState() != Qt::Checked);
    } else {
        QListWidget::mousePressEvent(event);
    }
}

/// Qt's own startDrag() would remove the selected row afterwards, and so select another step.
void StepList::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData({currentIndex()}));
    drag->exec(Qt::MoveAction);
}

void StepList::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex over = indexAt(place);
    const int from = currentRow();
    const int gap =
        over.isValid() ? over.row() + (place.y() > visualRect(over).center().y() ? 1 : 0) : count();
    event->accept();
    setState(NoState);
    viewport()->update();
    Q_EMIT moved(from, gap > from ? gap - 1 : gap);
}

} // namespace gridlens
