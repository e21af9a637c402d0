#include "app/session/user_kernels/kernel_backups.hpp"

#include "app/io/save_bytes.hpp"
#include "app/session/preferences.hpp"
#include "gpu/base/error.hpp"

#include <QCryptographicHash>
#include <QDir>

namespace gridlens {
namespace {

constexpr qsizetype mostBackups = 30;

QDir backupFolder() {
    return {Preferences::folder() + "/earlier-kernels"};
}

} // namespace

void backUpKernel(const std::string& name, const std::string& text) {
    const QByteArray bytes = QByteArray::fromStdString(text);
    const QByteArray checksum = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
    const QString stem = QFileInfo(QString::fromStdString(name)).baseName().left(40);
    try {
        backupFolder().mkpath(".");
        saveBytes(backupFolder().filePath((stem.isEmpty() ? "kernel" : stem) + "." + checksum + ".cl"),
                  bytes);
    } catch (const Error&) {
        return;
    }
    for (const QFileInfo& file : kernelBackups().mid(mostBackups)) {
        QFile::remove(file.filePath());
    }
}

QFileInfoList kernelBackups() {
    return backupFolder().entryInfoList({"*.cl"}, QDir::Files, QDir::Time);
}

} // namespace gridlens
