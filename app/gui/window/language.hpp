#pragma once

#include <QString>

namespace gridlens {

/// "en", "zh_CN", or anything else for the first of these that the system asks for. Only widgets that are
/// made afterwards speak it.
void applyLanguage(const QString& name);

} // namespace gridlens
