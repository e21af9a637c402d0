#include "app/gui/code/glossary_table.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/explain/glossary.hpp"

#include <QHeaderView>

namespace gridlens {
namespace {

constexpr int meaningColumn = glossaryModels.size();

} // namespace

GlossaryTable::GlossaryTable() : QTableWidget(0, meaningColumn + 1) {
    setObjectName("glossary-table");
    setAccessibleName(tr("Glossary"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalHeaderLabels(QStringList(glossaryModels.begin(), glossaryModels.end()) << tr("What it is"));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    for (const GlossaryEntry& entry : glossary()) {
        const int row = rowCount();
        insertRow(row);
        for (int column = 0; column < meaningColumn; ++column) {
            const QString name = entry.names.at(static_cast<std::size_t>(column));
            setItem(row, column, new QTableWidgetItem(name.isEmpty() ? "–" : name));
        }
        setItem(row, meaningColumn, new QTableWidgetItem(toQString(entry.meaning)));
    }
}

QString GlossaryTable::selectedText() const {
    const QList<QTableWidgetItem*> selected = selectedItems();
    if (selected.isEmpty()) {
        return {};
    }
    const int row = selected.front()->row();
    return tr("%1: %2").arg(item(row, 0)->text(), item(row, meaningColumn)->text());
}

void GlossaryTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    // A name cannot wrap, so each column is as wide as its longest word. The meanings get the rest, if any.
    const int gap = fontMetrics().height();
    std::array<int, meaningColumn> widths{};
    int rest = viewport()->width();
    for (int column = 0; int& width : widths) {
        for (int row = 0; row < rowCount(); ++row) {
            for (const QString& word : item(row, column)->text().split(' ')) {
                width = std::max(width, fontMetrics().horizontalAdvance(word) + gap);
            }
        }
        rest -= width;
        ++column;
    }
    setColumnHidden(meaningColumn, rest < 14 * gap);
    const int spare = isColumnHidden(meaningColumn) ? rest / meaningColumn : 0;
    for (int column = 0; const int width : widths) {
        setColumnWidth(column++, width + spare);
    }
    setColumnWidth(meaningColumn, rest);
    resizeRowsToContents();
}

} // namespace gridlens
