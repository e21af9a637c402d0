#pragma once

#include <QString>

namespace gridlens {

/// Styles the whole application: "light", "dark", or anything else for the desktop's own choice.
void applyTheme(const QString& name);

} // namespace gridlens
