#pragma once

#include <QByteArray>
#include <QString>

namespace gridlens {

/// Saves atomically. Throws a file error with the file's name and the cause.
void saveBytes(const QString& path, const QByteArray& bytes);

/// Throws if saveBytes() is bound to fail, so that no long measurement is wasted on it.
void checkSavable(const QString& path);

} // namespace gridlens
