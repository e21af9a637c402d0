#pragma once

#include "gpu/core/report.hpp"

#include <QPlainTextEdit>

namespace gridlens {

/// Shows a compiled program: as text if it is text, or else its first bytes in hexadecimal.
class BinaryView : public QPlainTextEdit {
    Q_OBJECT

public:
    BinaryView();

    void setBinary(const ProgramBinary& binary);
    /// A sentence that says what the shown program is.
    QString description() const;
    /// The program as it is saved to a file. Text comes without its terminating zero.
    const QByteArray& bytes() const { return bytes_; }
    /// "ptx", "txt" or "bin".
    QString fileEnding() const;

private:
    QByteArray bytes_;
    QString kernel_;
    bool isText_ = false;
};

} // namespace gridlens
