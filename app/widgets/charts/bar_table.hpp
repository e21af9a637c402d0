#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;

namespace gridlens {

/// A few named rows, with a column of bars for each source of figures, in type as large as its font.
class BarTable : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        double share = 0; ///< of the longest bar; 0 gives none
        QString figure;
    };
    struct Column {
        QString name; ///< the start of its labels' names
        QString title;
        std::vector<Cell> cells; ///< one for each row
        QString verdict;
        bool muted = false;
    };

    BarTable();

    /// `note` is small print below the rows' names.
    void present(const QStringList& rows, const std::vector<Column>& columns, const QString& note);

private:
    static void addColumn(QGridLayout& grid, const Column& column, int left);

    QWidget* body_ = nullptr;
};

} // namespace gridlens
