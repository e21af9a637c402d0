#pragma once

#include "gpu/explain/trace.hpp"

#include <QWidget>

class QComboBox;
class QTableView;

namespace gridlens {

/// Shows one of a work-group's arrays in local memory as a grid of numbers, shaded by their size.
class LocalMemoryView : public QWidget {
    Q_OBJECT

public:
    LocalMemoryView();

    /// An array of one dimension is shown in rows of `usualColumns`.
    void setArrays(const std::vector<LocalArray>& arrays, std::size_t usualColumns);

private:
    class Cells;

    void showChosen();

    std::vector<LocalArray> arrays_;
    std::size_t usualColumns_ = localBanks;
    QComboBox* picker_;
    QTableView* table_;
    Cells* cells_;
};

} // namespace gridlens
