#include "app/io/native_path.hpp"

namespace gridlens {
namespace {

constexpr char16_t escape = 0xDC00;

} // namespace

QString fromNativePath(const std::string& bytes) {
    QString path = QString::fromStdString(bytes);
    if (path.toStdString() != bytes) {
        path.clear();
        for (const unsigned char byte : bytes) {
            path += QChar(byte < 0x80 ? byte : escape + byte);
        }
    }
    return path;
}

std::string toNativePath(const QString& path) {
    std::string bytes;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (path[i].isLowSurrogate()) {
            bytes += static_cast<char>(path[i].unicode() - escape);
        } else if (path[i].isHighSurrogate()) {
            bytes += path.mid(i++, 2).toStdString();
        } else {
            bytes += QString(path[i]).toStdString();
        }
    }
    return bytes;
}

} // namespace gridlens
