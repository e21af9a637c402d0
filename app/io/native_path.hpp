#pragma once

#include <QString>

#include <string>

// A file's name on Linux is any bytes, and Qt would replace those that are not UTF-8. Here they travel as
// lone surrogates, which no real text holds, and come back unchanged.
namespace gridlens {

QString fromNativePath(const std::string& bytes);
std::string toNativePath(const QString& path);

} // namespace gridlens
