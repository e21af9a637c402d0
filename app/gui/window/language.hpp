#pragma once

#include <QString>

namespace gridlens {

/// Sets the language: "en", "zh_CN", or for any other name the one of the two that the system prefers. Only
/// widgets that are made afterwards use it.
void applyLanguage(const QString& name);

} // namespace gridlens
