#pragma once

#include "gpu/base/message.hpp"

#include <QCoreApplication>
#include <QString>

namespace gridlens {

inline QString toQString(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// A message in the user's language.
inline QString toQString(const Message& message) {
    return toQString(message.render([](const std::string& pattern) {
        return QCoreApplication::translate("Messages", pattern.c_str()).toStdString();
    }));
}

} // namespace gridlens
