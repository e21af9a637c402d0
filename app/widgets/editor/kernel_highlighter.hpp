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
    /// A colour for each capture group of the regular expression that finds the tokens.
    QList<QColor> colours_;
};

} // namespace gridlens
