#pragma once

#include "gpu/core/report.hpp"

#include <QPlainTextEdit>

namespace gridlens {

/// A compiled program: as it is if it is text, and else its first bytes in hexadecimal.
class BinaryView : public QPlainTextEdit {
    Q_OBJECT

public:
    BinaryView();

    void setBinary(const ProgramBinary& binary);
    /// What is shown, in a sentence.
    QString description() const;
    /// What a saved file holds. Text loses the zero that ends it.
    const QByteArray& bytes() const { return bytes_; }
    /// "ptx", "txt" or "bin".
    QString fileEnding() const;

private:
    QByteArray bytes_;
    QString kernel_;
    bool isText_ = false;
};

} // namespace gridlens
