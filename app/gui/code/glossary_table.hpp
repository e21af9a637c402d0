#pragma once

#include <QTableWidget>

namespace gridlens {

/// A table of what OpenCL, CUDA, SYCL and Intel CM call each concept.
class GlossaryTable : public QTableWidget {
    Q_OBJECT

public:
    GlossaryTable();

    /// The selected row's OpenCL term and its meaning; empty without a selection.
    QString selectedText() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace gridlens
