#include "app/widgets/forms/step_list.hpp"

#include "app/widgets/colours.hpp"

#include <QDrag>
#include <QDropEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace gridlens {
namespace {

constexpr int timeRole = Qt::UserRole;
constexpr int roughRole = Qt::UserRole + 1;
constexpr int mostRowsInView = 4;

class StepPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        painter->setPen(index.data(roughRole).toBool() ? quietText(option.palette)
                                                       : option.palette.color(QPalette::Text));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(timeRole).toString());
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        constexpr int switchAndMargins = 52;
        const int timeWidth = option->fontMetrics.horizontalAdvance(index.data(timeRole).toString());
        option->text = option->fontMetrics.elidedText(option->text, Qt::ElideRight,
                                                      option->widget->width() - timeWidth - switchAndMargins);
    }
};

} // namespace

StepList::StepList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new StepPainter(this));
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!presenting_ && row >= 0) {
            Q_EMIT picked(row);
        }
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        if (!presenting_) {
            Q_EMIT switched(row(changed), changed->checkState() == Qt::Checked);
        }
    });
}

void StepList::present(const std::vector<Row>& rows, int selected) {
    const QScopedValueRollback quietly(presenting_, true);
    // The items are reused, because this may be called from a click on one of them.
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    for (int i = 0; i < std::ssize(rows); ++i) {
        QListWidgetItem* entry = i < count() ? item(i) : new QListWidgetItem(this);
        const Row& row = rows[i];
        entry->setText(row.title);
        entry->setCheckState(row.enabled ? Qt::Checked : Qt::Unchecked);
        entry->setData(Qt::ForegroundRole, row.enabled ? QVariant() : QBrush(quietText(palette())));
        entry->setData(timeRole, row.time);
        entry->setData(roughRole, row.timeIsRough);
        entry->setData(Qt::AccessibleDescriptionRole, row.time);
        entry->setToolTip(row.explanation);
    }
    fitRows();
    setCurrentRow(selected);
}

QString StepList::timeOf(int row) const {
    return item(row)->data(timeRole).toString();
}

void StepList::fitRows() {
    if (count() > 0) {
        ensurePolished();
        setFixedHeight(std::min(count(), mostRowsInView) * sizeHintForRow(0) + 2 * frameWidth());
    }
}

void StepList::changeEvent(QEvent* event) {
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) {
        fitRows();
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
