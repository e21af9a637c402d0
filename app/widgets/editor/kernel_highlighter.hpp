#pragma once

#include <QPalette>
#include <QSyntaxHighlighter>

namespace gridlens {

/// Colours OpenCL C.
class KernelHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setPalette(const QPalette& palette);

protected:
    void highlightBlock(const QString& line) override;

private:
    /// In the order of the pattern's groups.
    QList<QColor> colours_;
};

} // namespace gridlens
