#include "app/widgets/charts/bar_table.hpp"

#include "app/widgets/colours.hpp"
#include "app/widgets/controls.hpp"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>

#include <algorithm>

namespace gridlens {
namespace {

class TableBar : public QWidget {
public:
    TableBar(double share, bool muted) : share_(share), muted_(muted) { setMinimumWidth(30); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (share_ > 0) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(muted_ ? blend(palette().color(QPalette::Base), quietText(palette()), 0.7)
                                    : palette().color(QPalette::Active, QPalette::Highlight));
            const double thickness = fontMetrics().height() * 0.8;
            painter.drawRoundedRect(
                QRectF(0, (height() - thickness) / 2, std::max(width() * share_, 2.0), thickness), 2, 2);
        }
    }

private:
    double share_;
    bool muted_;
};

QLabel* wrappedCell(const QString& text, const QString& role) {
    QLabel* label = makeLabel(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

} // namespace

BarTable::BarTable() {
    setAttribute(Qt::WA_StyledBackground);
    (new QVBoxLayout(this))->setContentsMargins(18, 8, 14, 8);
}

void BarTable::present(const QStringList& rows, const std::vector<Column>& columns, const QString& note) {
    delete std::exchange(body_, new QWidget);
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    ensurePolished();
    int row = 0;
    for (const QString& name : rows) {
        QLabel* label = wrappedCell(name, {});
        // A row's name wraps only if it is long.
        label->setMinimumWidth(
            std::min(fontMetrics().horizontalAdvance(name) + 2, 12 * fontMetrics().height()));
        grid->addWidget(label, ++row, 0);
    }
    QLabel* smallPrint = wrappedCell(note, "small-print");
    setTone(smallPrint, "quiet");
    grid->addWidget(smallPrint, row + 1, 0);
    int left = 1;
    for (const Column& column : columns) {
        addColumn(*grid, column, left);
        left += 3;
    }
    layout()->addWidget(body_);
    body_->show();
}

void BarTable::addColumn(QGridLayout& grid, const Column& column, int left) {
    // Columns of the grid: a gap, the figures and the bars.
    grid.setColumnMinimumWidth(left, 4);
    grid.setColumnStretch(left + 2, 1);
    const auto addAcross = [&](QLabel* label, const char* name, int row) {
        label->setObjectName(column.name + name);
        label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
        label->setWordWrap(true);
        grid.addWidget(label, row, left + 1, 1, 2);
    };
    addAcross(wrappedCell(column.title, "small-print"), "-title", 0);
    int row = 0;
    for (const Cell& cell : column.cells) {
        QLabel* figure = makeLabel(cell.figure);
        figure->setObjectName(QString("%1-%2").arg(column.name).arg(++row));
        grid.addWidget(figure, row, left + 1, Qt::AlignRight);
        grid.addWidget(new TableBar(cell.share, column.muted), row, left + 2);
    }
    addAcross(wrappedCell(column.verdict, "strong"), "-verdict", row + 1);
}

} // namespace gridlens
