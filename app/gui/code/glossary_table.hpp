#pragma once

#include <QTableWidget>

namespace gridlens {

/// The same things in the words of OpenCL, CUDA, SYCL and Intel CM.
class GlossaryTable : public QTableWidget {
    Q_OBJECT

public:
    GlossaryTable();

    /// Of the selected row; empty if there is none.
    QString selectedText() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace gridlens
