#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;

namespace gridlens {

/// A table of a few named rows, with a column of figures and bars for each source. It scales with its font.
class BarTable : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        double share = 0; ///< the bar's length, from 0 (no bar) to 1
        QString figure;
    };
    struct Column {
        QString name; ///< the prefix of its labels' object names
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
