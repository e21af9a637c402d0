#include "app/widgets/trace/local_memory_view.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/controls.hpp"

#include <QAbstractTableModel>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QTableView>

#include <cmath>

namespace gridlens {

class LocalMemoryView::Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(LocalArray array, const QColor& shade) {
        const bool isAlike = array.columns == array_.columns && array.cells.size() == array_.cells.size();
        if (!isAlike) {
            beginResetModel();
        }
        array_ = std::move(array);
        shade_ = shade;
        largest_ = 0;
        for (const double cell : array_.cells) {
            largest_ = std::isfinite(cell) ? std::max(largest_, std::abs(cell)) : largest_;
        }
        if (isAlike) { // the view stays where it is scrolled to
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        } else {
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(divideUp(array_.cells.size(), array_.columns));
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(std::min(array_.columns, array_.cells.size()));
    }

    QVariant headerData(int section, Qt::Orientation /*way*/, int role) const override {
        return role == Qt::DisplayRole ? QVariant(section) : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const std::size_t number = cell.row() * array_.columns + cell.column();
        if (number >= array_.cells.size() || std::isnan(array_.cells[number])) {
            return {};
        }
        const double value = array_.cells[number];
        QColor shade = shade_;
        shade.setAlphaF(
            static_cast<float>(0.08 + 0.4 * (largest_ > 0 ? std::min(std::abs(value) / largest_, 1.0) : 0)));
        switch (role) {
        case Qt::DisplayRole:
            return QString::number(value, 'g', value == std::floor(value) ? 5 : 3);
        case Qt::ToolTipRole:
            return toQString(numbersText({value}));
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::BackgroundRole:
            return shade;
        default:
            return {};
        }
    }

private:
    LocalArray array_{.columns = 1};
    QColor shade_;
    double largest_ = 0;
};

LocalMemoryView::LocalMemoryView() : picker_(new ComboBox), table_(new QTableView), cells_(new Cells(this)) {
    picker_->setAccessibleName(tr("Array to show"));
    picker_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    table_->setObjectName("local-memory");
    table_->setAccessibleName(tr("Local memory"));
    table_->setModel(cells_);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    QFont small = font();
    small.setPointSizeF(0.78 * small.pointSizeF());
    table_->setStyleSheet(QString("QTableView, QHeaderView { font-size: %1pt; }").arg(small.pointSizeF()));
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        const QFontMetrics metrics(small);
        header->setMinimumSectionSize(1);
        header->setDefaultSectionSize(header->orientation() == Qt::Vertical
                                          ? metrics.height() + 2
                                          : metrics.horizontalAdvance("0.0000") + 8);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(picker_, 0, Qt::AlignTop);
    row->addWidget(table_, 1);
    connect(picker_, &QComboBox::activated, this, &LocalMemoryView::showChosen);
}

void LocalMemoryView::setArrays(const std::vector<LocalArray>& arrays, std::size_t usualColumns) {
    arrays_ = arrays;
    usualColumns_ = usualColumns;
    const QString chosen = picker_->currentText();
    picker_->clear();
    for (const LocalArray& array : arrays) {
        picker_->addItem(toQString(array.name));
    }
    picker_->setCurrentIndex(std::max(picker_->findText(chosen), 0));
    showChosen();
}

void LocalMemoryView::showChosen() {
    LocalArray array = arrays_.empty() ? LocalArray() : arrays_.at(picker_->currentIndex());
    array.columns = array.columns == 0 ? usualColumns_ : array.columns;
    cells_->present(std::move(array), palette().color(QPalette::Highlight));
}

} // namespace gridlens
