#include "app/gui/code/binary_view.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <QApplication>
#include <QFontDatabase>

#include <algorithm>

namespace gridlens {
namespace {

constexpr qsizetype mostBytesDumped = 64'000;

bool isPrintableByte(char byte) {
    return byte >= ' ' && byte <= '~';
}

QString hexDump(const QByteArray& bytes) {
    constexpr int perLine = 16;
    QStringList lines;
    for (qsizetype start = 0; start < bytes.size(); start += perLine) {
        QByteArray part = bytes.mid(start, perLine);
        const QByteArray digits = part.toHex(' ').leftJustified(3 * qsizetype{perLine});
        std::ranges::replace_if(part, std::not_fn(isPrintableByte), '.');
        lines << QString("%1  ").arg(start, 6, 16, QChar('0')) + digits + ' ' + part;
    }
    return lines.join('\n');
}

} // namespace

BinaryView::BinaryView() {
    setObjectName("binary-view");
    setAccessibleName(tr("Compiled program"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(QApplication::font().pointSizeF());
    setFont(code);
}

void BinaryView::setBinary(const ProgramBinary& binary) {
    const QByteArray given = QByteArray::fromStdString(binary.bytes);
    QByteArray text = given;
    while (text.endsWith('\0')) {
        text.chop(1);
    }
    isText_ = std::ranges::all_of(text, [](char byte) {
        return isPrintableByte(byte) || byte == '\n' || byte == '\t' || byte == '\r';
    });
    kernel_ = toQString(binary.kernel);
    if (const QByteArray& wanted = isText_ ? text : given; wanted != bytes_) {
        bytes_ = wanted;
        setPlainText(isText_ ? QString::fromLatin1(bytes_) : hexDump(bytes_.left(mostBytesDumped)));
    }
}

QString BinaryView::fileEnding() const {
    if (!isText_) {
        return "bin";
    }
    return bytes_.contains("\n.target sm_") ? "ptx" : "txt";
}

QString BinaryView::description() const {
    const QString size = toQString(formatBytes(static_cast<std::uint64_t>(bytes_.size())));
    if (bytes_.isEmpty()) {
        return tr("This driver does not give out what it made of %1.").arg(kernel_);
    }
    if (fileEnding() == "ptx") {
        return tr("%1 as PTX, %2: NVIDIA's assembly language, which the driver turns into machine code.")
            .arg(kernel_, size);
    }
    if (isText_) {
        return tr("What the driver made of %1: %2 of text.").arg(kernel_, size);
    }
    if (bytes_.size() > mostBytesDumped) {
        return tr("What the driver made of %1: %2 in a format of its own, of which this is the start. "
                  "NVIDIA's driver gives readable PTX.")
            .arg(kernel_, size);
    }
    return tr("What the driver made of %1: %2 in a format of its own. NVIDIA's driver gives readable PTX.")
        .arg(kernel_, size);
}

} // namespace gridlens
